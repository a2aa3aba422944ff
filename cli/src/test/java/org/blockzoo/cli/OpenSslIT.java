package org.blockzoo.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.blockzoo.cli.container.OpenSslCipher;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Exchanges files both ways with the real openssl and gost12sum. */
@DisabledOnOs(OS.WINDOWS)
class OpenSslIT extends Sandbox {
  private static final String LEGACY = "openssl enc -provider legacy -provider default";
  private static final String GOST = "openssl enc -engine gost";

  /** Longer than our buffer and than several ACPKM sections, and not whole blocks. */
  private static final byte[] DATA =
      HexFormat.of().formatHex(Samples.randomBytes(35_002)).substring(1).getBytes(UTF_8);

  @BeforeAll
  static void requireOpenSsl() throws Exception {
    Processes.require("OpenSSL 3 with its legacy provider", LEGACY + " -bf-cbc -k x -P");
  }

  @BeforeEach
  void writeData() throws IOException {
    write("data", DATA);
  }

  /** Debian builds OpenSSL without IDEA, which {@link ForeignFormatsTest} covers. */
  static Stream<String> legacyCiphers() {
    return Stream.concat(
        names().filter(name -> !name.matches("(idea|magma|kuznyechik|gost89).*")),
        Stream.of("bf", "blowfish", "cast", "cast-cbc", "des", "des-ede", "des-ede3", "des3"));
  }

  /** Version 3.0 of the engine has no magma-ecb. */
  static Stream<String> gostCiphers() {
    return names()
        .filter(name -> name.matches("(magma|kuznyechik|gost89).*") && !name.equals("magma-ecb"));
  }

  private static Stream<String> names() {
    return OpenSslCipher.all().stream().map(OpenSslCipher::name);
  }

  @ParameterizedTest
  @MethodSource("legacyCiphers")
  void legacyCipher(String name) throws Exception {
    exchange(LEGACY + " -" + name, "--openssl " + name);
  }

  @ParameterizedTest
  @MethodSource("gostCiphers")
  void gostCipher(String name) throws Exception {
    Processes.require("OpenSSL's GOST engine", GOST + " -magma-ctr -k x -P");
    exchange(GOST + " -iter 2 -" + name, "--iter 2 --openssl " + name);
  }

  @ParameterizedTest
  @CsvSource({
    "-md md5, --md md5",
    "-md sha1, --md sha1",
    "-md sha512, --md sha512",
    "-md sha224, --md sha224",
    "-md sha384 -iter 2, --md SHA-384 --iter 2",
    "-md sha512-224, --md sha512-224",
    "-md sha512-256 -iter 2, --md sha512-256 --iter 2",
    "-pbkdf2, --pbkdf2",
    "-iter 7 -md md5, --iter 7 --md md5",
    "-iter 1 -md sha1, --iter 1 --md SHA1",
    "-iter 3 -md sha512, --pbkdf2 --iter 3 --md sha512",
    "-nosalt, --no-salt",
    "-nosalt -iter 2, --no-salt --iter 2",
    "-S 0102030405060708, --salt 0102030405060708",
    "-S 01020304 -pbkdf2, --salt 01020304 --salt-length 8 --pbkdf2",
    "-S 01020304, --salt 01020304 --salt-length 8",
    "-S 0102030405060708090a -iter 2, --salt 0102030405060708090a --salt-length 8 --iter 2",
    "-a, --base64",
    "-a -nosalt, --base64 --no-salt"
  })
  void setting(String theirs, String ours) throws Exception {
    exchange(LEGACY + " -des3 " + theirs, "--openssl des3 " + ours);
  }

  @ParameterizedTest
  @CsvSource({
    "-md md_gost12_256, --md md_gost12_256",
    "-md md_gost12_512 -iter 3, --md md_gost12_512 --iter 3",
    "-md streebog256 -iter 3, --md streebog256 --iter 3",
    "-md streebog512, --md Streebog-512",
    "-md md_gost12_256, --md id-tc26-gost3411-12-256"
  })
  void streebog(String theirs, String ours) throws Exception {
    Processes.require("OpenSSL's GOST engine", GOST + " -magma-ctr -k x -P");
    exchange(GOST + " -gost89 " + theirs, "--openssl gost89 " + ours);
  }

  /** The engine changes the key after each kilobyte, and takes its S-boxes from the environment. */
  @ParameterizedTest
  @CsvSource({
    "'', gost89, GOST28147-Z/GCFB/NoPadding",
    "'', gost89-cnt, GOST28147-CryptoPro-A/CNT/NoPadding",
    "'', gost89-cnt-12, GOST28147-Z/CNT/NoPadding",
    "'', gost89-cbc, GOST28147-Z/CBC/PKCS5Padding",
    "CRYPT_PARAMS=id-Gost28147-89-CryptoPro-B-ParamSet, gost89, GOST28147-CryptoPro-B/GCFB/NoPadding"
  })
  void gost89UnderARawKey(String setting, String name, String transformation) throws Exception {
    Processes.require("OpenSSL's GOST engine", GOST + " -magma-ctr -k x -P");
    String key = "8899aabbccddeeff0011223344556677fedcba98765432100123456789abcdef";
    String iv = "1234567890abcef0";
    write("key", key);
    String script = "seq 60000 > plain; %s %s -%s -K %s -iv %s -in plain -out theirs";
    shell(script.formatted(setting, GOST, name, key, iv)).succeeds();
    String options = " --key-file ~key --iv " + iv + " --raw " + transformation;
    assertArrayEquals(bytes("plain"), run("decrypt" + options, bytes("theirs")).stdout());
    assertArrayEquals(
        bytes("theirs"), run("encrypt --allow-broken" + options, bytes("plain")).stdout());
  }

