package org.blockzoo.cipher.magma;

import java.nio.ByteOrder;
import java.util.List;
import org.blockzoo.core.Algorithm;
import org.blockzoo.core.Backend;
import org.blockzoo.core.Kernels;
import org.blockzoo.core.Lengths;
import org.blockzoo.core.Status;
import org.blockzoo.kernel.KernelList;

/**
 * Magma (GOST R 34.12-2015, RFC 8891), with big-endian words: not the byte order of GOST 28147-89.
 * It has a 64-bit block, and published attacks on all 32 rounds beat exhaustive search but remain
 * far from practical. Its table look-ups depend on key and data, and so leak through caches.
 */
public final class Magma {
  /** pi0 to pi7 of RFC 8891 section 4.1. */
  static final SBoxes S_BOXES =
      new SBoxes(
          0xc462a5b9e8d703f1L,
          0x68239a5c1e47bd0fL,
          0xb3582fade174c960L,
          0xc821d4f670a53e9bL,
          0x7f5a816d093eb42cL,
          0x5df692cab78143e0L,
          0x8e25691cf4b0da37L,
          0x17ed05834fa69cb2L);

  public static final List<Algorithm> ALGORITHMS =
      List.of(
          Algorithm.builder("Magma", MagmaScalar.BLOCK_BYTES, Lengths.of(32), Status.STANDARD)
              .caveat("64-bit block")
              .kernels(kernels(ByteOrder.BIG_ENDIAN)));

  private Magma() {}

  /** The bit-sliced kernels have these S-boxes built in, but serve either byte order. */
  static Kernels kernels(ByteOrder order) {
    return KernelList.of(key -> new MagmaScalar(S_BOXES, order, key), 4096)
        .with(Backend.SLICED, 448, BitSlicedMagma::onLongs)
        .withVector(1024, BitSlicedMagma::onVectors);
  }
}
