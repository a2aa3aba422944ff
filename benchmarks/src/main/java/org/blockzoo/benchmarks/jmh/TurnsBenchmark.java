package org.blockzoo.benchmarks.jmh;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.benchmarks.workload.CrossCheck;
import org.blockzoo.benchmarks.workload.Task;
import org.blockzoo.benchmarks.workload.Workload;
import org.blockzoo.benchmarks.workload.Workloads;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;

/**
 * Rivals that take turns in one JVM, one iteration each. A machine's speed drifts from second to
 * second, and this way all of them meet the same drift. Of n cells, iteration i times cell i modulo
 * n, so JMH's own summary means something only for a single cell.
 */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and then calls setUp.
public class TurnsBenchmark extends WarmBenchmark {
  /** The provider keeps to its basic kernel for this long, and the warm-up is for the next one. */
  private static final int BASIC_KERNEL_BYTES = 8 << 20;

  /** The {@linkplain Cell#id() ids} of the cells, with a space between them. */
  @Param("BULK/RC6/16/0/CTR/16384/scalar BULK/RC6/16/0/CTR/16384/bc")
  public String cells;

  private final List<Workload> workloads = new ArrayList<>();
  private List<Cell> rivals;
  private Map<Cell, ByteBuffer> firstOutputs;
  private Workload current;
  private int turn;
  private boolean measuring;

  @Setup
  public void setUp() throws GeneralSecurityException {
    rivals = Cell.parseAll(cells);
    firstOutputs = CrossCheck.agreedOutputs(rivals);
    for (Cell cell : rivals) {
      Workload workload = Workloads.of(cell);
      workloads.add(workload);
      CompilerWait.untilVectorKernelIsCompiled(cell);
      if (cell.task() == Task.BULK && cell.equals(cell.job()) && cell.operation().isParallel()) {
        for (long done = 0; done <= BASIC_KERNEL_BYTES; done += cell.bytes()) {
          workload.run();
        }
      }
    }
  }

  @Setup(Level.Iteration)
  public void nextTurn(BenchmarkParams benchmark, IterationParams iteration)
      throws GeneralSecurityException {
    if (iteration.getType() == IterationType.MEASUREMENT && !measuring) {
      measuring = true;
      turn = 0;
      if (benchmark.getWarmup().getCount() > 0) {
        for (Workload workload : workloads) {
          CompilerWait.untilIdle(workload);
        }
      }
    }
    current = workloads.get(turn++ % workloads.size());
    current.beforeTurn();
  }

  @Benchmark
  public Object call() throws GeneralSecurityException {
    return current.run();
  }

  /** A score counts only if the compiled code still computes the right bytes. */
  @TearDown
  public void verify() throws GeneralSecurityException {
    if (!CrossCheck.agreedOutputs(rivals).equals(firstOutputs)) {
      throw new IllegalStateException("the timed code gives other bytes than it did at first");
    }
  }
}
