package org.blockzoo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.jasypt.util.text.AES256TextEncryptor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code migrate} writes is read here by Bouncy Castle and by Jasypt. */
class MigrateTest extends Recovery {
  private static final String OLD =
      "migrate --raw Blowfish/ECB/PKCS5Padding --key-file ~key --new-key-file ~new ";
  private static final String TABLE = OLD + "--base64 --column pin ~in ";
  private static final String GCM = " --raw AES/GCM/NoPadding --iv prefix --key-file ~new";
  private static final byte[] OTHER_KEY = Samples.randomBytes(17);

  @BeforeEach
  void writeNewKey() throws IOException {
    write("new", KEY);
  }

  @Test
  void aValueBecomesAesGcmAndANullStays() throws Exception {
    String table = "id;pin\r\n1;%s\r\n2;\r\n3;%s\r\n4;NULL\r\n5;\"%s\"\r\n";
    write(
        "in", table.formatted(old(RAW_KEY, "1234"), old(RAW_KEY, ""), old(RAW_KEY, "two\nlines")));
    run(TABLE + "-o ~out").succeeds().says("rows migrated: 3, bad rows: 0");
    assertEquals(table.formatted("[1234]", "[]", "[two\nlines]"), opened(text("out")));
    String back = "decrypt --base64 --column pin -o - ~out" + GCM;
    assertEquals(
        table.formatted("1234", "\"\"", "two\nlines"), run(back).succeedsSilently().text());
  }

