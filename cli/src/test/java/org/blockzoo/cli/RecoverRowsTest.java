package org.blockzoo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code recover} on one value a line. */
class RecoverRowsTest extends Recovery {
  private static final String KEY_FILE = "--key-file ~key";
  private static final byte[] IV = Samples.randomBytes(8);

  @ParameterizedTest
  @CsvSource({
    "CAST5/ECB/PKCS5Padding, 0",
    "CAST5/CBC/ZeroBytePadding, 8",
    "CAST5/OFB/NoPadding, 8"
  })
  void readsATableOfValues(String transformation, int ivBytes) throws Exception {
    List<String> values =
        List.of("ada@example.org", "", "grace.hopper@example.org", "Zo\u00eb", "al");
    byte[] iv = Arrays.copyOf(IV, ivBytes);
    write("in", table(transformation, iv, values).replace("\n", "\r\n"));
    assertRecovers(String.join("\n", values) + "\n", KEY_FILE + (ivBytes > 0 ? ivOption(iv) : ""));
  }

  /** The heading is good Base64, and a stream mode decrypts anything. */
  @ParameterizedTest
  @ValueSource(strings = {"password\n", "Customers, March 2014\n\ne_mail\n"})
  void copiesAHeading(String heading) throws Exception {
    List<String> values =
        IntStream.range(0, 9).mapToObj(i -> "customer" + i + "@example.org").toList();
    write("in", heading + table("CAST5/OFB/NoPadding", IV, values));
    assertRecovers(heading + String.join("\n", values) + "\n", KEY_FILE + ivOption(IV));
  }

  /** In ECB, each line can be decrypted by itself, and the rows can be joined. */
  @ParameterizedTest
  @CsvSource({"64, ZeroBytePadding", "32, PKCS5Padding", "60, PKCS5Padding"})
  void readsAWrappedText(int width, String padding) throws Exception {
    String text = "The quick brown fox jumps over the lazy dog. ".repeat(4) + "End";
    String hex =
        HexFormat.of()
            .formatHex(
                Peer.encrypt(
                    "Blowfish/ECB/" + padding, RAW_KEY, new byte[0], text.getBytes(UTF_8)));
    write("in", hex.replaceAll(".{" + width + "}", "$0\n"));
    assertRecovers(text, KEY_FILE);
  }

  @Test
  void readsRowsOfOneWidth() throws Exception {
    List<String> values = IntStream.range(100, 300).mapToObj(i -> "Account " + i).toList();
    String expected = String.join("\n", values) + "\n";
    write("in", table("Blowfish/ECB/ZeroBytePadding", new byte[0], values));
    assertRecovers(expected, KEY_FILE);
    write(
        "in",
        run(
                "encrypt --raw Blowfish/ECB/SpacePadding --hex --lines " + KEY_FILE,
                expected.getBytes(UTF_8))
            .stdout());
    assertEquals(Opens.BY_FIRST_COMMAND, tryToRecover(expected.getBytes(UTF_8), KEY_FILE));
  }

  @Test
  void fullRowsWithoutPaddingMightBeOneText() throws Exception {
    List<String> values =
        IntStream.range(100, 120)
            .mapToObj(i -> "4111 1111 %d 19a".formatted(i).substring(1))
            .toList();
    write(
        "in",
        run(
                "encrypt --raw Blowfish/ECB/NoPadding --hex --lines " + KEY_FILE,
                String.join("\n", values).getBytes(UTF_8))
            .stdout());
    assertTrue(assertUndecided(KEY_FILE).contains("rows of one width or one wrapped text"));
  }

  private static String table(String transformation, byte[] iv, List<String> values)
      throws GeneralSecurityException {
    StringBuilder table = new StringBuilder();
    for (String value : values) {
      byte[] row = Peer.encrypt(transformation, RAW_KEY, iv, value.getBytes(UTF_8));
      table.append(value.isEmpty() ? "" : Base64.getEncoder().encodeToString(row)).append('\n');
    }
    return table.toString();
  }
}
