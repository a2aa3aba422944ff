package org.blockzoo.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.blockzoo.cli.error.ExitCode.DAMAGED;
import static org.blockzoo.cli.error.ExitCode.USAGE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.blockzoo.cli.recipe.Headers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code recover} opens, and what it must leave undecided. Bouncy Castle writes the data. */
class RecoverTest extends Recovery {
  private static final String KEY_FILE = "--key-file ~key";
  private static final String CBC = "CAST5/CBC/PKCS5Padding";
  private static final byte[] IV = Samples.randomBytes(8);
  private static final byte[] NO_IV = {};

  @ParameterizedTest
  @CsvSource({
    "UTF-8, \u0412\u0441\u0442\u0440\u0435\u0447\u0430 \u0432 \u0441\u0440\u0435\u0434\u0443 \u0443\u0442\u0440\u043e\u043c",
    "windows-1251, \u0412\u0441\u0442\u0440\u0435\u0447\u0430 \u0432 \u0441\u0440\u0435\u0434\u0443 \u0443\u0442\u0440\u043e\u043c \u0443 \u0432\u0445\u043e\u0434\u0430 \u0432 \u0442\u0435\u0430\u0442\u0440",
    "UTF-8, \u4f1a\u8bae\u6539\u5230\u661f\u671f\u4e09\u4e0a\u5348\u5341\u70b9\u4e3e\u884c",
    "UTF-16LE, Meet on Wednesday"
  })
  void readsTextInAnyScriptAndLeavesItsOwnZeros(String charset, String text) throws Exception {
    byte[] plaintext = text.getBytes(Charset.forName(charset));
    encrypt("IDEA/CBC/ZeroBytePadding", IV, plaintext);
    assertRecovers(plaintext, KEY_FILE + ivOption(IV));
  }

  /** gzip and zip end in zeros of their own, and CFB, OFB and CTR agree on the first block. */
  @ParameterizedTest
  @CsvSource({
    "gzip, Blowfish/CBC/ZeroBytePadding",
    "zip, Blowfish/CBC/ZeroBytePadding",
    "gzip, CAST5/OFB/NoPadding",
    "zip, CAST5/CFB/PKCS5Padding",
    "PNG, IDEA/CTR/NoPadding",
    "PNG, DESede/CBC/ISO10126Padding",
    "PDF, Blowfish/CFB8/NoPadding",
    "PDF, DESede/CBC/ISO7816-4Padding"
  })
  void readsCommonFilesExactlyWithAnIvOfZeros(String type, String transformation) throws Exception {
    byte[] file = file(type, 3001);
    encrypt(transformation, new byte[8], file);
    // No checksum covers the first block of the others, so in CBC a small IV would go unseen.
    boolean isSettled = type.equals("PNG") || !transformation.matches(".*(CBC|CFB8).*");
    assertEquals(isSettled ? Opens.AT_ONCE : Opens.BY_FIRST_COMMAND, tryToRecover(file, KEY_FILE));
    assertSays(
        assertRecovers(file, KEY_FILE + ivOption(new byte[8])).text(),
        "Content: " + type + " data");
  }

  /** Plain CTR gives the same first 4,096 bytes. */
  @ParameterizedTest
  @ValueSource(strings = {"text", "gzip"})
  void tellsModesApartThatPartLate(String type) throws Exception {
    byte[] key = Samples.randomBytes(32);
    byte[] file = type.equals("text") ? LETTER.repeat(70).getBytes(UTF_8) : file(type, 9000);
    write("key", HexFormat.of().formatHex(key));
    write("in", Peer.encryptWithShortCounter(key, IV, file));
    assertSays(command(assertRecovers(file, KEY_FILE + ivOption(IV))), "--short-counter");
  }

  @ParameterizedTest
  @ValueSource(strings = {"binary", "hex", "wrapped", "unpadded"})
  void findsThePaddingOfALongFileFromItsEnd(String layout) throws Exception {
    byte[] text = LETTER.repeat(18_001).getBytes(UTF_8);
    byte[] binary = Peer.encrypt("Blowfish/CBC/ISO7816-4Padding", RAW_KEY, IV, text);
    write(
        "in",
        switch (layout) {
          case "hex" -> (HexFormat.of().formatHex(binary) + "\n").getBytes(US_ASCII);
          case "wrapped" -> Base64.getMimeEncoder().encode(binary);
          case "unpadded" -> Base64.getUrlEncoder().withoutPadding().encode(binary);
          default -> binary;
        });
    assertSays(command(assertRecovers(text, KEY_FILE + ivOption(IV))), "ISO7816-4Padding");
    run("recover " + KEY_FILE, bytes("in")).fails(USAGE, "at most 1 MiB from a pipe");
  }

