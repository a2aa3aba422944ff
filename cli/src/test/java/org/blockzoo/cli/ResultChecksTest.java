package org.blockzoo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.blockzoo.cli.error.ExitCode.DAMAGED;
import static org.blockzoo.cli.error.ExitCode.USAGE;
import static org.blockzoo.cli.error.ExitCode.WRONG_SECRET;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.blockzoo.cli.recipe.Headers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code decrypt} and {@code encrypt} refuse, because it cannot be what the user wants. */
class ResultChecksTest extends Recovery {
  private static final byte[] IV = Samples.randomBytes(8);
  private static final String CBC = " --key-file ~key -o - ~in --raw CAST5/CBC/";

  @ParameterizedTest
  @ValueSource(
      strings = {"bf-cfb", "des-ede3-ofb", "aes-256-ctr", "bf-ecb --padding McryptPadding"})
  void refusesNoise(String cipher) throws IOException {
    String options = " --openssl " + cipher + " --password-env P";
    environment.put("P", "right");
    byte[] file = run("encrypt" + options, "ten bytes.".repeat(40).getBytes(UTF_8)).stdout();
    run("decrypt --md md5 -o ~out" + options, file).fails(WRONG_SECRET, "the result is noise");
    for (int i = 0; i < 100; i++) {
      environment.put("P", "wrong " + i);
      run("decrypt -q --salt 0001020304050607 -o ~out" + options, Samples.randomBytes(48 + 8 * i))
          .fails(WRONG_SECRET, "the password");
    }
    assertEquals(List.of(), files());
    assertTrue(run("decrypt --unchecked" + options, file).succeeds().stdout().length > 390);
  }

  @Test
  void namesASpaceAfterThePasswordEvenIfQuiet() throws IOException {
    byte[] file =
        run("encrypt --openssl bf-cfb --password-file ~password", LETTER.getBytes(UTF_8)).stdout();
    write("password", PASSWORD + " \n");
    run("decrypt -q --openssl bf-cfb --password-file ~password", file)
        .fails(WRONG_SECRET, "noise")
        .says("ends with white space");
  }

  @Test
  void refusesTextThatTurnsToNoiseWhereTwoModesPart() throws Exception {
    write("key", KEY);
    byte[] key = HexFormat.of().parseHex(KEY);
    byte[] text = LETTER.repeat(200).getBytes(UTF_8);
    String command = "decrypt -q --key-file ~key --raw Kuznyechik/CTR/NoPadding" + ivOption(IV);
    byte[] file = Peer.encryptWithShortCounter(key, IV, text);
    assertEquals("", run(command, file).fails(WRONG_SECRET, "noise after 4096 bytes").text());
    assertArrayEquals(text, run(command + " --short-counter", file).succeeds().stdout());

    // A script with a payload is no such case.
    byte[] script = Headers.join(Arrays.copyOf(text, 4120), Samples.randomBytes(5000));
    file = Peer.encrypt("GOST3412-2015/CTR/NoPadding", key, IV, script);
    assertArrayEquals(script, run(command, file).succeeds().stdout());
  }

  @Test
  void refusesTextThatIsReadAsBinary() {
    run(
            "decrypt -q --key-file ~key --raw Blowfish/OFB/NoPadding --iv key",
            "bm90IGRlY29kZWQgZmlyc3Q=".getBytes(UTF_8))
        .fails(WRONG_SECRET, "looks like --hex or --base64");
  }

