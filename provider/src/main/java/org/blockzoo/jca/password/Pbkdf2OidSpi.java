package org.blockzoo.jca.password;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.NoSuchAlgorithmException;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import javax.crypto.SecretKey;
import javax.crypto.SecretKeyFactory;
import javax.crypto.SecretKeyFactorySpi;
import org.blockzoo.jca.SunJce;
import org.blockzoo.jca.params.Getters;
import org.jspecify.annotations.Nullable;

/**
 * The key factory under PBKDF2's object identifier. To SunJCE that means HMAC-SHA-1, and SunJCE
 * serves those calls. bcpkix passes a subclass of {@code PBEKeySpec} that names the function.
 */
public final class Pbkdf2OidSpi extends SecretKeyFactorySpi {
  private final SecretKeyFactory sha1;

  public Pbkdf2OidSpi() throws NoSuchAlgorithmException {
    sha1 = SecretKeyFactory.getInstance("PBKDF2WithHmacSHA1", SunJce.provider());
  }

  @Override
  protected SecretKey engineGenerateSecret(KeySpec spec) throws InvalidKeySpecException {
    Prf prf = prfOf(spec);
    return prf == null
        ? sha1.generateSecret(spec)
        : DerivedKeyFactorySpi.forFiles(
                "PBKDF2", PasswordReader.UTF8, Derivation.pbkdf2(prf.digest()))
            .engineGenerateSecret(spec);
  }

  /** Knows Bouncy Castle's {@code PBKDF2KeySpec} by its getter, which needs no dependency. */
  private static @Nullable Prf prfOf(@Nullable KeySpec spec) throws InvalidKeySpecException {
    try {
      Object identifier = Getters.callIfPresent(spec, "getPrf");
      return identifier == null
          ? null
          : Prf.withOid(String.valueOf(Getters.callIfPresent(identifier, "getAlgorithm")));
    } catch (InvalidAlgorithmParameterException | NoSuchAlgorithmException e) {
      throw new InvalidKeySpecException(e.getMessage(), e);
    }
  }

  @Override
  protected KeySpec engineGetKeySpec(SecretKey key, Class<?> specClass)
      throws InvalidKeySpecException {
    return sha1.getKeySpec(key, specClass);
  }

  @Override
  protected SecretKey engineTranslateKey(SecretKey key) throws InvalidKeyException {
    return sha1.translateKey(key);
  }
}