  @Test
  void aKeyThatServesAsTheIvIsNotShown() throws Exception {
    encrypt(CBC, Arrays.copyOf(RAW_KEY, 8), LETTER.getBytes(UTF_8));
    assertSays(assertUndecided(KEY_FILE), "The first 8 bytes rest on the guess --iv key");
    Result report = assertRecovers(LETTER, KEY_FILE + " --iv key");
    assertFalse(report.text().contains(HexFormat.of().formatHex(RAW_KEY, 0, 4)), report.text());
  }

  /** Nothing tells this from an IV in front of a text that is a block shorter. */
  @Test
  void anUnknownIvLooksLikeOneInFront() throws Exception {
    encrypt(CBC, IV, LETTER.getBytes(UTF_8));
    assertSays(assertUndecided(KEY_FILE), "If the IV was kept elsewhere");
    assertUndecided(KEY_FILE + " --expect Dear");
    encrypt(CBC, IV, "{\"id\":1}{\"id\":2}{\"id\":3}{\"id\":4}".getBytes(UTF_8));
    assertUndecided(KEY_FILE + " --expect {\"id\":");
    write("in", Headers.join(IV, Peer.encrypt(CBC, RAW_KEY, IV, LETTER.getBytes(UTF_8))));
    assertRecovers(LETTER, KEY_FILE + " --expect Dear");
    assertRecovers(LETTER, KEY_FILE + " --iv prefix");
  }

  @Test
  void aWrongIvIsNamedAndNothingIsWritten() throws Exception {
    encrypt(CBC, IV, LETTER.getBytes(UTF_8));
    String report = assertUndecided(KEY_FILE + " --iv 0011223344556677");
    assertSays(report, "with a garbled start", "the IV, which may be wrong");
    assertFalse(report.contains("lanterns"), report);
    assertSays(assertUndecided(KEY_FILE + " --iv 0011223344556677 --preview"), "lanterns");
  }

  /** Under the IV 0102030405060708, these digits are other digits. */
  @Test
  void twoReadableTextsNeedTheExpectedOne() throws Exception {
    String digits = "4111111141111111411";
    encrypt(CBC, HexFormat.of().parseHex("0102030405060708"), digits.getBytes(UTF_8));
    assertSays(assertUndecided(KEY_FILE), "rest on the guess", "--iv 0102030405060708");
    assertUndecided(KEY_FILE + " --expect 4111");
    assertRecovers(digits, KEY_FILE + " --expect 41111111");
  }

  @Test
  void randomContentNeedsAnExpectedText() throws Exception {
    byte[] data = ByteBuffer.wrap(Samples.randomBytes(99)).put("ACME-KEY".getBytes(UTF_8)).array();
    encrypt("Blowfish/CFB8/NoPadding", IV, data);
    assertSays(assertUndecided(KEY_FILE + ivOption(IV)), "--expect");
    assertRecovers(data, KEY_FILE + ivOption(IV) + " --expect ACME-KEY");
  }

  @Test
  void aPasswordMayBeAKeyAndMayComeFromThePrompt() throws Exception {
    write(
        "in",
        Peer.encrypt(
            "Blowfish/ECB/PKCS5Padding", PASSWORD.getBytes(UTF_8), NO_IV, LETTER.getBytes(UTF_8)));
    typed.addAll(List.of(PASSWORD, PASSWORD));
    assertSays(command(assertRecovers(LETTER, "")), "--key-format text");
    assertEquals(2, prompts.size(), "Once to recover, and once for the printed command");
  }

  @Test
  void anUnusualCountOfIterationsCanBeGiven() throws IOException {
    String options = " --password-file ~password --iter 77";
    write("in", run("encrypt --openssl bf" + options, LETTER.getBytes(UTF_8)).stdout());
    assertSays(assertUndecided("--password-file ~password"), "--iter");
    assertRecovers(LETTER, options);
  }

