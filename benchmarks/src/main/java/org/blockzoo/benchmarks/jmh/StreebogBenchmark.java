package org.blockzoo.benchmarks.jmh;

import java.security.GeneralSecurityException;
import org.blockzoo.benchmarks.workload.Implementation;
import org.blockzoo.benchmarks.workload.Streebog;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Streebog-512 and its HMAC, and its PBKDF2. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and then calls setUp.
public class StreebogBenchmark extends WarmBenchmark {
  /** Zero stands for 16 KiB. */
  @Param("0")
  public int bytes;

  @Param({"scalar", "bc"})
  public String implementation;

  private Streebog streebog;

  @Setup
  public void setUp() throws GeneralSecurityException {
    streebog = new Streebog(new Implementation(implementation), bytes);
  }

  @Benchmark
  public byte[] digest() {
    return streebog.digest();
  }

  @Benchmark
  public byte[] hmac() {
    return streebog.hmac();
  }

  @Benchmark
  public byte[] pbkdf2() throws GeneralSecurityException {
    return streebog.pbkdf2();
  }
}
