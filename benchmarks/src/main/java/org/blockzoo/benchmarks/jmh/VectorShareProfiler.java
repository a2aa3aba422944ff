package org.blockzoo.benchmarks.jmh;

import java.util.List;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.benchmarks.workload.Implementation;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;

/** Shows whether a {@link ColdStartBenchmark}'s one job moved to the vector kernel. */
public final class VectorShareProfiler implements InternalProfiler {
  public static final String LABEL = "vectorShare";

  @Override
  public String getDescription() {
    return "The percentage of a fresh JVM's blocks that a vector kernel processed";
  }

  @Override
  public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
    // The counts start at zero, and loading the provider belongs in the timed job.
  }

  @Override
  public List<ScalarResult> afterIteration(
      BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
    String cipher = benchmark.getParam("algorithm");
    long blocks = new Implementation(benchmark.getParam("implementation")).vectorBlocks(cipher);
    double vectorBytes = (double) blocks * Cell.blockBytes(cipher);
    double percent = 100 * vectorBytes / Integer.parseInt(benchmark.getParam("bytes"));
    return List.of(new ScalarResult(LABEL, percent, "%", AggregationPolicy.AVG));
  }
}