  @Test
  void namesWhatIsWrongWithItsInput() throws IOException {
    String command = "recover " + KEY_FILE;
    run(command).fails(DAMAGED, "empty");
    run(command, run("encrypt --password-file ~password").stdout())
        .fails(DAMAGED, "a Blockzoo file");
    write("in", "U2FsdGVkX1+AAAAAAAAAAAAA*AAAAAAAAAAAAAAAAAAAA");
    assertSays(assertUndecided(KEY_FILE), "the Base64 text is damaged");
    run(command + " -f -o ~in ~in").fails(USAGE, "same file");
    run(command + " -o ~password ~in").fails(USAGE, "already exists");
    write("key", "\r\n");
    run(command + " ~in").fails(USAGE, "is empty");
  }

  @Test
  void theReportMakesWayForThePlaintextAndQuotesNames() throws Exception {
    Path name =
        write(
            "it's $x",
            Peer.encrypt("IDEA/ECB/PKCS5Padding", RAW_KEY, NO_IV, LETTER.getBytes(UTF_8)));
    Result result =
        run(new byte[0], "recover", "--key-file", folder + "/key", "-o", "-", name.toString());
    assertEquals(LETTER, result.says("-o - '" + folder + "/it'\\''s $x'").succeeds().text());
  }

  @Test
  void aStrayWordIsNeverRepeated() throws IOException {
    write("in", Samples.randomBytes(16));
    for (String command :
        List.of(
            "recover ~in hunter2",
            "recover ~in --key-file hunter2",
            "recover ~in --iter hunter2",
            "keygen hunter2")) {
      Result result = run(command);
      assertNotEquals(0, result.exitCode());
      assertFalse(result.stderr().contains("hunter2"), result.stderr());
    }
  }

  @Test
  void randomContentThatItsPaddingProvesGetsACommandThatWorks() throws Exception {
    byte[] data = Samples.randomBytes(64);
    encrypt(CBC, IV, data);
    assertEquals(Opens.BY_FIRST_COMMAND, tryToRecover(data, KEY_FILE + ivOption(IV)));
    encrypt("CAST5/ECB/PKCS5Padding", NO_IV, data);
    assertSays(command(assertRecovers(data, KEY_FILE)), "--unchecked");
  }

  /** Without its magic, such a file is only noise or uneven bytes before a good padding. */
  @ParameterizedTest
  @EnumSource(names = {"GZIP", "ZIP", "JPEG"})
  void aWrongIvIsNoticedInAFileToo(Plaintexts kind) throws Exception {
    Random random = new Random(1);
    for (int i = 0; i < 3; i++) {
      encrypt(CBC, IV, kind.make(random));
      assertUndecided(KEY_FILE + " --iv " + HexFormat.of().toHexDigits(random.nextLong()));
    }
  }

  private static void assertSays(String report, String... phrases) {
    for (String phrase : phrases) {
      assertTrue(report.contains(phrase), () -> "Expected '" + phrase + "' in: " + report);
    }
  }

  /** A file whose content looks random, so that only its structure can speak for it. */
  private static byte[] file(String type, int contentBytes) throws IOException {
    byte[] content = Samples.randomBytes(contentBytes);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    switch (type) {
      case "gzip" -> {
        try (OutputStream gzip = new GZIPOutputStream(file)) {
          gzip.write(content);
        }
      }
      case "zip" -> {
        try (ZipOutputStream zip = new ZipOutputStream(file)) {
          ZipEntry entry = new ZipEntry("a");
          entry.setTimeLocal(LocalDateTime.of(2001, 2, 3, 4, 5));
          zip.putNextEntry(entry);
          zip.write(content);
        }
      }
      case "PNG" -> {
        file.write(HexFormat.of().parseHex("89504e470d0a1a0a"));
        file.write(pngChunk("IDAT", content));
        file.write(pngChunk("IEND", new byte[0]));
      }
      default -> {
        file.write(("%PDF-1.4\n" + LETTER.repeat(200)).getBytes(US_ASCII));
        file.write("\n%%EOF\n".getBytes(US_ASCII));
      }
    }
    return file.toByteArray();
  }

  private static byte[] pngChunk(String type, byte[] content) {
    ByteBuffer chunk = ByteBuffer.allocate(content.length + 12);
    chunk.putInt(content.length).put(type.getBytes(US_ASCII)).put(content);
    CRC32 crc = new CRC32();
    crc.update(chunk.array(), 4, content.length + 4);
    return chunk.putInt((int) crc.getValue()).array();
  }
}
