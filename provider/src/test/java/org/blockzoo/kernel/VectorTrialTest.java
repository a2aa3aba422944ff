package org.blockzoo.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.function.LongSupplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The trial reads no clock, so these times are made up. */
@Tag("once")
class VectorTrialTest {
  private static final int BATCH_BYTES = 4096;
  private static final long RIVAL_NANOS = 20_000;
  private static final long COLD_NANOS = 100 * RIVAL_NANOS;

  private final VectorTrial trial = new VectorTrial(BATCH_BYTES);
  private boolean canRun = true;
  private long workNanos;
  private long vectorNanos;
  private int turns;

  private void work(double seconds, LongSupplier vector) {
    for (long end = workNanos + (long) (seconds * 1e9); workNanos < end; workNanos += RIVAL_NANOS) {
      if (trial.claimsTurn(BATCH_BYTES)) {
        turns++;
        trial.takeTurn(() -> RIVAL_NANOS, () -> charged(vector.getAsLong()), () -> canRun);
      }
    }
  }

  private long charged(long nanos) {
    vectorNanos += nanos;
    return nanos;
  }

  @Test
  void aShortJobPaysNothing() {
    work(0.69, () -> COLD_NANOS);
    assertEquals(0, vectorNanos);
  }

  @Test
  void aKernelThatWarmsUpWinsSoonAndForGood() {
    work(0.9, () -> vectorNanos < 300e6 ? COLD_NANOS : RIVAL_NANOS / 2);
    assertTrue(trial.hasWon());
    assertOver();
    assertTrue(trial.hasWon());
  }

  @Test
  void aBusyCompilerIsWaitedFor() {
    work(11, () -> workNanos < 10e9 ? COLD_NANOS : RIVAL_NANOS / 2);
    assertTrue(trial.hasWon());
  }

  @ParameterizedTest
  @ValueSource(longs = {0, RIVAL_NANOS - 1, COLD_NANOS})
  void aKernelThatIsNotClearlyFasterLosesForGoodAtABoundedCost(long nanos) {
    work(20, () -> nanos);
    assertTrue(vectorNanos < 2e9);
    assertOver();
    assertFalse(trial.hasWon());
  }

  @Test
  void aJvmWithoutTheModuleEndsTheTrialUnrun() {
    canRun = false;
    work(1, () -> 1);
    assertEquals(0, vectorNanos);
    assertOver();
  }

  @Test
  void onlyOneThreadHasATurn() {
    assertTrue(trial.claimsTurn(Integer.MAX_VALUE));
    assertFalse(trial.claimsTurn(Integer.MAX_VALUE));
  }

  private void assertOver() {
    int before = turns;
    work(100, () -> 1);
    assertEquals(before, turns);
  }
}
