package org.blockzoo.kernel;

import java.util.concurrent.atomic.AtomicLong;

/**
 * Brings in a kernel of loops, for one direction and for the whole JVM. It counts bytes and reads
 * no clock.
 *
 * <p>Loops are slower than the basic kernel until C2 has compiled them, so a short job does without
 * them. And C2 fits its code for ever to the rows that it has seen, so at first it is shown only
 * long ones. Otherwise one caller's short messages would halve everyone's speed.
 */
final class WarmUp {
  enum Step {
    BASIC,
    /** The basic kernel takes the call, and the loops run on a batch of their own. */
    REHEARSAL,
    LOOPS
  }

  static final long START_BYTES = 8 << 20;
  static final long END_BYTES = 24 << 20;

  private final int batchBytes;
  private final AtomicLong seenBytes = new AtomicLong();

  WarmUp(int batchBytes) {
    this.batchBytes = batchBytes;
  }

  Step next(int bytes) {
    if (seenBytes.get() >= END_BYTES) {
      return Step.LOOPS;
    }
    long seen = seenBytes.addAndGet(bytes);
    if (seen < START_BYTES) {
      return Step.BASIC;
    }
    if (bytes > batchBytes / 2) {
      return Step.LOOPS;
    }
    return seen % batchBytes < bytes ? Step.REHEARSAL : Step.BASIC;
  }
}
