package org.blockzoo.benchmarks.jmh;

import java.security.GeneralSecurityException;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.benchmarks.workload.Implementation;
import org.blockzoo.benchmarks.workload.Workload;
import org.blockzoo.benchmarks.workload.Workloads;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Drawing a random key, without its schedule. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and then calls setUp.
public class KeyGeneratorBenchmark extends WarmBenchmark {
  @Param("RC6")
  public String algorithm;

  /** Zero stands for the cipher's usual size. */
  @Param("0")
  public int keyBytes;

  @Param({"scalar", "bc"})
  public String implementation;

  private Workload generator;

  @Setup
  public void setUp() throws GeneralSecurityException {
    Cell cell =
        Cell.generateKey(algorithm, keyBytes == 0 ? Cell.usualKeyBytes(algorithm) : keyBytes);
    generator = Workloads.of(cell.on(new Implementation(implementation)));
  }

  @Benchmark
  public Object generateKey() throws GeneralSecurityException {
    return generator.run();
  }
}
