package org.blockzoo.benchmarks.jmh;

import java.security.GeneralSecurityException;
import java.util.List;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.benchmarks.workload.CrossCheck;
import org.blockzoo.benchmarks.workload.Implementation;
import org.blockzoo.benchmarks.workload.Task;
import org.blockzoo.benchmarks.workload.Workload;
import org.blockzoo.benchmarks.workload.Workloads;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** From a password to the ciphertext of 1 KiB, about a private key, at 1,000 iterations. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and then calls setUp.
public class PasswordBenchmark extends WarmBenchmark {
  @Param({
    "PBEWithMD5AndDES",
    "PBEWithSHA1AndDESede",
    "PBEWithSHA1AndDES",
    "PBEWithSHAAnd2-KeyTripleDES-CBC",
    "PBEWithSHAAndIDEA-CBC",
    "PBEWithHmacSHA1AndDESede",
    "PBEWithHmacSHA256AndDESede",
    "PBEWithHmacSHA512AndDESede"
  })
  public String algorithm;

  @Param({"scalar", "bc"})
  public String implementation;

  private Workload workload;

  @Setup
  public void setUp() throws GeneralSecurityException {
    Cell cell = Cell.everyday(Task.PASSWORD, algorithm, 0).on(new Implementation(implementation));
    CrossCheck.agreedOutputs(List.of(cell.job(), cell));
    workload = Workloads.of(cell);
  }

  @Benchmark
  public Object encrypt() throws GeneralSecurityException {
    return workload.run();
  }
}
