package org.blockzoo.jca.gost;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.security.AlgorithmParameters;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import javax.crypto.spec.IvParameterSpec;
import org.blockzoo.core.Algorithm;
import org.blockzoo.jca.FixedScheme;
import org.blockzoo.jca.Scheme;
import org.blockzoo.jca.SecretKeys;
import org.blockzoo.jca.Setup;
import org.blockzoo.jca.params.AeadSpec;
import org.blockzoo.kdf.KdfTree;
import org.blockzoo.mode.Direction;
import org.blockzoo.mode.Mode;
import org.blockzoo.mode.Padding;
import org.blockzoo.mode.Parameters;
import org.blockzoo.mode.Transformation;
import org.blockzoo.mode.aead.CtrAcpkmOmac;
import org.blockzoo.mode.block.CtrAcpkm;
import org.jspecify.annotations.Nullable;

/**
 * CTR-ACPKM in a container, with or without OMAC (RFC 9337). Its parameter, which the JCA sees as
 * the IV, is the {@code ukm}: half a block of IV, then a seed from which OMAC's two keys derive.
 */
public final class UkmScheme extends FixedScheme {
  static final int SEED_BYTES = 8;

  private static final byte[] LABEL = "kdf tree".getBytes(US_ASCII);

  private final Algorithm algorithm;
  private final int sectionBytes;
  private final boolean withOmac;
  private final boolean streams;
  private final @Nullable Scheme bareIv;

  private UkmScheme(
      String oid,
      Algorithm algorithm,
      int sectionBytes,
      boolean withOmac,
      boolean streams,
      @Nullable Scheme bareIv) {
    super(oid, withOmac ? CtrAcpkmOmac.NAME : "CTR-ACPKM", Padding.NONE, IvParameterSpec.class);
    this.algorithm = algorithm;
    this.sectionBytes = sectionBytes;
    this.withOmac = withOmac;
    this.streams = streams;
    this.bareIv = bareIv;
  }

  public static UkmScheme of(String oid, Algorithm algorithm, int sectionBytes, boolean withOmac) {
    return new UkmScheme(oid, algorithm, sectionBytes, withOmac, false, null);
  }

  /**
   * Decrypts under an IV of half a block, as release 1.0.0 took, with the scheme that it had then.
   */
  public UkmScheme orBareIv(Scheme scheme) {
    return new UkmScheme(toString(), algorithm, sectionBytes, withOmac, streams, scheme);
  }

  static int ukmBytes(Algorithm algorithm) {
    return algorithm.blockBytes() / 2 + SEED_BYTES;
  }

  static String wrongLength(Algorithm algorithm, int bytes) {
    return "The ukm of %s has %d bytes, not %d".formatted(algorithm, ukmBytes(algorithm), bytes);
  }

  @Override
  public Setup resolve(
      Direction direction,
      @Nullable Key key,
      @Nullable AlgorithmParameterSpec spec,
      @Nullable SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    byte[] keyBytes = SecretKeys.bytesOf(key);
    algorithm.checkKey(keyBytes);
    IvParameterSpec given = ukmIn(givenOrDrawn(direction, spec, random));
    byte[] ukm = given.getIV();
    int ivBytes = blockBytes() / 2;
    if (bareIv != null && ukm.length == ivBytes) {
      if (direction == Direction.ENCRYPT) {
        throw new InvalidAlgorithmParameterException(
            wrongLength(algorithm, ukm.length)
                + ". For a bare IV, use "
                + algorithm
                + "/CTR-ACPKM/NoPadding");
      }
      return bareIv.resolve(direction, key, given, random);
    }
    if (ukm.length != ukmBytes(algorithm)) {
      throw new InvalidAlgorithmParameterException(wrongLength(algorithm, ukm.length));
    }
    byte[] iv = Arrays.copyOf(ukm, ivBytes);
    if (!withOmac) {
      Mode mode = CtrAcpkm.withSection(blockBytes(), sectionBytes);
      Transformation transformation = Transformation.of(algorithm, mode);
      return new Setup(transformation, keyBytes, new Parameters(iv, 0, random), ukm, () -> given);
    }
    byte[] seed = Arrays.copyOfRange(ukm, ivBytes, ukm.length);
    byte[] both = KdfTree.derive(keyBytes, LABEL, seed, 1, 2 * keyBytes.length);
    byte[] cipherKey = Arrays.copyOf(both, keyBytes.length);
    byte[] macKey = Arrays.copyOfRange(both, keyBytes.length, both.length);
    Mode plain = CtrAcpkmOmac.under(algorithm.newCipher(macKey), sectionBytes);
    Mode mode = streams ? plain.streaming().orElseThrow() : plain;
    Arrays.fill(both, (byte) 0);
    Arrays.fill(macKey, (byte) 0);
    Parameters parameters = new Parameters(iv, blockBytes(), random);
    return new Setup(Transformation.of(algorithm, mode), cipherKey, parameters, ukm, () -> given);
  }

  /** An {@code AEADParameterSpec} serves OMAC if it asks for no more than OMAC gives. */
  private IvParameterSpec ukmIn(AlgorithmParameterSpec spec)
      throws InvalidAlgorithmParameterException {
    AeadSpec aead = withOmac && spec instanceof IvParameterSpec ? AeadSpec.of(spec) : null;
    return aead != null && aead.aad().length == 0 && aead.tagBytes() == blockBytes()
        ? new IvParameterSpec(aead.nonce())
        : require(IvParameterSpec.class, spec);
  }

  /** Reads the encoding, since parameters under the cipher's own name take a ukm for a nonce. */
  @Override
  public AlgorithmParameterSpec specOf(AlgorithmParameters given)
      throws InvalidAlgorithmParameterException {
    return new UkmFormat(algorithm).specOf(given);
  }

  @Override
  public Scheme withMode(String asked) throws NoSuchAlgorithmException {
    if (withOmac && asked.equalsIgnoreCase(CtrAcpkmOmac.NAME + Mode.STREAMING)) {
      return new UkmScheme(toString(), algorithm, sectionBytes, withOmac, true, bareIv);
    }
    return bareIv == null ? super.withMode(asked) : orBareIv(bareIv.withMode(asked));
  }

  @Override
  public int blockBytes() {
    return algorithm.blockBytes();
  }

  @Override
  public AlgorithmParameterSpec drawSpec(SecureRandom random) {
    // Without OMAC the seed changes nothing, so the IV itself must not repeat.
    byte[] iv = Transformation.halfBlockIv(algorithm, random);
    byte[] ukm = Arrays.copyOf(iv, ukmBytes(algorithm));
    System.arraycopy(randomBytes(SEED_BYTES, random), 0, ukm, iv.length, SEED_BYTES);
    return new IvParameterSpec(ukm);
  }

  @Override
  public String parametersName() {
    return toString();
  }

  @Override
  public int policyBits(Key key) throws InvalidKeyException {
    return algorithm.keyRules().policyBits(SecretKeys.bytesOf(key).length);
  }
}
