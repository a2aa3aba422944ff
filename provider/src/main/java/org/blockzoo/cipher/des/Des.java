package org.blockzoo.cipher.des;

import java.util.List;
import org.blockzoo.core.Algorithm;
import org.blockzoo.core.Backend;
import org.blockzoo.core.Kernels;
import org.blockzoo.core.Lengths;
import org.blockzoo.core.Status;
import org.blockzoo.kernel.KernelList;

/**
 * DES and Triple DES (encrypt, decrypt, encrypt), as in FIPS 46-3 and NIST SP 800-67.
 *
 * <p><b>Byte order.</b> Bit 1 of a block or key is the most significant bit of its first byte. The
 * low bit of each key byte is ignored, so parity is not checked; weak keys are accepted. A DESede
 * key is K1, K2, K3, or K1, K2 with K3 = K1.
 *
 * <p><b>Attacks.</b> The 56-bit key of DES falls to exhaustive search. Meeting in the middle leaves
 * three-key DESede at most 112 bits of strength, and the two-key form has less. Both have 64-bit
 * blocks, which collide and leak plaintext as the data under one key nears 32 GiB (Sweet32).
 *
 * <p><b>Timing.</b> Not constant-time: the key schedule, serial modes and short inputs index tables
 * by secret values. The bit-sliced kernels do not, but any call may go to the tables.
 */
public final class Des {
  public static final List<Algorithm> ALGORITHMS =
      List.of(
          Algorithm.builder("DESede", 8, Lengths.of(16, 24), Status.LEGACY)
              .aliases("TripleDES", "TDEA", "3DES")
              .keyRules(new DesKeys())
              .kernels(kernels()),
          Algorithm.builder("DES", 8, Lengths.of(8), Status.BROKEN)
              .keyRules(new DesKeys())
              .kernels(kernels()));

  private Des() {}

  /** A method reference would load the sliced kernels for the shortest message. */
  private static Kernels kernels() {
    return KernelList.of(DesScalar::new, 4096)
        .with(Backend.SLICED, 320, des -> BitSlicedDes.onLongs(des))
        .withVector(1024, des -> BitSlicedDes.onVectors(des));
  }
}
