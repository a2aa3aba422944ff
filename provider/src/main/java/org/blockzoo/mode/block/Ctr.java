package org.blockzoo.mode.block;

import java.util.Arrays;
import java.util.function.IntFunction;
import org.blockzoo.core.BlockCipher;
import org.blockzoo.core.Lengths;
import org.blockzoo.core.Scratch;
import org.blockzoo.core.Words;
import org.blockzoo.mode.Chaining;
import org.blockzoo.mode.Mode;
import org.blockzoo.mode.ModeFamily;

/** Counter mode. It advances by the byte, so it holds back no input. */
public final class Ctr implements Chaining {
  public static final ModeFamily FAMILY = family(n -> Lengths.range(n / 2, n));

  /** The form of GOST R 34.13-2015. A whole block is accepted too, as Bouncy Castle's SIC does. */
  public static final ModeFamily HALF_BLOCK_IV =
      family(n -> Lengths.of(n / 2, n).withDefault(n / 2));

  /** A body and then its padding or tag are no sign that more will come. */
  private static final int EXACT_WINDOWS = 2;

  /** Every kernel but loops and vectors is close to its speed at this length. */
  private static final int SHORT_READ_AHEAD_BYTES = 512;

  private final int blockBytes;
  private final int batchBytes;
  private final Counter counter;
  private final long limitBytes;
  private final long sectionBytes;
  private final Scratch scratch = new Scratch();
  private BlockCipher cipher;
  private long position;

  // The part of the keystream that the scratch array holds.
  private long windowStart;
  private long windowEnd;

  /** The windows of this message so far, up to the number after which it counts as a stream. */
  private int windows;

  public Ctr(BlockCipher cipher, Counter counter, long limitBytes) {
    this(cipher, counter, limitBytes, Long.MAX_VALUE);
  }

  /** For a key that changes after each section, so that no keystream is made beyond one. */
  Ctr(BlockCipher cipher, Counter counter, long limitBytes, long sectionBytes) {
    this.sectionBytes = sectionBytes;
    this.cipher = cipher;
    this.blockBytes = cipher.blockBytes();
    this.batchBytes = cipher.batchBytes();
    this.counter = counter;
    this.limitBytes = limitBytes;
  }

  private static ModeFamily family(IntFunction<Lengths> ivLengths) {
    return ModeFamily.of(
            "CTR",
            (name, n) ->
                Mode.chained(
                    name, ivLengths.apply(n), (cipher, direction, iv) -> fromIv(cipher, iv)))
        .alias("SIC");
  }

  /** A whole-block IV wraps. A shorter one is followed by a counter that may not run into it. */
  public static Ctr fromIv(BlockCipher cipher, byte[] iv) {
    int blockBytes = cipher.blockBytes();
    int counterBits = Byte.SIZE * (blockBytes - iv.length);
    long limitBytes = counterBits == 0 ? Long.MAX_VALUE : bytesIn(counterBits, blockBytes);
    return new Ctr(cipher, Counter.wholeBlock(Arrays.copyOf(iv, blockBytes)), limitBytes);
  }

  /** The length of 2^counterBits blocks, or the largest long if that is less. */
  static long bytesIn(int counterBits, int blockBytes) {
    return counterBits < Long.numberOfLeadingZeros(blockBytes)
        ? (long) blockBytes << counterBits
        : Long.MAX_VALUE;
  }

  @Override
  public int unitBytes() {
    return 1;
  }

  @Override
  public int segmentBytes() {
    return blockBytes;
  }

  @Override
  public void process(byte[] in, int inOff, byte[] out, int outOff, int length) {
    requireCounterFor(length);
    for (int done = 0, step; done < length; done += step) {
      if (position >= windowEnd) {
        generate(Math.max(Math.min(length - done, batchBytes), readAheadBytes()));
      }
      step = (int) Math.min(length - done, windowEnd - position);
      int used = (int) (position - windowStart);
      Words.xor(in, inOff + done, scratch.atLeast(0), used, out, outOff + done, step);
      position += step;
    }
  }

  /**
   * A stream of short calls gets the speed of long ones. The window is no longer than the message
   * so far, so at most half of the work is wasted.
   */
  private int readAheadBytes() {
    if (windows < EXACT_WINDOWS) {
      windows++;
      return 0;
    }
    int usefulBytes = cipher.gainsFromWholeBatches() ? batchBytes : SHORT_READ_AHEAD_BYTES;
    long roomBytes = Math.min(limitBytes - position, sectionBytes - position % sectionBytes);
    return (int) Math.min(Math.min(position, usefulBytes), roomBytes);
  }

  private void generate(int wantedBytes) {
    int blocks = (wantedBytes + blockBytes - 1) / blockBytes;
    long index = position / blockBytes;
    byte[] keystream = scratch.atLeast(blocks * blockBytes);
    counter.fill(index, keystream, blocks);
    cipher.encrypt(keystream, 0, keystream, 0, blocks);
    windowStart = index * blockBytes;
    windowEnd = windowStart + (long) blocks * blockBytes;
  }

  @Override
  public void requireCounterFor(long length) {
    if (length > limitBytes - position) {
      throw new IllegalStateException(
          "The counter has run out: this IV allows a message of at most " + limitBytes + " bytes");
    }
  }

  /** Goes back to the start of the keystream, under the present key. */
  public void rewind() {
    position = 0;
    windowEnd = 0;
    windows = 0;
  }

  long position() {
    return position;
  }

  BlockCipher cipher() {
    return cipher;
  }

  /** Changes the key at the end of a section. The counter carries on. */
  void rekey(BlockCipher next) {
    cipher = next;
  }

  @Override
  public Runnable checkpoint() {
    long savedPosition = position;
    BlockCipher savedCipher = cipher;
    return () -> {
      position = savedPosition;
      cipher = savedCipher;
      windowEnd = 0;
      windows = 0;
    };
  }
}
