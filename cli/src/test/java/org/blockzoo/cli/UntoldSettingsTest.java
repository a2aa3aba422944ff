package org.blockzoo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.EnumMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import org.blockzoo.cli.recipe.Headers;
import org.junit.jupiter.api.Test;

/**
 * {@code recover} on seeded data whose IV, padding or ending it was not told. Bouncy Castle
 * encrypts, and the paddings are written here. {@code -Dblockzoo.test.cases=2000} runs the long
 * form.
 */
class UntoldSettingsTest extends Recovery {
  private static final int CASES = Integer.getInteger("blockzoo.test.cases", 20);
  private static final List<String> CIPHERS =
      List.of("DES:8", "DESede:24", "Blowfish:16", "CAST5:16", "AES:16", "AES:32");
  private static final List<String> MODES =
      List.of("CBC", "CBC", "CBC", "CBC", "ECB", "ECB", "CFB", "CFB8", "OFB", "CTR");
  private static final List<String> IVS =
      List.of("random", "each random", "small", "little-endian", "text", "zeros", "key", "prefix");
  private static final List<String> PADDINGS =
      List.of(
          "PKCS5",
          "PKCS5",
          "PKCS5",
          "zeros",
          "more zeros",
          "spaces",
          "X923",
          "ISO10126",
          "ISO7816",
          "16",
          "{",
          "none");
  private static final List<String> TEXT_IVS =
      List.of("01234567", "12345679", "87654321", "00000000", "abcdefgh");

  @Test
  void neverGivesWrongBytesWithSuccess() throws Exception {
    Map<Opens, Integer> counts = new EnumMap<>(Opens.class);
    List<String> wrong = new ArrayList<>();
    for (int seed = Integer.getInteger("blockzoo.test.seed", 0), end = seed + CASES;
        seed < end;
        seed++) {
      Case made = new Case(new Random(new SplittableRandom(seed).nextLong()));
      Opens opens = tryToRecover(made.write(), made.options());
      counts.merge(opens, 1, Integer::sum);
      if (opens == Opens.WRONGLY) {
        wrong.add(seed + ": " + made);
      }
      if (Boolean.getBoolean("blockzoo.test.verbose")) {
        System.out.println(opens + " " + seed + ": " + made);
      }
    }
    System.out.println("Of " + CASES + " cases with settings that were not told: " + counts);
    assertEquals(List.of(), wrong);
    assertTrue(
        counts.getOrDefault(Opens.AT_ONCE, 0) > CASES / 4,
        "Safety must not come from refusing: " + counts);
  }

  private final class Case {
    private final Random random;
    private final String cipher;
    private final String mode;
    private final String ivKind;
    private final String padding;
    private final Plaintexts content;
    private final int rows;
    private final boolean isIvTold;
    private final int blockBytes;
    private final byte[] key;
    private final byte[] iv;

    Case(Random random) {
      this.random = random;
      String[] cipherAndKey = pick(CIPHERS).split(":", -1);
      cipher = cipherAndKey[0];
      blockBytes = cipher.equals("AES") ? 16 : 8;
      key = randomBytes(Integer.parseInt(cipherAndKey[1]));
      mode = pick(MODES);
      ivKind = mode.equals("ECB") ? "no" : pick(IVS);
      content = pick(List.of(Plaintexts.values()));
      rows = content.isText() && random.nextInt(3) == 0 ? 5 + random.nextInt(60) : 0;
      boolean needsPadding = mode.equals("ECB") || mode.equals("CBC");
      padding = needsPadding || random.nextInt(4) == 0 ? pick(PADDINGS) : "stream";
      iv = newIv();
      isIvTold = List.of("random", "small", "text").contains(ivKind) && random.nextBoolean();
    }

