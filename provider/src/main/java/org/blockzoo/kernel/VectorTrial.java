package org.blockzoo.kernel;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/**
 * Decides whether a vector kernel replaces its scalar rival, for one direction and for the whole
 * JVM. The Vector API crawls until C2 has compiled it, and on some JVMs for ever, so it is timed.
 *
 * <p>Now and then a caller lends its thread for a turn, in which both kernels run on a batch of the
 * trial's own. The others carry on and never wait. Either verdict is final.
 */
final class VectorTrial {
  /** By now the rival is compiled, and its speed tells how much work the callers have done. */
  static final long FIRST_TIMING_BYTES = WarmUp.END_BYTES;

  /** The scalar work before the first turn. A shorter job would end before it gained. */
  private static final double START_NANOS = 700e6;

  private static final long TURN_NANOS = 5_000_000;
  private static final int RIVAL_BATCHES = 3;
  private static final int VECTOR_BATCHES = 8;
  private static final int TURNS = 300;
  private static final double CLEARLY_FASTER = 1.05;
  private static final long NEVER = Long.MAX_VALUE;

  private final int batchBytes;
  private final AtomicLong seenBytes = new AtomicLong();
  private final AtomicLong dueBytes = new AtomicLong(FIRST_TIMING_BYTES);
  private volatile boolean won;

  // Only the thread that has claimed a turn uses these. Noise only adds time, so the best counts.
  private long rivalNanos = Long.MAX_VALUE;
  private int turns;

  VectorTrial(int batchBytes) {
    this.batchBytes = batchBytes;
  }

  boolean hasWon() {
    return won;
  }

  /** Counts a scalar call. A thread that gets true must call {@link #takeTurn}. */
  boolean claimsTurn(int bytes) {
    long due = dueBytes.get();
    return due != NEVER && seenBytes.addAndGet(bytes) >= due && dueBytes.compareAndSet(due, NEVER);
  }

  /**
   * Each kernel runs one batch and returns its nanoseconds.
   *
   * @param canRun asked only once the vector kernel is due, since the answer takes time to find
   */
  void takeTurn(LongSupplier rival, LongSupplier vector, BooleanSupplier canRun) {
    for (int i = 0; i < RIVAL_BATCHES; i++) {
      rivalNanos = Math.min(rivalNanos, rival.getAsLong());
    }
    if (seenBytes.get() >= bytesBeforeNextTurn()) {
      if (!canRun.getAsBoolean()) {
        return;
      }
      won = beatsRival(vector);
      if (won || ++turns == TURNS) {
        return;
      }
    }
    dueBytes.set(bytesBeforeNextTurn());
  }

  private boolean beatsRival(LongSupplier vector) {
    long spentNanos = 0;
    for (int i = 0; i < VECTOR_BATCHES && spentNanos < TURN_NANOS; i++) {
      long nanos = vector.getAsLong();
      // A coarse clock may read zero, which proves nothing.
      if (nanos > 0 && CLEARLY_FASTER * nanos < rivalNanos) {
        return true;
      }
      spentNanos += nanos;
    }
    return false;
  }

  /** Early turns come close together, to warm the kernel. Late ones wait for a busy compiler. */
  private long bytesBeforeNextTurn() {
    double workNanos = START_NANOS * (1 + Math.pow(turns / 100.0, 3));
    return (long) (workNanos / Math.max(rivalNanos, 1) * batchBytes);
  }
}
