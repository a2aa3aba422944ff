package org.blockzoo.cipher.magma;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.security.InvalidKeyException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.blockzoo.core.Algorithm;
import org.blockzoo.core.Backend;
import org.blockzoo.core.Kernels;
import org.blockzoo.core.Lengths;
import org.blockzoo.core.MacChain;
import org.blockzoo.core.Status;
import org.blockzoo.kernel.FeistelRows;
import org.blockzoo.kernel.KernelList;

/**
 * GOST 28147-89 (RFC 5830), which has the rounds of {@link Magma} and a choice of S-boxes. Each set
 * is an algorithm of its own: the test set of GOST R 34.11-94, which is Bouncy Castle's default,
 * the four CryptoPro sets of RFC 4357, and set Z, which is Magma's.
 *
 * <p><b>Byte order.</b> Key words and block halves are little-endian, and the first four bytes of a
 * block enter the first round's function.
 *
 * <p><b>Attacks.</b> As for Magma: published attacks beat exhaustive search but are far from
 * practical, and 64-bit blocks collide as the data under one key nears 32 GiB.
 *
 * <p><b>Timing.</b> Not constant-time: the rounds index tables by secret values.
 */
public final class Gost28147 {
  private static final SBoxes TEST_BOXES =
      new SBoxes(
          0x4a92d80e6b1c7f53L,
          0xeb4c6dfa23810759L,
          0x581da342efc7609bL,
          0x7da1089fe46cb253L,
          0x6c715fd84a9e03b2L,
          0x4ba0721d36859cfeL,
          0xdb413f590ae7682cL,
          0x1fd057a4923e6b8cL);
  private static final SBoxes A_BOXES =
      new SBoxes(
          0x96328b17a4efc0d5L,
          0x37e98af0526cb4d1L,
          0xe462b3d8cf5a0719L,
          0xe7acd13902b4f856L,
          0xb5198df0e423c7a6L,
          0x3adc120b75948fe6L,
          0x1d297a608c45f3beL,
          0xbaf50ce8623917d4L);
  private static final SBoxes B_BOXES =
      new SBoxes(
          0x84b135092eacd67fL,
          0x012a4d5c973fb86eL,
          0xec0a92db758f3614L,
          0x750db6123acf4e98L,
          0x27cf95ab140d68e3L,
          0x83264debc17fa095L,
          0x52ab91c374d06f8eL,
          0x04be8371a296fd5cL);
  private static final SBoxes C_BOXES =
      new SBoxes(
          0x1bc29d0f458ea763L,
          0x017db4528efc9a63L,
          0x825049fa37cd6e1bL,
          0x36015da8b297efc4L,
          0x8db0451293ce6fa7L,
          0xc9b18e247365a0fdL,
          0xa968de20f35b41c7L,
          0x7405a2fec61bd938L);
  private static final SBoxes D_BOXES =
      new SBoxes(
          0xfc2a645079ed1b83L,
          0xb634cfe27d805a91L,
          0x1cb0fe65ad489372L,
          0x15eca70d62b493f8L,
          0x0c89d2ab73654ef1L,
          0x80f325eb1a47c9d6L,
          0x306f1e92d8c4ba57L,
          0x1a68fb04c3597d2eL);

  public static final Algorithm TEST =
      describe("GOST28147").aliases("GOST-28147", "GOST").kernels(byTables(TEST_BOXES));
  public static final Algorithm CRYPTO_PRO_A =
      describe("GOST28147-CryptoPro-A").kernels(byTables(A_BOXES));
  public static final Algorithm CRYPTO_PRO_B =
      describe("GOST28147-CryptoPro-B").kernels(byTables(B_BOXES));
  public static final Algorithm CRYPTO_PRO_C =
      describe("GOST28147-CryptoPro-C").kernels(byTables(C_BOXES));
  public static final Algorithm CRYPTO_PRO_D =
      describe("GOST28147-CryptoPro-D").kernels(byTables(D_BOXES));
  public static final Algorithm Z = describe("GOST28147-Z").kernels(Magma.kernels(LITTLE_ENDIAN));

  public static final List<Algorithm> ALGORITHMS =
      List.of(TEST, CRYPTO_PRO_A, CRYPTO_PRO_B, CRYPTO_PRO_C, CRYPTO_PRO_D, Z);

  private static final Map<String, SBoxes> BOXES_BY_NAME =
      Map.of(
          TEST.name(), TEST_BOXES,
          CRYPTO_PRO_A.name(), A_BOXES,
          CRYPTO_PRO_B.name(), B_BOXES,
          CRYPTO_PRO_C.name(), C_BOXES,
          CRYPTO_PRO_D.name(), D_BOXES,
          Z.name(), Magma.S_BOXES);

  private Gost28147() {}

  /** The MAC's rounds under the S-boxes of one of {@link #ALGORITHMS}. It is cheap to make. */
  public static MacChain macChain(Algorithm variant, byte[] key) throws InvalidKeyException {
    variant.checkKey(key);
    return new MagmaScalar(boxesOf(variant), LITTLE_ENDIAN, key);
  }

  /** Finds the variant whose S-boxes are these 8 rows of 16 entries, the lowest box first. */
  public static Optional<Algorithm> withBoxes(byte[] table) {
    return ALGORITHMS.stream()
        .filter(variant -> Arrays.equals(table, boxesOf(variant).entries()))
        .findFirst();
  }

  private static SBoxes boxesOf(Algorithm variant) {
    SBoxes boxes = BOXES_BY_NAME.get(variant.name());
    if (boxes == null) {
      throw new IllegalArgumentException(variant + " is not a form of GOST 28147-89");
    }
    return boxes;
  }

  private static Algorithm.Builder describe(String name) {
    return Algorithm.builder(name, MagmaScalar.BLOCK_BYTES, Lengths.of(32), Status.LEGACY);
  }

  private static Kernels byTables(SBoxes boxes) {
    return KernelList.of(key -> new MagmaScalar(boxes, LITTLE_ENDIAN, key), FeistelRows.BATCH_BYTES)
        .with(Backend.ROWS, 1024, keys -> new MagmaRows(keys, boxes));
  }
}
