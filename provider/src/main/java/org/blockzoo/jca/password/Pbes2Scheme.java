package org.blockzoo.jca.password;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import javax.crypto.SecretKey;
import javax.crypto.spec.PBEParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.blockzoo.jca.FixedScheme;
import org.blockzoo.jca.Scheme;
import org.blockzoo.jca.SecretKeys;
import org.blockzoo.jca.Setup;
import org.blockzoo.mode.Direction;
import org.blockzoo.mode.Mode;
import org.blockzoo.mode.Padding;
import org.blockzoo.mode.aead.CtrAcpkmOmac;
import org.jspecify.annotations.Nullable;

/** PBES2 of RFC 8018: PBKDF2 makes the key of another scheme, which keeps its own parameters. */
public final class Pbes2Scheme extends FixedScheme {
  /** The name under which the parameters say which function and cipher are meant. */
  public static final String NAME = "PBES2";

  private static final int SALT_BYTES = 32;
  private static final int ITERATIONS = 100_000;

  private final Prf prf;
  private final Pbes2Cipher cipher;
  private final boolean followsParameters;

  /** Takes the place of the cipher's own scheme, if the transformation asked for streaming. */
  private final @Nullable Scheme streaming;

  private Pbes2Scheme(String name, Prf prf, Pbes2Cipher cipher, @Nullable Scheme streaming) {
    super(name, "CBC", streaming == null ? Padding.PKCS5 : Padding.NONE, PBEParameterSpec.class);
    this.streaming = streaming;
    this.prf = prf;
    this.cipher = cipher;
    this.followsParameters = name.equals(NAME);
  }

  public static Pbes2Scheme named(Prf prf, Pbes2Cipher cipher) {
    return new Pbes2Scheme(cipher.nameWith(prf), prf, cipher, null);
  }

  /** The function and the cipher serve only to encrypt without parameters. */
  public static Pbes2Scheme general(Prf prf, Pbes2Cipher cipher) {
    return new Pbes2Scheme(NAME, prf, cipher, null);
  }

  @Override
  public Setup resolve(
      Direction direction,
      @Nullable Key key,
      @Nullable AlgorithmParameterSpec spec,
      @Nullable SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    if (followsParameters && direction == Direction.DECRYPT && spec instanceof StoredSalt) {
      return new Pbes1Scheme(StoredSalt.FIRST_GUESS).resolve(direction, key, spec, random);
    }
    byte[] password = PasswordReader.UTF8.bytesOf(key);
    try {
      Pbes2Spec whole = complete(givenOrDrawn(direction, spec, random));
      Limits.check(whole.getSalt(), whole.getIterationCount());
      byte[] derived =
          Derivation.pbkdf2(whole.prf.digest())
              .derive(password, whole.getSalt(), whole.getIterationCount(), whole.keyBytes);
      Scheme inner = streaming != null ? streaming : whole.cipher.scheme();
      SecretKey innerKey = SecretKeys.consume(derived, whole.cipher.name());
      Setup setup = inner.resolve(direction, innerKey, whole.getParameterSpec(), random);
      return setup.reporting(whole.withCipherSpec(setup.spec().get()));
    } finally {
      Arrays.fill(password, (byte) 0);
    }
  }

  Pbes2Spec complete(AlgorithmParameterSpec spec) throws InvalidAlgorithmParameterException {
    PBEParameterSpec given = require(PBEParameterSpec.class, spec);
    if (!followsParameters) {
      return Pbes2Spec.of(given, prf, cipher);
    }
    if (given instanceof Pbes2Spec whole) {
      return whole;
    }
    throw new InvalidAlgorithmParameterException(
        "These parameters do not say which cipher PBES2 is to use. Decode them with Blockzoo's"
            + " AlgorithmParameters PBES2, or use a name such as PBEWithHmacSHA256AndDESede");
  }

  @Override
  public Scheme withMode(String asked) throws NoSuchAlgorithmException {
    return asked.equalsIgnoreCase(CtrAcpkmOmac.NAME + Mode.STREAMING)
        ? new Pbes2Scheme(toString(), prf, cipher, cipher.scheme().withMode(asked))
        : super.withMode(asked);
  }

  @Override
  public int blockBytes() {
    return cipher.scheme().blockBytes();
  }

  @Override
  public AlgorithmParameterSpec drawSpec(SecureRandom random) {
    return new Pbes2Spec(
        randomBytes(SALT_BYTES, random),
        ITERATIONS,
        cipher.scheme().drawSpec(random),
        prf,
        cipher,
        cipher.keySizes().defaultBytes());
  }

  /** By this name alone the JDK's {@code EncryptedPrivateKeyInfo} finds the identifier. */
  @Override
  public String parametersName() {
    return NAME;
  }

  @Override
  public int policyBits(Key key) throws InvalidKeyException {
    byte[] anyKey = new byte[cipher.keySizes().defaultBytes()];
    return cipher.scheme().policyBits(new SecretKeySpec(anyKey, cipher.name()));
  }
}
