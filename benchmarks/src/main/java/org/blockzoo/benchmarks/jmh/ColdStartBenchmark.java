package org.blockzoo.benchmarks.jmh;

import java.security.GeneralSecurityException;
import java.util.concurrent.TimeUnit;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.benchmarks.workload.Implementation;
import org.blockzoo.benchmarks.workload.Inputs;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The first job of a fresh JVM: loading the provider, then streaming through CTR. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(5)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters.
public class ColdStartBenchmark {
  @Param("RC6")
  public String algorithm;

  /** Zero stands for the cipher's usual size, and finding that loads Blockzoo's catalogue. */
  @Param("0")
  public int keyBytes;

  @Param({"1000000", "10000000", "100000000", "1000000000"})
  public int bytes;

  @Param("scalar")
  public String implementation;

  private final byte[] in = Inputs.bytes(Cell.BUFFER_BYTES, 0);
  private final byte[] out = new byte[2 * Cell.BUFFER_BYTES];

  @Benchmark
  public byte[] encrypt() throws GeneralSecurityException {
    Cipher cipher =
        Cipher.getInstance(
            algorithm + "/CTR/NoPadding", new Implementation(implementation).providerOf(algorithm));
    cipher.init(
        Cipher.ENCRYPT_MODE,
        new SecretKeySpec(
            in, 0, keyBytes == 0 ? Cell.usualKeyBytes(algorithm) : keyBytes, algorithm),
        new IvParameterSpec(in, 0, cipher.getBlockSize()));
    for (int left = bytes; left > 0; left -= in.length) {
      cipher.update(in, 0, Math.min(left, in.length), out, 0);
    }
    cipher.doFinal(out, 0);
    return out;
  }

  @TearDown
  public void verify() {
    Implementation timed = new Implementation(implementation);
    if (timed.equals(Implementation.VECTOR) && timed.vectorBlocks(algorithm) == 0) {
      throw new IllegalStateException("no vector kernel ran: the job is too short");
    }
  }
}
