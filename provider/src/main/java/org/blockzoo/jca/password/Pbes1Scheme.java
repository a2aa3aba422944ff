package org.blockzoo.jca.password;

import java.security.AlgorithmParameters;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import java.util.List;
import javax.crypto.SecretKey;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.PBEParameterSpec;
import org.blockzoo.jca.FixedScheme;
import org.blockzoo.jca.Scheme;
import org.blockzoo.jca.Setup;
import org.blockzoo.mode.Direction;
import org.blockzoo.mode.Operation;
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

  /** The cipher's name or an alias, with any mode after it. */
  private final String askedName;

  public Pbes1Scheme(PasswordCipher cipher) {
    this(cipher, cipher.toString());
  }

  public Pbes1Scheme(PasswordCipher cipher, String askedName) {
    super(cipher.toString(), "CBC", Padding.PKCS5, PBEParameterSpec.class);
    this.askedName = askedName;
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
      StoredSalt stored =
          direction == Direction.DECRYPT && salting instanceof StoredSalt read ? read : null;
      check(salting, /* anySalt= */ stored != null && stored.fits(cipher));
      byte[] keyAndIv = cipher.derive(password, salting.getSalt(), salting.getIterationCount());
      if (iv.length == 0) {
        iv = Arrays.copyOfRange(keyAndIv, keyBytes, keyAndIv.length);
      }
      List<Operation> others =
          stored == null ? List.of() : OtherWriters.decryptions(cipher, password, key, stored);
      return new Setup(
          others.isEmpty() ? transformation : KeyFileDecryption.around(transformation, others),
          keyOf(keyAndIv),
          new Parameters(iv, 0, random),
          () -> {
            KeyFileLabel.refuseWrongOne(askedName);
            return salting;
          });
    } finally {
      Arrays.fill(password, (byte) 0);
    }
  }

  @Override
  public AlgorithmParameterSpec specOf(AlgorithmParameters given)
      throws InvalidAlgorithmParameterException {
    PBEParameterSpec salting = (PBEParameterSpec) super.specOf(given);
    return salting instanceof StoredSalt
        ? salting
        : new StoredSalt(salting, /* cipherIsKnown= */ true);
  }

  @Override
  public Scheme withMode(String asked) throws NoSuchAlgorithmException {
    super.withMode(asked);
    return new Pbes1Scheme(cipher, askedName + "/" + asked);
  }

  /** Empty if the derived IV is to be used. */
  private byte[] givenIv(PBEParameterSpec salting) throws InvalidAlgorithmParameterException {
    AlgorithmParameterSpec inner = salting.getParameterSpec();
    return inner != null && cipher.isBouncyCastles()
        ? require(IvParameterSpec.class, inner).getIV()
        : new byte[0];
  }

  /** Makes a key whose bytes are the cipher's own key, in the form that its key factories give. */
  SecretKey saltedKey(String algorithm, byte[] password, PBEKeySpec spec)
      throws InvalidAlgorithmParameterException {
    check(new PBEParameterSpec(spec.getSalt(), spec.getIterationCount()), /* anySalt= */ false);
    byte[] keyAndIv = cipher.derive(password, spec.getSalt(), spec.getIterationCount());
    byte[] iv = Arrays.copyOfRange(keyAndIv, keyBytes, keyAndIv.length);
    byte[] key = keyOf(keyAndIv);
    SecretKey shared = BouncyCastleKeys.ifPresent(algorithm, spec, key, iv);
    if (shared == null) {
      return new PasswordKey(algorithm, "RAW", key, spec);
    }
    Arrays.fill(key, (byte) 0);
    return shared;
  }

  private void check(PBEParameterSpec salting, boolean anySalt)
      throws InvalidAlgorithmParameterException {
    byte[] salt = salting.getSalt();
    Limits.check(salt, salting.getIterationCount());
    if (!anySalt && !dialect.saltLengths.accepts(salt.length)) {
      throw new InvalidAlgorithmParameterException(
          "%s takes a salt of %s, not %d"
              .formatted(this, dialect.saltLengths.inWords(), salt.length));
    }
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
