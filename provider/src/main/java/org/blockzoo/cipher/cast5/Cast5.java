package org.blockzoo.cipher.cast5;

import java.util.List;
import org.blockzoo.core.Algorithm;
import org.blockzoo.core.Backend;
import org.blockzoo.core.Lengths;
import org.blockzoo.core.Status;
import org.blockzoo.kernel.FeistelRows;
import org.blockzoo.kernel.KernelList;

/**
 * CAST-128, as in RFC 2144.
 *
 * <p><b>Byte order.</b> Words are big-endian. A key of up to 10 bytes gets 12 rounds and a longer
 * one 16, so a short key differs from itself padded with zeros, as {@code openssl enc -K} pads it.
 *
 * <p><b>Attacks.</b> None is practical on the full cipher, though short keys can be searched. The
 * 64-bit blocks collide and leak plaintext as the data under one key nears 32 GiB (Sweet32).
 *
 * <p><b>Timing.</b> Not constant-time: the key schedule and every round index tables by secret
 * values.
 */
public final class Cast5 {
  public static final List<Algorithm> ALGORITHMS =
      List.of(
          Algorithm.builder("CAST5", 8, Lengths.range(5, 16), Status.LEGACY)
              .aliases("CAST-128", "CAST128")
              .kernels(
                  KernelList.of(Cast5Scalar::new, FeistelRows.BATCH_BYTES)
                      .withC2(Backend.ROWS, 448, Cast5Rows::new)));

  private Cast5() {}
}
