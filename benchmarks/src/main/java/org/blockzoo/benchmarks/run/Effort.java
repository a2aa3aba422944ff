package org.blockzoo.benchmarks.run;

import java.time.Duration;
import java.util.Collection;
import java.util.Set;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.benchmarks.workload.Implementation;
import org.blockzoo.benchmarks.workload.Task;

/** How long and how often each cell runs. */
public record Effort(int forks, int warmUpMillis, int iterationMillis, Set<Integer> skippedBytes) {
  public static final Effort FULL = new Effort(3, 400, 40, Set.of());
  public static final Effort QUICK = new Effort(1, 300, 25, Set.of(100_000_000, 1_000_000_000));

  /** Loading Bouncy Castle leaves the compiler a backlog, which must not count against it. */
  private static final int PEER_BACKLOG_MILLIS = 350;

  /** A short call spends its time in many small methods, which take longer to compile. */
  private static final int MAX_SHORT_BYTES = 1024;

  private static final int ITERATIONS = 4;

  // For the estimate: rough costs on a two-core server of the 2020s.
  private static final int FORK_MILLIS = 550;
  private static final int BOUNCY_CASTLE_LOAD_MILLIS = 380;
  private static final int VECTOR_COMPILE_MILLIS = 600;
  private static final int BYTES_PER_MILLI = 300_000;

  public boolean includes(Cell cell) {
    return !skippedBytes.contains(cell.bytes());
  }

  int warmUpMillis(Cell cell) {
    Implementation implementation = cell.implementation();
    boolean backlog = implementation.isPeer() && !implementation.equals(Implementation.SUN);
    return (int) (warmUpFactor(cell) * warmUpMillis) + (backlog ? PEER_BACKLOG_MILLIS : 0);
  }

  private static double warmUpFactor(Cell cell) {
    if (cell.implementation().equals(Implementation.VECTOR)) {
      // Its set-up has already run until the kernel was compiled.
      return 0.75;
    }
    if (isShortCall(cell)) {
      return 2.25;
    }
    // The provider starts on its basic kernel, so the faster one is compiled late.
    boolean parallel = cell.operation().isParallel() || cell.task().isLongEverydayWork();
    return cell.implementation().isBlockzoo() && parallel ? 1.5 : 1;
  }

  static boolean isShortCall(Cell cell) {
    return cell.task() == Task.GENERATE_KEY
        || cell.task() == Task.NEW_CIPHER
        || (cell.task() == Task.MESSAGE && cell.bytes() <= MAX_SHORT_BYTES);
  }

  int iterations(Cell cell) {
    return cell.task().needsFreshJvm() ? 1 : ITERATIONS;
  }

  public Duration estimate(Collection<Cell> cells) {
    return Duration.ofMillis(cells.stream().mapToLong(c -> forks * forkMillis(c)).sum());
  }

  long forkMillis(Cell cell) {
    long callMillis = cell.bytes() / BYTES_PER_MILLI;
    if (cell.task().needsFreshJvm()) {
      return FORK_MILLIS + callMillis;
    }
    return FORK_MILLIS
        + (cell.implementation().equals(Implementation.BC) ? BOUNCY_CASTLE_LOAD_MILLIS : 0)
        + (cell.implementation().equals(Implementation.VECTOR) ? VECTOR_COMPILE_MILLIS : 0)
        + warmUpMillis(cell)
        + iterations(cell) * (iterationMillis + callMillis);
  }
}
