package org.blockzoo.benchmarks.jmh;

import java.security.GeneralSecurityException;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.benchmarks.workload.CipherWorkload;
import org.blockzoo.benchmarks.workload.Implementation;
import org.blockzoo.benchmarks.workload.Operation;
import org.blockzoo.benchmarks.workload.Task;
import org.blockzoo.benchmarks.workload.Workloads;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.core.Algorithm;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;

/** Encryption and decryption of an array. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and then calls setUp.
public class CipherBenchmark extends WarmBenchmark {
  /** Warming up on a whole 100 MB file would take longer than measuring it. */
  private static final int MAX_WARM_UP_BYTES = 6 * Workloads.SAMPLE_BYTES;

  @Param("RC6")
  public String algorithm;

  /** Zero stands for the cipher's usual size. */
  @Param("0")
  public int keyBytes;

  /** RC6's round count. Zero stands for the cipher's usual one. */
  @Param("0")
  public int rounds;

  @Param("CTR")
  public Operation operation;

  @Param("16384")
  public int bytes;

  @Param({"scalar", "bc"})
  public String implementation;

  private Cell cell;
  private CipherWorkload workload;
  private int length;
  private boolean measuring;

  @Setup
  public void setUp() throws GeneralSecurityException {
    String name = Catalog.find(algorithm).map(Algorithm::name).orElse(algorithm);
    int key = keyBytes == 0 ? Cell.usualKeyBytes(name) : keyBytes;
    cell =
        new Cell(
            Task.BULK, name, key, rounds, operation, bytes, new Implementation(implementation), "");
    workload = new CipherWorkload(cell);
    CompilerWait.untilVectorKernelIsCompiled(cell);
  }

  @Setup(Level.Iteration)
  public void beginIteration(BenchmarkParams benchmark, IterationParams iteration)
      throws GeneralSecurityException {
    length = Math.min(bytes, MAX_WARM_UP_BYTES);
    if (iteration.getType() == IterationType.MEASUREMENT) {
      if (!measuring && benchmark.getWarmup().getCount() > 0) {
        CompilerWait.untilIdle(
            benchmark.getBenchmark().endsWith(".bulk") ? this::bulk : this::message);
      }
      measuring = true;
      length = bytes;
    }
  }

  /** {@code doFinal} under a key that is already expanded. */
  @Benchmark
  public int bulk() throws GeneralSecurityException {
    return workload.process(length);
  }

  /** {@code init} with a new key, then {@code doFinal}. */
  @Benchmark
  public int message() throws GeneralSecurityException {
    return workload.rekeyAndProcess(length);
  }

  /** {@code init} with the same key again, then {@code doFinal}, as for the values of a column. */
  @Benchmark
  public int value() throws GeneralSecurityException {
    return workload.restartAndProcess(length);
  }

  /** With the module in the JVM, the provider may move to the vector kernel by itself. */
  @TearDown
  public void verify() {
    if (cell.implementation().equals(Implementation.SCALAR)
        && cell.implementation().vectorBlocks(cell.algorithm()) > 0) {
      throw new IllegalStateException("a vector kernel ran in a scalar benchmark");
    }
  }
}
