package org.blockzoo.benchmarks.jmh;

import java.security.GeneralSecurityException;
import java.util.List;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.benchmarks.workload.CrossCheck;
import org.blockzoo.benchmarks.workload.Implementation;
import org.blockzoo.benchmarks.workload.MacWorkload;
import org.blockzoo.benchmarks.workload.Task;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A MAC on a block cipher, under a name that Bouncy Castle has too. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and then calls setUp.
public class MacBenchmark extends WarmBenchmark {
  @Param({"ISO9797ALG3MAC", "DESEDEMAC", "GOST28147MAC"})
  public String algorithm;

  @Param({"64", "1024"})
  public int bytes;

  @Param({"scalar", "bc"})
  public String implementation;

  private MacWorkload mac;

  @Setup
  public void setUp() throws GeneralSecurityException {
    Cell cell = Cell.everyday(Task.MAC, algorithm, bytes).on(new Implementation(implementation));
    CrossCheck.agreedOutputs(List.of(cell.job(), cell));
    mac = new MacWorkload(cell);
  }

  @Benchmark
  public byte[] underExpandedKey() {
    return mac.underExpandedKey();
  }

  @Benchmark
  public byte[] underNewKey() throws GeneralSecurityException {
    return mac.underNewKey();
  }
}
