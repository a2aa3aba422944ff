package org.blockzoo.mode;

import static java.util.stream.Collectors.joining;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.SecureRandom;
import java.util.stream.Stream;
import javax.crypto.NoSuchPaddingException;
import org.blockzoo.core.Algorithm;
import org.blockzoo.core.Backend;
import org.blockzoo.core.BlockCipher;

/** A cipher, a mode and a padding that go together. It is immutable and holds no key. */
public final class Transformation {
  private final Algorithm algorithm;
  private final Mode mode;
  private final Padding padding;

  private Transformation(Algorithm algorithm, Mode mode, Padding padding) {
    this.algorithm = algorithm;
    this.mode = mode;
    this.padding = padding;
  }

  /** Joins a cipher and a mode for its block size, with no padding. */
  public static Transformation of(Algorithm algorithm, Mode mode) {
    return new Transformation(algorithm, mode, Padding.NONE);
  }

  /** Changes to a variant of the cipher, which has the same block size. */
  public Transformation withAlgorithm(Algorithm variant) {
    return new Transformation(variant, mode, padding);
  }

  /** Changes the mode, and drops the padding if the new mode does not allow it. */
  public Transformation withMode(Mode newMode) {
    Padding kept = newMode.paddings().contains(padding) ? padding : Padding.NONE;
    return new Transformation(algorithm, newMode, kept);
  }

  public Transformation withPadding(String name) throws NoSuchPaddingException {
    Padding newPadding = Padding.parse(name);
    if (!mode.paddings().contains(newPadding)) {
      String allowed =
          Stream.of(Padding.values())
              .filter(mode.paddings()::contains)
              .map(Padding::toString)
              .collect(joining(", "));
      throw new NoSuchPaddingException(mode + " takes only " + allowed + ", not " + newPadding);
    }
    return new Transformation(algorithm, mode, newPadding);
  }

  public Algorithm algorithm() {
    return algorithm;
  }

  public Mode mode() {
    return mode;
  }

  public Padding padding() {
    return padding;
  }

  /** The usual length of an IV: 0 for ECB, half a block for GOST's counter modes. */
  public int ivBytes() {
    return mode.ivLengths().defaultBytes();
  }

  /** The length of a tag unless the caller chooses one; 0 if the mode has none. */
  public int tagBytes() {
    return mode.tagLengths().defaultBytes();
  }

  /** Draws an IV. One of half a block is a {@link #halfBlockIv}. */
  public byte[] randomIv(SecureRandom random) {
    if (2 * ivBytes() == algorithm.blockBytes()) {
      return halfBlockIv(algorithm, random);
    }
    byte[] iv = new byte[ivBytes()];
    random.nextBytes(iv);
    mode.ivRule().accept(iv);
    return iv;
  }

  /**
   * Draws the IV of a counter. Half of a 64-bit block is too short to leave to chance, so it does
   * not come from {@code random}, and never repeats within this JVM.
   */
  public static byte[] halfBlockIv(Algorithm algorithm, SecureRandom random) {
    byte[] iv = new byte[algorithm.blockBytes() / 2];
    if (iv.length == ShortIvs.BYTES) {
      ShortIvs.OF_THIS_JVM.drawInto(iv);
    } else {
      random.nextBytes(iv);
    }
    return iv;
  }

  /** Expands the key and starts a message. The IV is empty for ECB. Neither array is kept. */
  public Operation start(Direction direction, byte[] key, byte[] iv, Backend backend)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    return start(
        direction, algorithm.newCipher(key, backend), new Parameters(iv, tagBytes(), null));
  }

  /** Starts a message under an expanded key. */
  public Operation start(Direction direction, BlockCipher cipher, Parameters parameters)
      throws InvalidAlgorithmParameterException {
    int ivBytes = parameters.iv().length;
    if (!mode.ivLengths().accepts(ivBytes)) {
      throw new InvalidAlgorithmParameterException(
          mode.takesIv()
              ? "%s takes an IV of %s, not %d".formatted(this, mode.ivLengths().inWords(), ivBytes)
              : mode + " takes no IV, and a cipher's bare name means ECB; name a mode such as CBC");
    }
    if (!mode.tagLengths().accepts(parameters.tagBytes())) {
      throw new InvalidAlgorithmParameterException(
          "%s takes a tag of %s, not %d"
              .formatted(this, mode.tagLengths().inBits(), Byte.SIZE * parameters.tagBytes()));
    }
    return mode.starter().start(direction, cipher, padding, parameters);
  }

  /** The JCA's name for this transformation. */
  @Override
  public String toString() {
    return algorithm + "/" + mode + "/" + padding;
  }
}
