package org.blockzoo.benchmarks.jmh;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import org.blockzoo.benchmarks.workload.Everyday;
import org.blockzoo.benchmarks.workload.Implementation;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A {@code Cipher} for each value, a {@code CipherInputStream}, and direct buffers. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and then calls setUp.
public class EverydayBenchmark extends WarmBenchmark {
  @Param("RC6")
  public String algorithm;

  @Param({"32", "16384"})
  public int bytes;

  @Param({"scalar", "bc"})
  public String implementation;

  private Everyday everyday;

  @Setup
  public void setUp() throws GeneralSecurityException {
    everyday = new Everyday(new Implementation(implementation), algorithm, bytes);
  }

  @Benchmark
  public byte[] newCipher() throws GeneralSecurityException {
    return everyday.newCipher();
  }

  @Benchmark
  public byte[] stream() {
    return everyday.stream();
  }

  @Benchmark
  public ByteBuffer directBuffers() throws GeneralSecurityException {
    return everyday.directBuffers();
  }
}
