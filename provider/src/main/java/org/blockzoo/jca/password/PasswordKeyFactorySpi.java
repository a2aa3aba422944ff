package org.blockzoo.jca.password;

import static java.util.Objects.requireNonNull;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import java.util.Arrays;
import javax.crypto.SecretKey;
import javax.crypto.SecretKeyFactorySpi;
import javax.crypto.interfaces.PBEKey;
import javax.crypto.spec.PBEKeySpec;
import org.jspecify.annotations.Nullable;

/** Turns a password into a key for a password cipher. */
public final class PasswordKeyFactorySpi extends SecretKeyFactorySpi {
  private final String algorithm;
  private final PasswordReader encoding;
  private final @Nullable Pbes1Scheme deriver;

  private PasswordKeyFactorySpi(
      String algorithm, PasswordReader encoding, @Nullable Pbes1Scheme deriver) {
    this.algorithm = algorithm;
    this.encoding = encoding;
    this.deriver = deriver;
  }

  /** Its keys' bytes are the password in UTF-8, so SunJCE's PBES2 ciphers take them too. */
  public static PasswordKeyFactorySpi forPbes2(String name) {
    return new PasswordKeyFactorySpi(name, PasswordReader.UTF8, null);
  }

  /** As in Bouncy Castle, the bytes of a key whose spec had a salt are the cipher's own key. */
  public static PasswordKeyFactorySpi forPbes1(String keyAlgorithm, Pbes1Scheme scheme) {
    return new PasswordKeyFactorySpi(keyAlgorithm, scheme.encoding(), scheme);
  }

  @Override
  protected SecretKey engineGenerateSecret(@Nullable KeySpec keySpec)
      throws InvalidKeySpecException {
    if (!(keySpec instanceof PBEKeySpec spec)) {
      throw new InvalidKeySpecException("The " + algorithm + " key factory needs a PBEKeySpec");
    }
    try {
      byte[] password = encoding.consume(spec.getPassword());
      if (deriver == null || spec.getSalt() == null) {
        return new PasswordKey(
            algorithm, deriver == null ? "RAW" : encoding.format, password, spec);
      }
      SecretKey key = deriver.saltedKey(algorithm, password, spec);
      Arrays.fill(password, (byte) 0);
      return key;
    } catch (InvalidKeyException | InvalidAlgorithmParameterException e) {
      throw new InvalidKeySpecException(e.getMessage(), e);
    }
  }

  @Override
  protected KeySpec engineGetKeySpec(@Nullable SecretKey key, @Nullable Class<?> specClass)
      throws InvalidKeySpecException {
    if (!(key instanceof PBEKey pbeKey)
        || specClass == null
        || !specClass.isAssignableFrom(PBEKeySpec.class)) {
      throw new InvalidKeySpecException("Only a PBEKey can be described, and only by a PBEKeySpec");
    }
    byte[] salt = pbeKey.getSalt();
    return salt == null
        ? new PBEKeySpec(pbeKey.getPassword())
        : new PBEKeySpec(pbeKey.getPassword(), salt, pbeKey.getIterationCount());
  }

  /** Our ciphers take the password keys of every provider as they are. */
  @Override
  protected SecretKey engineTranslateKey(@Nullable SecretKey key) throws InvalidKeyException {
    Arrays.fill(encoding.bytesOf(key), (byte) 0);
    return requireNonNull(key);
  }
}
