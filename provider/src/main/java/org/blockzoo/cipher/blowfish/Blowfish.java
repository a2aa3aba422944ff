package org.blockzoo.cipher.blowfish;

import java.util.List;
import org.blockzoo.core.Algorithm;
import org.blockzoo.core.Backend;
import org.blockzoo.core.Lengths;
import org.blockzoo.core.Status;
import org.blockzoo.kernel.FeistelRows;
import org.blockzoo.kernel.KernelList;

/**
 * Blowfish, as in Schneier's "Description of a New Variable-Length Key, 64-Bit Block Cipher" (Fast
 * Software Encryption, 1993).
 *
 * <p><b>Byte order.</b> Words are big-endian. A key is repeated to fill 72 bytes and never padded
 * with zeros, as {@code openssl enc -K} pads it. The design stops at 56 key bytes; up to 72 are
 * accepted because OpenSSL's library uses that many.
 *
 * <p><b>Attacks.</b> None is practical on all 16 rounds, though short keys can be searched and rare
 * weak keys, which repeat an S-box entry, can be recognised. The 64-bit blocks collide and leak
 * plaintext as the data under one key nears 32 GiB (Sweet32).
 *
 * <p><b>Timing.</b> Not constant-time: every round indexes tables by secret values. Setting a key
 * costs 521 encryptions.
 */
public final class Blowfish {
  public static final List<Algorithm> ALGORITHMS =
      List.of(
          Algorithm.builder("Blowfish", 8, Lengths.range(1, 72).withDefault(16), Status.LEGACY)
              .kernels(
                  KernelList.of(BlowfishScalar::new, FeistelRows.BATCH_BYTES)
                      .with(Backend.ROWS, 448, BlowfishRows::new)));

  private Blowfish() {}
}
