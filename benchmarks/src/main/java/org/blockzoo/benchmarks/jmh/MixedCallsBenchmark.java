package org.blockzoo.benchmarks.jmh;

import java.security.GeneralSecurityException;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.benchmarks.workload.CipherWorkload;
import org.blockzoo.benchmarks.workload.Operation;
import org.blockzoo.benchmarks.workload.Task;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;

/** Long calls in CTR, in a JVM where another caller sends short messages. Those are not timed. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and then calls setUp.
public class MixedCallsBenchmark extends WarmBenchmark {
  private static final int SHORT_BYTES = 512;
  private static final long SHORT_CALLS_ALONE_NANOS = 1_000_000_000;

  @Param("IDEA")
  public String algorithm;

  private CipherWorkload longCaller;
  private CipherWorkload shortCaller;
  private int longBytes;
  private int shortCallsForEachLongOne;

  @Setup
  public void setUp(BenchmarkParams params) throws GeneralSecurityException {
    Cell cell = Cell.bulk(algorithm, Operation.CTR);
    longBytes = cell.bytes();
    longCaller = new CipherWorkload(cell);
    shortCaller = new CipherWorkload(cell.withBytes(SHORT_BYTES));
    if (params.getBenchmark().equals(Task.AMONG_SHORT_CALLS.benchmark())) {
      shortCallsForEachLongOne = longBytes / SHORT_BYTES;
      return;
    }
    for (long start = System.nanoTime(); System.nanoTime() - start < SHORT_CALLS_ALONE_NANOS; ) {
      shortCaller.process(SHORT_BYTES);
    }
  }

  @Setup(Level.Invocation)
  public void makeShortCalls() throws GeneralSecurityException {
    for (int i = 0; i < shortCallsForEachLongOne; i++) {
      shortCaller.process(SHORT_BYTES);
    }
  }

  @Benchmark
  public int amongShortCalls() throws GeneralSecurityException {
    return longCaller.process(longBytes);
  }

  @Benchmark
  public int afterShortCalls() throws GeneralSecurityException {
    return longCaller.process(longBytes);
  }
}