    /** Writes the key and the input, and returns the plaintext. */
    byte[] write() throws Exception {
      UntoldSettingsTest.this.write("key", HexFormat.of().formatHex(key));
      ByteArrayOutputStream plain = new ByteArrayOutputStream();
      ByteArrayOutputStream file = new ByteArrayOutputStream();
      for (int row = 0; row < Math.max(1, rows); row++) {
        byte[] value = content.make(random);
        if (rows > 0) {
          value = new String(value, UTF_8).replace("\n", "").getBytes(UTF_8);
        }
        if (padding.equals("none")) {
          value = content.isText() ? fill(value, ' ', false) : value;
        }
        byte[] own =
            ivKind.equals("each random") || ivKind.equals("prefix") ? randomBytes(blockBytes) : iv;
        boolean steals =
            padding.equals("none") && value.length % blockBytes != 0 && mode.matches("CBC|ECB");
        byte[] message =
            Peer.encrypt(
                cipher + "/" + mode + (steals ? "/withCTS" : "/NoPadding"), key, own, pad(value));
        message = ivKind.equals("prefix") ? Headers.join(own, message) : message;
        plain.writeBytes(rows > 0 ? Headers.join(value, new byte[] {'\n'}) : value);
        file.writeBytes(
            rows > 0
                ? (Base64.getEncoder().encodeToString(message) + "\n").getBytes(UTF_8)
                : message);
      }
      UntoldSettingsTest.this.write("in", file.toByteArray());
      return plain.toByteArray();
    }

    String options() {
      return "--key-file ~key" + (isIvTold ? ivOption(iv) : "");
    }

    private byte[] newIv() {
      ByteBuffer small = ByteBuffer.allocate(blockBytes);
      int number = 1 + random.nextInt(random.nextBoolean() ? 9 : 2000);
      return switch (ivKind) {
        case "no" -> new byte[0];
        case "small" -> small.putInt(blockBytes - Integer.BYTES, number).array();
        case "little-endian" -> small.order(ByteOrder.LITTLE_ENDIAN).putInt(number).array();
        case "text" -> pick(TEXT_IVS).repeat(blockBytes / 8).getBytes(UTF_8);
        case "zeros" -> small.array();
        case "key" -> Arrays.copyOf(key, blockBytes);
        default -> randomBytes(blockBytes);
      };
    }

    private byte[] pad(byte[] value) {
      int unit = padding.equals("16") ? 16 : blockBytes;
      byte[] tail = new byte[unit - value.length % unit];
      switch (padding) {
        case "PKCS5", "16" -> Arrays.fill(tail, (byte) tail.length);
        case "ISO10126" -> random.nextBytes(tail);
        case "ISO7816" -> tail[0] = (byte) 0x80;
        case "zeros", "more zeros" -> {
          return fill(value, 0, padding.equals("more zeros"));
        }
        case "spaces", "{" -> {
          return fill(value, padding.equals("{") ? '{' : ' ', padding.equals("{"));
        }
        case "X923" -> {}
        default -> {
          return value;
        }
      }
      if (padding.equals("X923") || padding.equals("ISO10126")) {
        tail[tail.length - 1] = (byte) tail.length;
      }
      return Headers.join(value, tail);
    }

    private byte[] fill(byte[] value, int filler, boolean always) {
      byte[] tail =
          new byte
              [always
                  ? blockBytes - value.length % blockBytes
                  : Math.floorMod(-value.length, blockBytes)];
      Arrays.fill(tail, (byte) filler);
      return Headers.join(value, tail);
    }

    private byte[] randomBytes(int length) {
      byte[] bytes = new byte[length];
      random.nextBytes(bytes);
      return bytes;
    }

    private <T> T pick(List<T> choices) {
      return choices.get(random.nextInt(choices.size()));
    }

    @Override
    public String toString() {
      return "%s/%s, %s IV%s, padding %s, %s, %d rows"
          .formatted(cipher, mode, ivKind, isIvTold ? " (told)" : "", padding, content, rows);
    }
  }
}
