package org.blockzoo.jca.password;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.PBEParameterSpec;
import org.blockzoo.jca.FixedScheme;
import org.blockzoo.jca.Setup;
import org.blockzoo.mode.Direction;
import org.blockzoo.mode.Padding;
import org.blockzoo.mode.Parameters;
import org.blockzoo.mode.Transformation;
import org.blockzoo.password.PasswordCipher;
import org.jspecify.annotations.Nullable;

/** A {@link PasswordCipher} under the JCA's keys and specs. */
public final class Pbes1Scheme extends FixedScheme {
  private final PasswordCipher cipher;
  private final Transformation transformation;
  private final int keyBytes;
  private final Dialect dialect;

  public Pbes1Scheme(PasswordCipher cipher) {
    super(cipher.toString(), "CBC", Padding.PKCS5, PBEParameterSpec.class);
    this.cipher = cipher;
    this.transformation = cipher.transformation();
    this.keyBytes = cipher.keyBytes();
    this.dialect = Dialect.of(cipher);
  }

  @Override
  public Setup resolve(
      Direction direction,
      @Nullable Key key,
      @Nullable AlgorithmParameterSpec spec,
      @Nullable SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    byte[] password = dialect.encoding.bytesOf(key);
    try {
      PBEParameterSpec salting =
          require(
              PBEParameterSpec.class, givenOrDrawn(direction, dialect.choose(key, spec), random));
      byte[] iv = givenIv(salting);
      byte[] keyAndIv = derive(password, salting.getSalt(), salting.getIterationCount());
      if (iv.length == 0) {
        iv = Arrays.copyOfRange(keyAndIv, keyBytes, keyAndIv.length);
      }
      return new Setup(
          transformation, keyOf(keyAndIv), new Parameters(iv, 0, random), () -> salting);
    } finally {
      Arrays.fill(password, (byte) 0);
    }
  }

  /** Empty if the derived IV is to be used. */
  private byte[] givenIv(PBEParameterSpec salting) throws InvalidAlgorithmParameterException {
    AlgorithmParameterSpec inner = salting.getParameterSpec();
    return inner != null && cipher.isBouncyCastles()
        ? require(IvParameterSpec.class, inner).getIV()
        : new byte[0];
  }

  /** The key alone, in the form that the cipher's key factories give. */
  byte[] cipherKey(byte[] password, byte[] salt, int iterations)
      throws InvalidAlgorithmParameterException {
    return keyOf(derive(password, salt, iterations));
  }

  private byte[] derive(byte[] password, byte[] salt, int iterations)
      throws InvalidAlgorithmParameterException {
    Limits.check(salt, iterations, keyBytes);
    if (!dialect.saltLengths.accepts(salt.length)) {
      throw new InvalidAlgorithmParameterException(
          "%s takes a salt of %s, not %d"
              .formatted(this, dialect.saltLengths.inWords(), salt.length));
    }
    return cipher.derive(password, salt, iterations);
  }

  private byte[] keyOf(byte[] keyAndIv) {
    byte[] key = Arrays.copyOf(keyAndIv, keyBytes);
    Arrays.fill(keyAndIv, (byte) 0);
    transformation.algorithm().keyRules().normalise(key);
    return key;
  }

  PasswordReader encoding() {
    return dialect.encoding;
  }

  @Override
  public int blockBytes() {
    return transformation.algorithm().blockBytes();
  }

  @Override
  public AlgorithmParameterSpec drawSpec(SecureRandom random) {
    return new PBEParameterSpec(
        randomBytes(dialect.saltLengths.defaultBytes(), random), dialect.defaultIterations());
  }

  @Override
  public String parametersName() {
    return toString();
  }

  @Override
  public int policyBits(Key key) {
    return transformation.algorithm().keyRules().policyBits(keyBytes);
  }
}
