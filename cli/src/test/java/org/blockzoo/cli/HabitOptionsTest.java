package org.blockzoo.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.blockzoo.cli.error.ExitCode.DAMAGED;
import static org.blockzoo.cli.error.ExitCode.USAGE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.IOException;
import java.net.URLEncoder;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The options of encrypt and decrypt that state another program's habits. */
class HabitOptionsTest extends Sandbox {
  private static final HexFormat HEX = HexFormat.of();
  private static final byte[] RAW_KEY = HEX.parseHex(KEY);
  private static final byte[] IV = Samples.randomBytes(8);
  private static final String OFB =
      " --key-file ~key --raw Blowfish/OFB/NoPadding --iv " + HEX.formatHex(IV);

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 50_000})
  void readsEveryCommonSpellingOfCiphertext(int length) throws Exception {
    byte[] data = Samples.randomBytes(length);
    byte[] binary = Peer.encrypt("Blowfish/OFB/NoPadding", RAW_KEY, IV, data);
    String hex = HEX.formatHex(binary);
    String base64 = Base64.getEncoder().encodeToString(binary);
    String wrapped = Base64.getMimeEncoder().encodeToString(binary);
    for (String text :
        List.of(
            hex,
            "\uFEFF\r\n0x" + hex.toUpperCase(Locale.ROOT),
            "\\x" + hex + "\n",
            "\\\\x" + hex,
            HexFormat.ofDelimiter(" ").formatHex(binary),
            HexFormat.ofDelimiter("-").formatHex(binary),
            HexFormat.ofDelimiter(":").formatHex(binary))) {
      assertArrayEquals(
          data, run("decrypt --unchecked --hex" + OFB, text.getBytes(UTF_8)).succeeds().stdout());
    }
    for (String text :
        List.of(
            base64,
            "\uFEFF" + wrapped + "\r\n\r\n",
            Base64.getUrlEncoder().withoutPadding().encodeToString(binary),
            URLEncoder.encode(wrapped, UTF_8),
            "\"" + base64 + "\"\n",
            "ENC(" + base64 + ")")) {
      assertArrayEquals(
          data,
          run("decrypt --unchecked --base64" + OFB, text.getBytes(UTF_8)).succeeds().stdout());
    }
    assertEquals(hex + "\n", run("encrypt --hex" + OFB, data).succeeds().text());
  }

  @ParameterizedTest
  @CsvSource({
    "--hex, abc, odd number",
    "--hex, 0x0g, not a hex digit",
    "--base64, AAAA AAA, a space in it",
    "--base64, AAAAA, a character is wrong",
    "--base64, AB, a character is wrong",
    "--base64, AA+A-AAA, a character is wrong",
    "--base64, AAAA%2, a character is wrong",
    "--base64, AA==AA==, a character is wrong",
    "--base64, ENC(AAAA, cut short"
  })
  void refusesDamagedText(String option, String text, String words) {
    run("decrypt " + option + OFB, text.getBytes(UTF_8)).fails(DAMAGED, words);
  }

  @ParameterizedTest
  @CsvSource({
    "0x7365 6372 6574, '', 736563726574",
    "c2VjcmV0, --key-format base64, 736563726574",
    "abcdef, --key-format text, 616263646566",
    "ab, --key-format binary, efbbbf61620d0a0d0a",
    "secret, --key-format text --key-length 8, 7365637265740000",
    "0102030405, --key-length 4, 01020304"
  })
  void readsAKeyAsItIsSaidToBe(String text, String options, String key) throws Exception {
    write("key", "\uFEFF" + text + "\r\n\r\n");
    byte[] file =
        Peer.encrypt("Blowfish/OFB/NoPadding", HEX.parseHex(key), IV, TEXT.getBytes(UTF_8));
    assertEquals(TEXT, run("decrypt " + options + OFB, file).succeeds().text());
  }

  @Test
  void warnsOfASpaceAfterATextKeyEvenIfQuiet() throws IOException {
    write("key", "secret \n");

    run("decrypt -q --key-format text" + OFB, new byte[8]).says("ends with white space");
  }

  @Test
  void errorsPointToRecoverAndNeverToKeygen() throws IOException {
    write("text", "hunter2!");
    for (String options :
        List.of(
            "--raw IDEA/ECB/NoPadding --key-file ~text",
            "--raw IDEA/ECB/NoPadding --key-file ~key",
            "--raw RC6/CBC/NoPadding --key-file ~key",
            "--raw RC6/ECB/PKCS5Padding --key-file ~key",
            "--openssl bf --password-file ~text",
            "--openssl rc2-cbc")) {
      Result result = run("decrypt -q " + options, new byte[32]).says("'blockzoo recover'");
      assertNotEquals(0, result.exitCode());
      assertFalse(result.stderr().matches("(?s).*(keygen|hunter2).*"), result.stderr());
    }
  }

  @Test
  void writesAFreshIvInFront() throws Exception {
    String command = "encrypt --key-file ~key --raw Blowfish/CBC/PKCS5Padding --iv prefix";
    byte[] file = run(command, TEXT.getBytes(UTF_8)).succeeds().stdout();
    assertArrayEquals(
        Peer.encrypt(
            "Blowfish/CBC/PKCS5Padding", RAW_KEY, Arrays.copyOf(file, 8), TEXT.getBytes(UTF_8)),
        Arrays.copyOfRange(file, 8, file.length));
    assertFalse(Arrays.equals(file, run(command, TEXT.getBytes(UTF_8)).stdout()));
    run(command.replace("encrypt", "decrypt"), new byte[7]).fails(DAMAGED, "inside its IV");
  }

  @Test
  void aShortCounterStartsAgain() throws Exception {
    byte[] data = Samples.randomBytes(70_000);
    String command =
        "decrypt --unchecked --short-counter --key-file ~key --raw Kuznyechik/CTR/NoPadding --iv ";
    byte[] file = Peer.encryptWithShortCounter(RAW_KEY, IV, data);
    assertArrayEquals(data, run(command + HEX.formatHex(IV), file).succeeds().stdout());
    run(command + "00".repeat(16), file).fails(USAGE, "shorter than a block");
    run("decrypt --short-counter" + OFB, file).fails(USAGE, "needs the mode CTR");
  }

  @Test
  void aLengthDropsNoMoreThanAPadding() throws Exception {
    byte[] file = Peer.encrypt("Blowfish/OFB/NoPadding", RAW_KEY, IV, TEXT.getBytes(UTF_8));
    assertEquals("Attack at", run("decrypt --length 9" + OFB, file).succeeds().text());
    run("decrypt --length 7 -o ~out" + OFB, file).fails(DAMAGED, "has 16 bytes");
    run("decrypt --length 17 -o ~out" + OFB, file).fails(DAMAGED, "has 16 bytes");
    assertEquals(List.of(), files());
  }

  /** Jasypt 1.9.3 wrote these, on SunJCE and Bouncy Castle. */
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          PBEWithMD5AndDES --iv prefix --base64, /z6tT3hxfPZwdoEjvRksyF0P1KPeknT8Au/8vgdz+DdKfQVpljxKu8tpIVwtr16R
          PBEWITHMD5ANDDES --iter 17 --hex, 6A6E9B5D8BA45F4772F3AD529079FEF4E98E3D893B3A36F64B43CC633722A2DE69803692E6F076FC
          PBEWithMD5AndTripleDES --base64, wnJXHz0Syj7O8zs/xnGFZp4leLqeCMnKb1j85+Yfrb9qV1pw3Q0KOQ==
          PBEWithSHA1AndDESede --base64, EUQ830437fZxy3ZAwwnvvcUCFoJjQr7awUI+wfrzJetnR4BIumci3Q==
          PBEWithSHA1AndDES --base64, kgrSSSBovUjuhdjxZ5PUUEAVuOsjHCyb5DXIhmNcqgU52ealF2eNaw==
          PBEWithSHAAnd3-KeyTripleDES-CBC --base64, AeTmW+PbnZzdaWj2mmYCxh7at9reckgnmCB7ml4MMkc8g0Op7y3lBg==
          PBEWithSHAAnd2-KeyTripleDES-CBC --base64, 9jw61I3ZncyjHV+1cOpTrNnVi1TTEIQ3gVv9VKkiShz++mwiSYRcrA==
          PBEWithSHAAndIDEA-CBC --base64, 1jHY+TAAUjZm5enRze5zPeo8Pbu3MNtXe1iNxdl4YbxeVE1ij5jsbA==
          """)
  void opensJasyptsValues(String options, String value) {
    environment.put("P", "quiet-heron-58");
    Result result = run("decrypt --password-env P --jasypt " + options, value.getBytes(UTF_8));
    assertEquals("jdbc:postgresql://db/orders", result.succeeds().text());
  }

  @Test
  void writesPerlsFormat() throws Exception {
    environment.put("P", "abc");
    byte[] file =
        run("encrypt --password-env P --perl-randomiv CAST5", TEXT.getBytes(UTF_8)).stdout();
    byte[] md5OfAbc = HEX.parseHex("900150983cd24fb0d6963f7d28e17f72");
    assertEquals("RandomIV", new String(file, 0, 8, UTF_8));
    assertArrayEquals(
        Peer.encrypt(
            "CAST5/CBC/PKCS5Padding",
            md5OfAbc,
            Arrays.copyOfRange(file, 8, 16),
            TEXT.getBytes(UTF_8)),
        Arrays.copyOfRange(file, 16, file.length));
  }

  @ParameterizedTest
  @CsvSource({
    "-----BEGIN ENCRYPTED PRIVATE KEY-----, openssl pkey",
    "-----BEGIN CMS-----, openssl cms",
    "-----BEGIN CERTIFICATE-----, a PEM file",
    "Salted__12345678, --openssl CIPHER",
    "U2FsdGVkX18AAAAAAAAAAA==, OpenSSL file in Base64",
    "age-encryption.org/v1, an age file",
    "'\r\n-----BEGIN AGE ENCRYPTED FILE-----', an age file",
    "-----BEGIN PGP MESSAGE-----, gpg",
    "'\u008c\r\4\t\3', gpg",
    "'\u0085\1\14\3', gpg",
    "'\u00ff\u00feb.l.o.c.k.z.o.o.', 'PowerShell 5, which destroys'",
    "RandomIV12345678, --perl-randomiv",
    "ENC(AAAA), --jasypt"
  })
  void inspectNamesOtherFormatsAndTheirTools(String start, String advice) {
    run("inspect", start.getBytes(ISO_8859_1)).fails(DAMAGED, advice);
  }
}
