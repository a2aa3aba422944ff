package org.blockzoo.benchmarks.run;

import java.time.Duration;
import java.util.List;
import org.blockzoo.benchmarks.workload.Cell;

/**
 * How long and how often each cell runs.
 *
 * @param warmUpMillis a cell's share of its fork's warm-up; likewise {@code measuredMillis}
 */
public record Effort(int forks, int warmUpMillis, int measuredMillis, int mostBytes) {
  public static final Effort FULL = new Effort(4, 240, 400, Integer.MAX_VALUE);
  public static final Effort QUICK = new Effort(1, 240, 160, 10_000_000);

  static final int TURN_MILLIS = 20;

  /** A smaller heat takes as long as one of this size, since it has the JCA to compile too. */
  private static final int SMALL_HEAT_CELLS = 8;

  // Rough costs on a two-core server of the 2020s.
  private static final int FORK_MILLIS = 1000;
  private static final int COMPILE_MILLIS = 120;
  private static final int VECTOR_COMPILE_MILLIS = 1000;
  private static final int BYTES_PER_MILLI = 100_000;

  public boolean includes(Cell cell) {
    return cell.bytes() <= mostBytes;
  }

  int warmUpTurns(Heat heat) {
    return turns(heat, warmUpMillis);
  }

  int measuredTurns(Heat heat) {
    return turns(heat, measuredMillis);
  }

  /** All cells get as many turns, so a heat with long calls has few. */
  private static int turns(Heat heat, int millisForEachCell) {
    int cells = heat.cells().size();
    int millis = millisForEachCell * Math.max(cells, SMALL_HEAT_CELLS);
    int longestTurn = heat.cells().stream().mapToInt(Effort::turnMillis).max().orElseThrow();
    return cells * Math.max(1, millis / (cells * longestTurn));
  }

  private static int turnMillis(Cell cell) {
    return Math.max(TURN_MILLIS, cell.bytes() / BYTES_PER_MILLI);
  }

  public Duration estimate(List<Heat> heats) {
    return Duration.ofMillis(forks * heats.stream().mapToLong(this::forkMillis).sum());
  }

  long forkMillis(Heat heat) {
    long round = heat.cells().stream().mapToLong(Effort::turnMillis).sum();
    if (heat.needsFreshJvm()) {
      return FORK_MILLIS + round / 2;
    }
    int rounds = (warmUpTurns(heat) + measuredTurns(heat)) / heat.cells().size();
    return FORK_MILLIS
        + (long) COMPILE_MILLIS * heat.cells().size()
        + VECTOR_COMPILE_MILLIS * heat.vectorCells()
        + rounds * round;
  }
}
