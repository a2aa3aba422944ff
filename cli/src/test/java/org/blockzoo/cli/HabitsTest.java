package org.blockzoo.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.blockzoo.cli.error.ExitCode.DAMAGED;
import static org.blockzoo.cli.error.ExitCode.USAGE;
import static org.blockzoo.cli.error.ExitCode.WRONG_SECRET;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blockzoo.cli.recipe.Headers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The files in src-test-vectors/habits and src-test-vectors/writers, which other programs wrote.
 */
class HabitsTest extends Recovery {
  static Stream<Path> folders() throws IOException {
    List<Path> folders = new ArrayList<>();
    for (String name : List.of("habits", "writers")) {
      try (Stream<Path> each = Files.list(Path.of("../src-test-vectors", name))) {
        each.filter(Files::isDirectory).sorted().forEach(folders::add);
      }
    }
    return folders.stream();
  }

  /** Where nothing is drawn, encrypting must give the other program's very bytes. */
  @ParameterizedTest
  @MethodSource("folders")
  void opensFromWhatItsOwnerKnowsAndCanBeWrittenAgain(Path source) throws IOException {
    byte[] plaintext = Files.readAllBytes(source.resolve("expected.txt"));
    Result report = run(new byte[0], recovering(source));
    assertArrayEquals(report.exitCode() == 0 ? plaintext : new byte[0], report.stdout());
    String command = commandIn(report.stderr()).orElseThrow().replace("'", "");
    String options = command.replaceFirst("^decrypt", "").replaceFirst(" -o .*", "");
    byte[] input = Files.readAllBytes(Path.of(command.substring(command.lastIndexOf(' ') + 1)));
    assertArrayEquals(plaintext, run("decrypt" + options, input).succeeds().stdout());

    byte[] written = run("encrypt --allow-broken" + options, plaintext).succeeds().stdout();
    assertArrayEquals(plaintext, run("decrypt" + options, written).succeeds().stdout());
    if (Arrays.equals(written, run("encrypt --allow-broken" + options, plaintext).stdout())
        && !options.contains("--bytea")) {
      assertEquals(digitsOf(input), digitsOf(written));
    }
  }

  @Test
  void opensThePublishedValueOfSqlServer2017() {
    // The example of the script ConvertFrom-SqlEncryptByPassphrase.ps1.
    String value =
        "0x0200000031D747C49DA6063CF28DF7EEC10A61517300AC7687E9E8DF65BD7E3E46565D974EF23614B935B31200B9FE0D2BF8A65F";
    environment.put("P", "passphrase");
    assertEquals(
        "Hello World!",
        run("recover --password-env P -o -", value.getBytes(UTF_8)).succeeds().text());
    run("decrypt --sqlserver DESede --hex --password-env P", value.getBytes(UTF_8))
        .fails(DAMAGED, "02000000 AES");
    environment.put("P", "other");
    run("decrypt --sqlserver AES --hex --password-env P", value.getBytes(UTF_8))
        .fails(WRONG_SECRET, "the password is wrong");
  }