  @Test
  void recoverReadsAPasswordFileFromWindowsAsOpenSslDid() throws Exception {
    write("password", "hunter2\r\n");
    write("a", TEXT.repeat(3));
    shell(LEGACY + " -cast5-cfb -md sha1 -pass file:password -in a -out in").succeeds();
    Result result = run("recover --password-file ~password -o - ~in").says("--exact-password");
    assertEquals(text("a"), result.text());
  }

  @Test
  void theCommandThatRecoverPrintsWorksInAShell() throws Exception {
    write("a", TEXT.repeat(3));
    String name = "it's 100%\ta\nname";
    write(
        name,
        shell("openssl enc -aes-192-cbc -a -pbkdf2 -md sha512 -kfile password -in a")
            .succeeds()
            .stdout());
    String report =
        run(new byte[0], "recover", "--password-file", folder + "/password", folder + "/" + name)
            .succeeds()
            .text();
    assertEquals(
        text("a"), shell("blockzoo " + Recovery.commandIn(report).orElseThrow()).succeeds().text());
  }

  @Test
  void base64IsRecognisedEvenOnOneLine() throws Exception {
    byte[] text = shell(LEGACY + " -bf -a -A -kfile password -in data").stdout();
    assertArrayEquals(DATA, run("decrypt --openssl bf --password-file ~password", text).stdout());
  }

  @Test
  void passwordsAreNotNormalisedAndCanBeExact() throws Exception {
    write("password", "tre\u0300s\n");
    exchange(LEGACY + " -bf", "--openssl bf");
    write("password", "\u00ef\u00bb\u00bftr\u00e8s\r\nsecond line".getBytes(ISO_8859_1));
    exchange(LEGACY + " -bf -iter 2", "--openssl bf --iter 2 --exact-password");
  }

  @Test
  void anExactPasswordEndsWhereOpenSslStopsReading() throws Exception {
    for (String line : List.of("before\0after\n", "long ".repeat(300) + "\n")) {
      write("password", line);
      exchange(LEGACY + " -bf-ofb", "--openssl bf-ofb --exact-password");
    }
    run("encrypt -q --openssl bf --password-file ~password").succeeds().says("only 1023 bytes");
  }

  @Test
  void checksTheLinesOfOpenSslsGostProvider() throws Exception {
    String digest = "openssl dgst -provider gostprov -md_gost12_";
    Processes.require("OpenSSL's GOST provider", digest + "256 /dev/null");
    String script = "{ %s256 data; %1$s512 data; } | blockzoo hash --check".formatted(digest);
    assertEquals("data: OK\n".repeat(2), shell(script).succeedsSilently().text());
  }

  @Test
  void theJarExchangesFilesThroughPipes() throws Exception {
    String ours = " -q --openssl cast5-cbc --pbkdf2 --password-file password";
    String theirs = LEGACY + " -cast5-cbc -pbkdf2 -pass file:password";
    String script = "blockzoo encrypt%s < data | %s -d | %2$s | blockzoo decrypt%1$s";
    Result result = shell(script.formatted(ours, theirs));
    assertArrayEquals(DATA, result.succeedsSilently().stdout());
  }

  @Test
  void checksumFilesAreThoseOfGost12sum() throws Exception {
    Processes.require("gost12sum", "gost12sum < /dev/null");
    write("a b\\c", TEXT);
    String script =
        """
        set -e
        gost12sum data a* > theirs
        blockzoo hash data a* > ours
        gost12sum -c ours
        gost12sum -l data | cat theirs - | blockzoo hash --check
        """;
    assertEquals("data: OK\na b\\c: OK\ndata: OK\n", shell(script).succeeds().text());
    assertEquals(text("theirs"), text("ours"));
  }

  private void exchange(String theirs, String ours) throws Exception {
    String openSsl = theirs + " -pass file:password";
    String options = " --password-file ~password " + ours;
    write("ours", run("encrypt --allow-broken" + options, DATA).succeeds().stdout());
    String script = "%s -d -in ours -out opened && %1$s -in data".formatted(openSsl);
    byte[] theirFile = shell(script).succeeds().stdout();
    assertArrayEquals(DATA, bytes("opened"));
    assertArrayEquals(DATA, run("decrypt" + options, theirFile).succeeds().stdout());
  }
}
