package org.blockzoo.cipher.rc6;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import org.blockzoo.core.Algorithm;
import org.blockzoo.core.Backend;
import org.blockzoo.core.Kernels;
import org.blockzoo.core.Lengths;
import org.blockzoo.core.RoundChoice;
import org.blockzoo.core.Status;
import org.blockzoo.kernel.KernelList;

/**
 * RC6-w/r/b (Rivest, Robshaw, Sidney and Yin, "The RC6 Block Cipher", 1998), with little-endian
 * words. RC6-32/20 was an AES finalist; published attacks stop short of its 20 rounds. We know of
 * no analysis of the other word sizes. It uses no tables, but multiplies and rotates by secret
 * amounts, which some small processors do in varying time.
 */
public final class Rc6 {
  private static final int USUAL_ROUNDS = 20;
  private static final int BATCH_BYTES = 8192;

  public static final List<Algorithm> ALGORITHMS =
      List.of(
          describe("RC6", 32, Status.UNBROKEN, Rc6::kernels32),
          describe("RC6-16", 16, Status.EXPERIMENTAL, Rc6::kernels16),
          describe("RC6-64", 64, Status.EXPERIMENTAL, Rc6::kernels64));

  private Rc6() {}

  private static Algorithm describe(
      String name, int wordBits, Status status, IntFunction<Kernels> kernels) {
    Map<Integer, Kernels> byRounds = new ConcurrentHashMap<>();
    return Algorithm.builder(
            name, 4 * wordBits / Byte.SIZE, Lengths.range(1, 255).withDefault(32), status)
        .kernels(
            new RoundChoice(
                wordBits,
                USUAL_ROUNDS,
                rounds -> byRounds.computeIfAbsent(rounds, kernels::apply)));
  }

  private static Kernels kernels16(int rounds) {
    return (key, backend) -> new Rc6Word16Scalar(key, rounds);
  }

  private static Kernels kernels32(int rounds) {
    if (rounds == USUAL_ROUNDS) {
      return KernelList.of(Rc6Scalar::new, BATCH_BYTES)
          .withC2(Backend.LOOPS, 448, rc6 -> new Rc6Loops(rc6.roundKeys));
    }
    return KernelList.of(key -> new Rc6Word32Scalar(key, rounds), BATCH_BYTES)
        .withC2(Backend.LOOPS, 448, rc6 -> new Rc6Loops(rc6.s));
  }

  /** A Vector API kernel is faster with AVX-512, but after it JDK 17 boxes the vectors of DES. */
  private static Kernels kernels64(int rounds) {
    return KernelList.of(key -> new Rc6Word64Scalar(key, rounds), BATCH_BYTES)
        .withC2(Backend.LOOPS, 1024, rc6 -> new Rc6Word64Loops(rc6.s));
  }
}
