package org.blockzoo.benchmarks.jmh;

import org.blockzoo.benchmarks.workload.Clock;
import org.openjdk.jmh.annotations.Benchmark;

/** A chain of dependent instructions, for estimating the clock rate. */
public class ClockBenchmark extends WarmBenchmark {
  private final Clock clock = new Clock();

  @Benchmark
  public Object dependentSteps() {
    return clock.run();
  }
}
