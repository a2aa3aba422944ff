package org.blockzoo.jca.password;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import java.util.Arrays;
import javax.crypto.SecretKey;
import javax.crypto.SecretKeyFactorySpi;
import javax.crypto.spec.PBEKeySpec;
import org.blockzoo.hash.Digest;
import org.blockzoo.jca.SecretKeys;
import org.jspecify.annotations.Nullable;

/** A key derivation as a SecretKeyFactory. Its keys do not retain the password. */
public final class DerivedKeyFactorySpi extends SecretKeyFactorySpi {
  private final String algorithm;
  private final PasswordReader encoding;
  private final Derivation derivation;
  private final boolean limited;

  private DerivedKeyFactorySpi(
      String algorithm, PasswordReader encoding, Derivation derivation, boolean limited) {
    this.algorithm = algorithm;
    this.encoding = encoding;
    this.derivation = derivation;
    this.limited = limited;
  }

  /** For a name by which other libraries pass on the counts and lengths that a file gives them. */
  public static DerivedKeyFactorySpi forFiles(
      String algorithm, PasswordReader encoding, Derivation derivation) {
    return new DerivedKeyFactorySpi(algorithm, encoding, derivation, true);
  }

  /** PBKDF2 as a program calls it for itself, with any count and length, as the JDK's takes. */
  public static DerivedKeyFactorySpi pbkdf2(String algorithm, Digest digest) {
    return new DerivedKeyFactorySpi(
        algorithm, PasswordReader.UTF8, Derivation.pbkdf2(digest), false);
  }

  @Override
  protected SecretKey engineGenerateSecret(@Nullable KeySpec keySpec)
      throws InvalidKeySpecException {
    // PBEKeySpec has checked that whatever it holds is positive.
    if (!(keySpec instanceof PBEKeySpec spec) || spec.getKeyLength() == 0) {
      throw new InvalidKeySpecException(
          algorithm + " needs a PBEKeySpec with a salt, an iteration count and a key length");
    }
    if (spec.getKeyLength() % Byte.SIZE != 0) {
      throw new InvalidKeySpecException(
          "The key length is in bits and must be a multiple of 8, not " + spec.getKeyLength());
    }
    int keyBytes = spec.getKeyLength() / Byte.SIZE;
    try {
      if (limited) {
        Limits.checkAnyLength(spec.getSalt(), spec.getIterationCount(), keyBytes);
      }
      byte[] password = encoding.consume(spec.getPassword());
      byte[] key = derivation.derive(password, spec.getSalt(), spec.getIterationCount(), keyBytes);
      Arrays.fill(password, (byte) 0);
      return SecretKeys.consume(key, algorithm);
    } catch (InvalidKeyException | InvalidAlgorithmParameterException e) {
      throw new InvalidKeySpecException(e.getMessage(), e);
    }
  }

  @Override
  protected KeySpec engineGetKeySpec(@Nullable SecretKey key, @Nullable Class<?> specClass)
      throws InvalidKeySpecException {
    throw new InvalidKeySpecException(
        "A derived key does not retain its password and salt; getEncoded() returns its bytes");
  }

  @Override
  protected SecretKey engineTranslateKey(@Nullable SecretKey key) throws InvalidKeyException {
    if (key == null || !algorithm.equalsIgnoreCase(key.getAlgorithm())) {
      throw new InvalidKeyException("The key was not derived by " + algorithm);
    }
    return key;
  }
}