  /** The answer is that of CryptDeriveKey's documented steps, done with the JDK's digest. */
  @Test
  void stretchesAHashAsWindowsDoes() throws Exception {
    byte[] hash =
        Arrays.copyOf(MessageDigest.getInstance("SHA-1").digest(PASSWORD.getBytes(UTF_16LE)), 64);
    ByteArrayOutputStream key = new ByteArrayOutputStream();
    for (int mask : List.of(0x36, 0x5c)) {
      MessageDigest sha1 = MessageDigest.getInstance("SHA-1");
      IntStream.range(0, 64).forEach(i -> sha1.update((byte) (hash[i] ^ mask)));
      key.writeBytes(sha1.digest());
    }
    write(
        "in",
        Peer.encrypt(
            "DESede/ECB/PKCS5Padding",
            Arrays.copyOf(key.toByteArray(), 24),
            new byte[0],
            LETTER.getBytes(UTF_8)));
    assertTrue(
        command(assertRecovers(LETTER, "--password-file ~password"))
            .contains("--kdf cryptderivekey --md sha1 --utf16-password"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "text:pier-no9",
        "base64:cGllci1ubzk=",
        "list:112,105,101,114,45,110,111,57",
        "706965722D6E6F39"
      })
  void anIvMayBeStatedInAnyNotation(String iv) throws Exception {
    encrypt("CAST5/CBC/PKCS5Padding", "pier-no9".getBytes(UTF_8), LETTER.getBytes(UTF_8));
    assertEquals(
        LETTER,
        run("decrypt --raw CAST5/CBC/PKCS5Padding --key-file ~key -o - ~in --iv " + iv)
            .succeeds()
            .text());
    assertTrue(
        command(assertRecovers(LETTER, "--key-file ~key --iv " + iv.replaceFirst("\\w+:", "")))
            .contains("--iv 706965722d6e6f39"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{ 115, 101, 99, 255 }",
        "private static final byte[] KEY = new byte[4] {\n  (byte) 0x73, 0x65, // first half\r\n 'c', -1,\n};",
        "Dim key() As Byte = {&H73, &H65, &H63, &HFF}",
        "key = bytes([115, 101, 99, 255])",
        "115 101 99 -1"
      })
  void aKeyMayBeCopiedFromSourceCode(String list) throws Exception {
    write("key", list);
    byte[] file =
        Peer.encrypt(
            "Blowfish/ECB/PKCS5Padding",
            HexFormat.of().parseHex("736563ff"),
            new byte[0],
            TEXT.getBytes(UTF_8));
    assertEquals(
        TEXT,
        run("decrypt --raw Blowfish/ECB/PKCS5Padding --key-format list --key-file ~key", file)
            .succeeds()
            .text());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--hex-number",
        "--numbers",
        "--bytea",
        "--hex --separator :",
        "--base64 --separator=--"
      })
  void aTableMayBeInAnyNotation(String notation) throws IOException {
    String values =
        IntStream.range(0, 40).mapToObj(i -> "customer" + i + "@example.org\n").collect(joining());
    String iv =
        notation.contains("separator") ? "CBC/PKCS5Padding --iv prefix " : "ECB/PKCS5Padding ";
    write(
        "in",
        run("encrypt --lines --key-file ~key --raw AES/" + iv + notation, values.getBytes(UTF_8))
            .succeeds()
            .stdout());
    assertTrue(command(assertRecovers(values, "--key-file ~key")).contains(notation));
  }

  @Test
  void aTagIsCheckedBeforeAnythingIsWritten() throws Exception {
    byte[] nonce = Samples.randomBytes(12);
    byte[] random = Samples.randomBytes(100_000);
    byte[] file = Headers.join(nonce, Peer.encrypt("AES/GCM/NoPadding", RAW_KEY, nonce, random));
    write("in", file);
    assertRecovers(random, "--key-file ~key");
    file[50_000] ^= 1;
    Result result =
        run("decrypt --raw AES/GCM/NoPadding --iv prefix --key-file ~key", file)
            .fails(WRONG_SECRET, "the tag is wrong");
    assertEquals(0, result.stdout().length);
    run("encrypt --raw AES/GCM/NoPadding --iv key --key-file ~key --hex --lines")
        .fails(USAGE, "never use a nonce twice");
  }

  @Test
  void rijndael256IsNamed() throws IOException {
    run("decrypt --raw rijndael-256/CBC/McryptPadding").fails(USAGE, "is not AES-256");
    write("in", Samples.randomBytes(64));
    String report = assertUndecided("--key-file ~key --iter 2 --salt pepper");
    assertTrue(report.contains("rijndael-256"), report);
  }

  private static String digitsOf(byte[] text) {
    return new String(text, ISO_8859_1)
        .replaceAll("(?i)^(0x|\\\\x)|[\\s`]|(?<=\\p{XDigit}{2})[-:](?=\\p{XDigit}{2})", "")
        .toLowerCase(Locale.ROOT);
  }
}