  @ParameterizedTest
  @EnumSource(names = {"PROSE", "JSON", "GZIP", "ZIP", "JPEG"})
  void refusesAGarbledFirstBlock(Plaintexts kind) throws Exception {
    Random random = new Random(kind.name().hashCode());
    int refused = 0;
    for (int i = 0; i < 40; i++) {
      byte[] plaintext =
          Headers.join(kind.make(random), kind.isText() ? LETTER.getBytes(UTF_8) : new byte[0]);
      encrypt("CAST5/CBC/PKCS5Padding", IV, plaintext);
      assertArrayEquals(
          plaintext, run("decrypt" + CBC + "PKCS5Padding" + ivOption(IV)).succeeds().stdout());
      Result wrong =
          run(
              "decrypt"
                  + CBC
                  + "PKCS5Padding --iv "
                  + HexFormat.of().toHexDigits(random.nextLong()));
      refused += wrong.exitCode() == 3 && wrong.stdout().length == 0 ? 1 : 0;
    }
    // A random block looks like a header more often than like text.
    assertTrue(refused >= (kind.isText() ? 40 : 34), "Refused " + refused);
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8, \u0412\u0441\u0442\u0440\u0435\u0447\u0430 \u0432 \u0441\u0440\u0435\u0434\u0443 \u0443\u0442\u0440\u043e\u043c",
    "KOI8-R, \u0412\u0441\u0442\u0440\u0435\u0447\u0430 \u0432 \u0441\u0440\u0435\u0434\u0443 \u0443\u0442\u0440\u043e\u043c \u0443 \u0432\u0445\u043e\u0434\u0430 \u0432 \u0442\u0435\u0430\u0442\u0440",
    "IBM866, \u0412\u0441\u0442\u0440\u0435\u0447\u0430 \u0432 \u0441\u0440\u0435\u0434\u0443 \u0443\u0442\u0440\u043e\u043c \u0443 \u0432\u0445\u043e\u0434\u0430 \u0432 \u0442\u0435\u0430\u0442\u0440",
    "ISO-8859-1, Gr\u00f6\u00dfe: twelve brass hinges for the workshop",
    "GBK, \u4f1a\u8bae\u6539\u5230\u661f\u671f\u4e09\u4e0a\u5348\u5341\u70b9\u4e3e\u884c\uff0c\u8bf7\u5927\u5bb6\u51c6\u65f6\u53c2\u52a0\u3002",
    "UTF-16LE, \u4f1a\u8bae\u6539\u5230\u661f\u671f\u4e09\u4e0a\u5348\u5341\u70b9\u4e3e\u884c\uff0c\u8bf7\u5927\u5bb6\u51c6\u65f6\u53c2\u52a0\u3002",
    "Shift_JIS, \u4f1a\u8b70\u306f\u6c34\u66dc\u65e5\u306e\u5348\u524d\u5341\u6642\u306b\u5909\u66f4\u306b\u306a\u308a\u307e\u3057\u305f\u3002",
    "EUC-KR, \ud68c\uc758\ub294 \uc218\uc694\uc77c \uc624\uc804 \uc5f4 \uc2dc\ub85c \ubcc0\uacbd\ub418\uc5c8\uc2b5\ub2c8\ub2e4.",
    "UTF-16, Meet on Wednesday at ten",
    "IBM037, Meet on Wednesday at ten by the harbour gate"
  })
  void passesTextInAnyScript(String charset, String text) throws Exception {
    byte[] plaintext = text.getBytes(Charset.forName(charset));
    for (String padding : List.of("PKCS5Padding", "ZeroBytePadding")) {
      encrypt("CAST5/CBC/" + padding, IV, plaintext);
      assertArrayEquals(
          plaintext, run("decrypt" + CBC + padding + ivOption(IV)).succeeds().stdout());
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"GZIP", "ZIP", "JPEG"})
  void zeroPaddingSparesWhatAFileNeeds(Plaintexts kind) throws Exception {
    Random random = new Random(kind.name().hashCode());
    for (int i = 0; i < 30; i++) {
      byte[] file = kind.make(random);
      encrypt("CAST5/CBC/NoPadding", IV, Arrays.copyOf(file, (file.length + 7 + i % 2) / 8 * 8));
      assertArrayEquals(
          file, run("decrypt" + CBC + "McryptPadding" + ivOption(IV)).succeeds().stdout());
    }
  }

  /** Their structure is followed by skipping, and all that is skipped must still be written. */
  @ParameterizedTest
  @CsvSource({
    "Zstandard, 28b52ffd2005290000 6869210000",
    "gzip with an extra field, 1f8b08040000000000ff 0400 41420000 0300 00000000 00000000",
    "7-Zip, 377abcaf271c0004 00000000 0100000000000000 0200000000000000 00000000 410000",
    "bzip2, 425a6839 177245385090 00000000"
  })
  void zeroPaddingSparesTheZerosThatEnd(String type, String hex) throws Exception {
    byte[] file = HexFormat.of().parseHex(hex.replace(" ", ""));
    encrypt("CAST5/CBC/ZeroBytePadding", IV, file);
    assertArrayEquals(
        file, run("decrypt" + CBC + "McryptPadding" + ivOption(IV)).succeeds().stdout(), type);
  }

  @Test
  void aFileThatDoesNotShowItsEndNeedsItsLength() throws Exception {
    byte[] serialisedNumber = HexFormat.of().parseHex("aced0005770400000100");
    encrypt("CAST5/CBC/ZeroBytePadding", IV, serialisedNumber);
    String command = "decrypt" + CBC + "McryptPadding" + ivOption(IV);
    run(command).fails(DAMAGED, "give its length with --length");
    assertArrayEquals(serialisedNumber, run(command + " --length 10").succeeds().stdout());
  }

  @ParameterizedTest
  @CsvSource({"McryptPadding, 0", "ZeroBytePadding, 0", "SpacePadding, 32"})
  void encryptRefusesAPaddingThatWouldLoseTheEnd(String padding, byte last) throws IOException {
    String command = "encrypt --key-file ~key -o ~out --raw CAST5/ECB/" + padding;
    for (int length : List.of(1, 16, 70_000)) {
      byte[] data = Samples.randomBytes(length);
      data[length - 1] = last;
      run(command, data).fails(USAGE, "decryption would take away");
    }
    assertEquals(List.of(), files());
  }
}
