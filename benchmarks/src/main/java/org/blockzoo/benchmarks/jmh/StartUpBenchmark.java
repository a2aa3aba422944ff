package org.blockzoo.benchmarks.jmh;

import java.security.GeneralSecurityException;
import java.util.concurrent.TimeUnit;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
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
import org.openjdk.jmh.annotations.Warmup;

/** Making a provider in a fresh JVM, and one short message in a cipher that every peer has. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(5)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters.
public class StartUpBenchmark {
  @Param({"scalar", "sun"})
  public String implementation;

  @Benchmark
  public byte[] firstMessage() throws GeneralSecurityException {
    Cipher cipher =
        Cipher.getInstance(
            "DESede/CBC/PKCS5Padding", new Implementation(implementation).provider());
    cipher.init(
        Cipher.ENCRYPT_MODE,
        new SecretKeySpec(Inputs.bytes(24, 1), "DESede"),
        new IvParameterSpec(new byte[8]));
    return cipher.doFinal(new byte[32]);
  }
}
