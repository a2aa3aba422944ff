package org.blockzoo.cipher.safer;

import java.util.List;
import java.util.function.Function;
import org.blockzoo.core.Algorithm;
import org.blockzoo.core.Backend;
import org.blockzoo.core.Kernels;
import org.blockzoo.core.Lengths;
import org.blockzoo.core.Status;
import org.blockzoo.kernel.KernelList;

/**
 * SAFER+, Cylink's AES candidate, with its original key schedule and with the Unified one.
 *
 * <p><b>Specification.</b> The cipher and the original schedule are those of the 1998 submission,
 * which we know at second hand and check against its published answers and LibTomCrypt. The Unified
 * Key Schedule is from C. S. Williams, "Comments on Cylink's AES Candidate Algorithm SAFER+", 14
 * April 1999. We have that text but not its figures, so <b>above 128 bits the Unified schedule is
 * our reconstruction</b> and interoperability is unverified; docs/algorithms.md lists the choices.
 * With a 128-bit key the two schedules are the same.
 *
 * <p><b>Byte order.</b> The designers' byte 1 comes first, as in LibTomCrypt and Bluetooth.
 * Cylink's files for NIST reverse the bytes of each key and block, and libmcrypt reverses their
 * 4-byte words.
 *
 * <p><b>Known attacks.</b> Kelsey, Schneier and Wagner, "Key Schedule Weaknesses in SAFER+" (1999),
 * attack the original schedule with 256-bit keys in about 2^240 steps, or 2^200 with related keys.
 * The Unified schedule was Cylink's answer; we know of no analysis of it.
 *
 * <p><b>Timing.</b> Not constant time: the scalar kernels index tables by secret bytes. The vector
 * kernel does not, but it leaves serial modes and short inputs to them.
 */
public final class SaferPlus {
  public static final List<Algorithm> ALGORITHMS =
      List.of(
          Algorithm.builder("SAFER+", 16, Lengths.of(16, 24, 32).withDefault(16), Status.LEGACY)
              .aliases("SAFERPlus")
              .kernels(kernels(KeySchedule::original)),
          Algorithm.builder("SAFER+Unified", 16, Lengths.of(16, 24, 32), Status.EXPERIMENTAL)
              .aliases("SAFERPlusUnified")
              .caveat("key schedule reconstructed for 24- and 32-byte keys")
              .kernels(kernels(KeySchedule::unified)));

  private SaferPlus() {}

  private static Kernels kernels(Function<byte[], int[]> schedule) {
    return KernelList.of(
            key -> new SaferPlusScalar(schedule.apply(key)), SaferPlusLoops.BATCH_BYTES)
        .withC2(Backend.LOOPS, 2048, safer -> new SaferPlusLoops(safer.subkeys))
        .withVector(256, safer -> new SaferPlusVector(safer.subkeys));
  }
}