  /** Many programs leave an empty string as it is, and a new value without a tag would not open. */
  @Test
  void anEmptyStringThatWasNeverEncryptedGetsATag() throws Exception {
    String pin = HexFormat.of().formatHex(Base64.getDecoder().decode(old(RAW_KEY, "1234")));
    write("in", "id,pin\n1," + pin + "\n2,\"\"\n3,\\x\n4,\n");
    run(TABLE.replace("base64", "hex") + "-o ~out").succeeds();
    assertEquals("id,pin\n1,[1234]\n2,\"[]\"\n3,[]\n4,\n", opened(text("out")));
    String plain = "id,pin\n1,1234\n2,\"\"\n3,\"\"\n4,\n";
    assertEquals(plain, run("decrypt --column pin --base64" + GCM, bytes("out")).succeeds().text());
    assertEquals(
        plain,
        run(
                "decrypt --column pin --hex --raw Blowfish/ECB/PKCS5Padding --key-file ~key",
                bytes("in"))
            .succeeds()
            .text());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--column pin --base64 | id,pin\\n1,\"\"",
        "--column pin --hex | id,pin\\n1,\\\\x",
        "--column 2 --base64 --delimiter copy | 1\\t\\\\N\\n2\\t",
        "--lines --base64 | NULL\\n\"\"",
        "--lines --hex | NULL\\n0x"
      })
  void anEmptiedValueDoesNotPassWhereThereAreTags(String layout, String table) throws IOException {
    write("in", table.translateEscapes() + "\n");
    for (String command : List.of("decrypt ", "migrate --new-key-file ~new ")) {
      Result result =
          run(command + layout + GCM + " -o ~out ~in").says("line 2: ").says("has no tag");
      assertEquals(3, result.exitCode());
      assertEquals(List.of("in", "new"), files());
    }
    run("decrypt --unchecked " + layout + GCM, bytes("in")).succeedsSilently();
  }

  @Test
  void anEmptiedFileDoesNotPassEither() {
    for (String options :
        List.of(
            " --key-file ~new", GCM, GCM + " --base64", GCM.replace("prefix", "00".repeat(12)))) {
      assertNotEquals(0, run("decrypt" + options).exitCode(), options);
    }
  }

  @Test
  void badRowsSpoilTheOutputUnlessTheyHaveAPlace() throws Exception {
    String good = "1," + old(RAW_KEY, "1234") + "\r\n";
    String bad = "2," + old(OTHER_KEY, "5678") + "\r\n";
    write("in", "\uFEFFid,pin\r\n" + bad + good + bad);
    for (String options : List.of("-o ~out", "--dry-run --rejects ~rejects -o ~out", "--dry-run")) {
      assertEquals(
          3,
          run(TABLE + options)
              .says("line 2: column pin")
              .says("line 4: column pin")
              .says("bad rows: 2")
              .exitCode());
      assertEquals(List.of("in", "new"), files());
    }
    assertEquals(
        3,
        run(TABLE + "-o ~out --rejects ~rejects").says("rows migrated: 1, bad rows: 2").exitCode());
    assertEquals("\uFEFFid,pin\r\n1,[1234]\r\n", opened(text("out")));
    assertEquals("\uFEFFid,pin\r\n" + bad + bad, text("rejects"));
    write("key", HexFormat.of().formatHex(OTHER_KEY));
    run(TABLE.replace("~in", "~rejects") + "-o ~rest").succeeds();
    assertEquals("\uFEFFid,pin\r\n2,[5678]\r\n2,[5678]\r\n", opened(text("rest")));
  }

  /** Of so many rows under another key, a few have a good padding and are printable too. */
  @ParameterizedTest
  @ValueSource(strings = {"Blowfish/ECB/PKCS5Padding", "Blowfish/ECB/ZeroBytePadding"})
  void noRowUnderAnotherKeyIsSealed(String transformation) throws Exception {
    StringBuilder table = new StringBuilder();
    Cipher other = Cipher.getInstance(transformation, Peer.BOUNCY_CASTLE);
    other.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(OTHER_KEY, "Blowfish"));
    for (int row = 0; row < 100_100; row++) {
      byte[] value = String.valueOf(1_000_000 + row).getBytes(UTF_8);
      boolean isOurs = row >= 100 && row < 200;
      table
          .append(
              HexFormat.of()
                  .formatHex(
                      isOurs
                          ? Peer.encrypt(transformation, RAW_KEY, new byte[0], value)
                          : other.doFinal(value)))
          .append('\n');
    }
    write("in", table.toString());
    String command =
        OLD.replace("Blowfish/ECB/PKCS5Padding", transformation)
            + "--hex --lines --rejects ~rejects -o ~out ~in";
    assertEquals(3, run(command).exitCode());
    assertEquals(
        IntStream.range(100, 200)
            .mapToObj(row -> "[" + (1_000_000 + row) + "]\n")
            .collect(joining()),
        opened(text("out")));
  }

  @Test
  void realJasyptOpensTheNewTokens() throws IOException {
    Path source = Path.of("../src-test-vectors/tables/properties-enc");
    write("new", "a new password\r\n");
    String command =
        "migrate --jasypt PBEWithMD5AndDES --tokens --new-password-file ~new -o ~out --password-file ";
    run(command + source.resolve("password.txt") + " " + source.resolve("input.properties"))
        .succeeds();
    AES256TextEncryptor jasypt = new AES256TextEncryptor();
    jasypt.setPassword("a new password");
    assertEquals(
        Files.readString(source.resolve("expected.txt")),
        Pattern.compile("ENC\\((.*?)\\)")
            .matcher(text("out"))
            .replaceAll(token -> jasypt.decrypt(token.group(1))));
  }

  @Test
  void aFolderBecomesOneOfTheSameShapeAndASecondRunFinishesIt() throws Exception {
    Files.createDirectories(folder.resolve("old/empty"));
    Files.createDirectories(folder.resolve("old/deep/er"));
    byte[] large = LETTER.repeat(5000).getBytes(UTF_8);
    write("old/a", Peer.encrypt("Blowfish/ECB/PKCS5Padding", RAW_KEY, new byte[0], large));
    byte[] b = Peer.encrypt("Blowfish/ECB/PKCS5Padding", RAW_KEY, new byte[0], large);
    write("old/deep/er/b", Arrays.copyOf(b, b.length - 8));
    Files.createSymbolicLink(folder.resolve("old/link"), folder);

    assertEquals(
        3, run(OLD + "--dry-run ~old").says("files checked: 1, failed: 1, left out: 1").exitCode());
    assertEquals(
        3, run(OLD + "-o ~twin ~old").says("b: bad padding").says("link is a link").exitCode());
    assertEquals(
        List.of("", ".blockzoo-unfinished", "a.bzoo", "deep", "deep/er", "empty"), tree("twin"));

    write("old/deep/er/b", b);

    write("twin/deep/.blockzoo-1.tmp", "cut short");
    run(OLD + "-o ~twin ~old").succeeds().says("files migrated: 1, done before: 1");
    assertEquals(List.of("", "a.bzoo", "deep", "deep/er", "deep/er/b.bzoo", "empty"), tree("twin"));
    assertArrayEquals(
        large, run("decrypt --key-file ~new", bytes("twin/deep/er/b.bzoo")).succeeds().stdout());

    encrypt("Blowfish/ECB/PKCS5Padding", new byte[0], LETTER.getBytes(UTF_8));
    write("old/a", bytes("in"));
    assertEquals(
        2, run(OLD + "-o ~twin ~old").says("a.bzoo exists, and holds something else").exitCode());
    write("new", KEY.replace('0', '1'));
    assertEquals(
        2, run(OLD + "-o ~twin ~old").says("does not open under the new secret").exitCode());
  }

  @Test
  void aBlockzooFileGetsANewSecret() throws IOException {
    write("in", run("encrypt --key-file ~new", TEXT.getBytes(UTF_8)).stdout());
    run("migrate --key-file ~new --new-password-file ~password -o ~out ~in")
        .succeeds()
        .says("files migrated: 1");
    assertEquals(TEXT, run("decrypt --password-file ~password", bytes("out")).succeeds().text());
  }

  @Test
  void noiseIsNotSealed() throws IOException {
    write("in", Samples.randomBytes(100_000));
    String command = OLD.replace("ECB/PKCS5Padding", "OFB/NoPadding --iv key") + "-o ~out ~in";
    assertEquals(3, run(command).says("the result is noise").exitCode());
    assertEquals(List.of("in", "new"), files());
    run(command + " --unchecked").succeeds();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "~in | give the output with -o",
        "-f -o ~in ~in | same file",
        "-f -o ~new ~in | same file",
        "--dry-run -o ~password ~in | already exists",
        "--hex --lines -f -o ~out --rejects ~in ~in | same file",
        "--hex --lines -o ~out --rejects ~./out ~in | a file of its own",
        "--rejects ~rejects -o ~out ~in | needs --lines or --column",
        "--tokens -o ~out ~in | need --new-password-file",
        "--new-password-file ~password -o ~out ~in | give one of",
        "-o ~twin ~ | apart from the input folder"
      })
  void refusesWhatWouldLoseSomething(String options, String words) throws IOException {
    write("in", "00\n");
    assertEquals(2, run(OLD + options).says(words).exitCode());
    assertEquals(List.of("in", "new"), files());
  }

  private List<String> tree(String name) throws IOException {
    try (Stream<Path> entries = Files.walk(folder.resolve(name))) {
      return entries
          .map(entry -> folder.resolve(name).relativize(entry).toString())
          .sorted()
          .toList();
    }
  }

  private static String old(byte[] key, String value) throws GeneralSecurityException {
    return Base64.getEncoder()
        .encodeToString(
            Peer.encrypt("Blowfish/ECB/PKCS5Padding", key, new byte[0], value.getBytes(UTF_8)));
  }

  /** The text with each new value opened, and in brackets. */
  private static String opened(String text) {
    return Pattern.compile("[\\w+/]{38,}=*")
        .matcher(text)
        .replaceAll(value -> "[" + open(Base64.getDecoder().decode(value.group())) + "]");
  }

  private static String open(byte[] value) {
    try {
      Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding", Peer.BOUNCY_CASTLE);
      cipher.init(
          Cipher.DECRYPT_MODE,
          new SecretKeySpec(HexFormat.of().parseHex(KEY), "AES"),
          new GCMParameterSpec(128, value, 0, 12));
      return new String(cipher.doFinal(value, 12, value.length - 12), UTF_8);
    } catch (GeneralSecurityException e) {
      throw new AssertionError(e);
    }
  }
}
