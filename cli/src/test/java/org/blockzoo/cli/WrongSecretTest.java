package org.blockzoo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import org.blockzoo.cli.recipe.Headers;
import org.junit.jupiter.api.Test;

/**
 * {@code recover} under seeded wrong secrets. {@code -Dblockzoo.test.tries=2000} runs the long
 * form.
 */
class WrongSecretTest extends Recovery {
  private static final int TRIES = Integer.getInteger("blockzoo.test.tries", 8);
  private static final List<String> KINDS =
      List.of("short", "block", "repeats", "rows", "salted", "plain", "zeros", "filled");

  /** Repeats, a shared keystream and data that was never encrypted all give chance extra tries. */
  @Test
  void neverSucceeds() throws Exception {
    for (int seed = Integer.getInteger("blockzoo.test.seed", 0), end = seed + TRIES;
        seed < end;
        seed++) {
      Random random = new Random(new SplittableRandom(seed).nextLong());
      write("in", input(KINDS.get(seed % KINDS.size()), random));
      write("wrong", HexFormat.of().toHexDigits(random.nextLong()).repeat(1 + random.nextInt(3)));
      // One count stands for all, which take time and give chance nothing new.
      String report = assertUndecided("--key-file ~wrong" + (seed % 50 == 0 ? "" : " --iter 2"));
      assertFalse(report.contains("The secret fits"), "Seed " + seed + ": " + report);
    }
  }

  private byte[] input(String kind, Random random) throws Exception {
    byte[] letter = LETTER.getBytes(UTF_8);
    StringBuilder rows = new StringBuilder();
    for (int i = 0; i < 50; i++) {
      byte[] row =
          Peer.encrypt("DESede/OFB/NoPadding", RAW_KEY, new byte[8], ("70" + i).getBytes(UTF_8));
      rows.append(HexFormat.of().formatHex(row)).append('\n');
    }
    return switch (kind) {
      case "short" ->
          Peer.encrypt(
              "CAST5/CFB/NoPadding",
              RAW_KEY,
              new byte[8],
              Arrays.copyOf(letter, 3 + random.nextInt(60)));
      case "block" ->
          Peer.encrypt(
              "AES/ECB/PKCS5Padding", RAW_KEY, new byte[0], Plaintexts.DIGITS.make(random));
      case "repeats" -> Peer.encrypt("CAST5/ECB/NoPadding", RAW_KEY, new byte[0], new byte[4096]);
      case "rows" -> rows.toString().getBytes(UTF_8);
      case "salted" -> Headers.join("Salted__".getBytes(UTF_8), Samples.randomBytes(72));
      case "plain" -> letter;
      case "filled" -> Arrays.copyOf(Samples.randomBytes(400), 512);
      default -> new byte[64];
    };
  }
}
