package org.blockzoo.cipher.pp2;

import java.util.List;
import java.util.function.Function;
import org.blockzoo.core.Algorithm;
import org.blockzoo.core.Kernels;
import org.blockzoo.core.Lengths;
import org.blockzoo.core.Status;
import org.blockzoo.kernel.KernelList;

/**
 * PP-2, a substitution-permutation network with a scalable block, in the ten sizes of its Table I.
 *
 * <p><b>Specification.</b> K. Bucholc, K. Chmiel, A. Grocholewska-Czurylo and J. Stoklosa, "PP-2
 * Block Cipher", SECURWARE 2013. We have its text but not its figures, so <b>the key schedule is
 * our reconstruction</b> and interoperability is unverified; docs/algorithms.md lists the choices.
 *
 * <p><b>Byte order.</b> Big-endian: the paper's bit 1 is the top bit of the first byte of a block
 * or key.
 *
 * <p><b>Known attacks.</b> The abstract of "Linear Cryptanalysis of the PP-1 and PP-2 Block
 * Ciphers" (INDOCRYPT 2014) reports attacks faster than key search on the 64-bit and 128-bit
 * blocks. We know of no analysis of the wider ones. The schedule as reconstructed keeps one block
 * of state, so a key longer than the block adds little strength.
 *
 * <p><b>Timing.</b> Not constant time: the scalar kernels index tables by secret bytes. The vector
 * kernel does not, but it leaves serial modes and short inputs to them.
 */
public final class Pp2 {
  public static final List<Algorithm> ALGORITHMS =
      List.of(
          describe(64, Lengths.of(8, 16, 24, 32).withDefault(16), Status.BROKEN)
              .aliases("PP-2", "PP2")
              .kernels(kernels(Pp2NarrowScalar::new, 1)),
          wide(128, Lengths.of(16, 24, 32).withDefault(16), Status.BROKEN),
          wide(192, Lengths.of(24, 32).withDefault(24), Status.EXPERIMENTAL),
          wide(256, Lengths.of(32), Status.EXPERIMENTAL));

  private Pp2() {}

  private static Algorithm wide(int blockBits, Lengths keySizes, Status status) {
    return describe(blockBits, keySizes, status)
        .kernels(
            kernels(key -> new Pp2WideScalar(key, blockBits / Long.SIZE), blockBits / Long.SIZE));
  }

  private static Algorithm.Builder describe(int blockBits, Lengths keySizes, Status status) {
    return Algorithm.builder("PP2-" + blockBits, blockBits / Byte.SIZE, keySizes, status)
        .caveat("key schedule reconstructed");
  }

  /** A batch is one group of the vector kernel at 512 bits, and several at any narrower width. */
  private static Kernels kernels(Function<byte[], Pp2Scalar> keySchedule, int blockWords) {
    return KernelList.of(keySchedule, 8 * Long.BYTES * (Long.SIZE - Long.SIZE % blockWords))
        .withVector(2000, pp2 -> new Pp2Vector(pp2.roundKeys, pp2.lanes));
  }
}
