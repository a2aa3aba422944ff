package org.blockzoo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.blockzoo.cli.error.ExitCode.DAMAGED;
import static org.blockzoo.cli.error.ExitCode.USAGE;
import static org.blockzoo.cli.error.ExitCode.WRONG_SECRET;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.bouncycastle.crypto.generators.OpenSSLPBEParametersGenerator;
import org.bouncycastle.crypto.params.KeyParameter;
import org.bouncycastle.crypto.params.ParametersWithIV;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** --raw and --openssl against Bouncy Castle. {@link OpenSslIT} has the real OpenSSL. */
class ForeignFormatsTest extends Sandbox {
  private static final HexFormat HEX = HexFormat.of();
  private static final String SALT = "0102030405060708";
  private static final String OLD_IDEA = "decrypt --password-file ~password --openssl idea-cbc ";

  @ParameterizedTest
  @CsvSource({
    "Blowfish/CBC/PKCS5Padding, 7, 8, 65536",
    "RC6/CTS/NoPadding, 32, 16, 131073",
    "CAST5/CFB8/NoPadding, 10, 8, 1000",
    "DESede/CBC/ISO7816-4Padding, 24, 8, 0",
    "IDEA/CTR/NoPadding, 16, 8, 70001"
  })
  void rawMatchesBouncyCastle(String transformation, int keyBytes, int ivBytes, int length)
      throws Exception {
    byte[] key = Samples.randomBytes(keyBytes);
    byte[] iv = Samples.randomBytes(ivBytes);
    byte[] data = Samples.randomBytes(length);
    byte[] expected = Peer.encrypt(transformation, key, iv, data);
    write("raw", HEX.formatHex(key));
    String options = " --key-file ~raw --raw " + transformation + " --iv " + HEX.formatHex(iv);
    assertArrayEquals(expected, run("encrypt" + options, data).says("unauthenticated").stdout());
    assertArrayEquals(
        data, run("decrypt --unchecked" + options, expected).says("unauthenticated").stdout());
  }

  /** Debian builds OpenSSL without IDEA. */
  @ParameterizedTest
  @CsvSource({
    "idea-cbc, IDEA/CBC/PKCS5Padding",
    "idea-cfb, IDEA/CFB/NoPadding",
    "idea-ofb, IDEA/OFB/NoPadding"
  })
  void opensOldIdeaFiles(String name, String transformation) throws Exception {
    write("old.enc", openSslFile(transformation));
    run("decrypt --password-file ~password --md md5 --openssl " + name + " ~old.enc").succeeds();
    assertEquals(TEXT, text("old"));
  }

  @Test
  void namesTheLikelyCauseOfAFailure() throws Exception {
    byte[] file = openSslFile("IDEA/CBC/PKCS5Padding");
    write("old.enc", file);
    run(OLD_IDEA + "~old.enc").fails(WRONG_SECRET, "--md md5 (the default before OpenSSL 1.1)");
    assertEquals(List.of("old.enc"), files());
    run(OLD_IDEA + "--md sha1", file).fails(WRONG_SECRET, "--md sha256");
    run(OLD_IDEA + "--iter 5", file).fails(WRONG_SECRET, "another --iter");
    run(OLD_IDEA + "--no-salt", file).fails(USAGE, "salt of its own");
    run(OLD_IDEA, Arrays.copyOf(file, file.length - 1)).fails(DAMAGED, "cut short");
    run(OLD_IDEA, Arrays.copyOf(file, 12)).fails(DAMAGED, "inside its salt");
    run(OLD_IDEA, new byte[24]).fails(DAMAGED, "--no-salt");
    run(OLD_IDEA, run("encrypt --key-file ~key").stdout()).fails(DAMAGED, "a Blockzoo file");
  }

  @Test
  void paddedDataIsNeverEmpty() throws Exception {
    byte[] header = Arrays.copyOf(openSslFile("IDEA/CBC/PKCS5Padding"), 16);
    run(OLD_IDEA + "-o ~out", header).fails(DAMAGED, "cut short");
    run("decrypt --key-file ~key --raw RC6/ECB/X923Padding -o ~out").fails(DAMAGED, "cut short");
    assertEquals(List.of(), files());
    run(OLD_IDEA.replace("cbc", "cfb"), header).succeeds();
    run("decrypt --key-file ~key --raw RC6/ECB/McryptPadding").succeeds();
  }

  @Test
  void aGivenSaltMayOrMayNotHaveAHeader() throws Exception {
    byte[] file = openSslFile("IDEA/CBC/PKCS5Padding");
    String command = OLD_IDEA + "--md md5 --salt " + SALT;
    assertEquals(TEXT, run(command, file).succeeds().text());
    assertEquals(TEXT, run(command, Arrays.copyOfRange(file, 16, file.length)).succeeds().text());
  }

  /** Only OpenSSL 3.2 and later can choose the length of the salt. */
  @Test
  void aLongerSaltFollowsTheMagicWord() {
    String options = " --password-file ~password --openssl bf-cbc --iter 2 ";
    byte[] file = run("encrypt" + options + "--salt-length 16", TEXT.getBytes(UTF_8)).stdout();
    byte[] body = Arrays.copyOfRange(file, 24, file.length);
    assertEquals(TEXT, run("decrypt" + options + "--salt-length 16", file).text());
    assertEquals(
        TEXT, run("decrypt" + options + "--salt " + HEX.formatHex(file, 8, 24), body).text());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--raw IDEA/ECB/NoPadding --key-file ~key | takes a key of 16 bytes, not 32",
        "--raw RC6/CBC/NoPadding --key-file ~key | needs --iv",
        "--raw RC6/CBC/NoPadding --key-file ~key --iv 00 | IV of 16 bytes, not 1",
        "--raw RC6/CBC/NoPadding --key-file ~key --iv 0g | hex digits",
        "--raw RC6/ECB/NoPadding --key-file ~key --iv 00 | ECB takes no IV",
        "--raw RC6/ECB/NoPadding --key-file ~key -o - ~password | choose a padding",
        "--raw RC6/ECB/NoPadding --key-file ~key ~a ~b | share one key and IV",
        "--raw RC6/ECB/NoPadding | needs --key-file",
        "--openssl AES/GCM/NoPadding | no mode with a tag",
        "--raw AES/ECB/NoPadding --kdf pbkdf2 | needs --iter",
        "--raw AES/ECB/NoPadding --kdf hash --salt 00 | takes no --salt",
        "--raw AES/ECB/NoPadding --kdf hash --key-file ~key | takes a password",
        "--raw AES/CBC/NoPadding --kdf hash --iv derived | bytes left after the key",
        "--raw AES/ECB/NoPadding --key-file ~key --hex --separator : | needs a salt or an IV",
        "--openssl bf --md md5 --md sha1 | takes one value",
        "--raw RC6/XTS/NoPadding | no mode 'XTS'",
        "--raw RC6 | CIPHER/MODE/PADDING",
        "--raw RC6/ECB/NoPadding --openssl bf | only one of",
        "--openssl bf --uncut-password | unknown option",
        "--openssl rc2-cbc | has no cipher",
        "--openssl bf --key-file ~key | use --raw",
        "--openssl bf --iter 0 | at least 1",
        "--openssl bf --salt 0102 | not 2",
        "--openssl bf --pbkdf2 --salt-length 17 | not 17",
        "--openssl bf --no-salt --salt 0102030405060708 | does not go with",
        "--openssl bf --exact-password | needs --password-file",
        "--openssl bf --armor | do not go with",
        "--md md5 | needs --openssl",
        "--iv 00 | needs --openssl, --raw or --jasypt",
        "--base64 | --armor",
        "--openssl bf --base64 --hex | not both",
        "--openssl bf --lines | needs --base64 or --hex",
        "--openssl bf --key-format text | needs --raw",
        "--openssl des3 --key-length 8 | 16 or 24 bytes",
        "--openssl bf --padding None | Unknown padding",
        "--raw RC6/ECB/NoPadding --key-file ~key --padding NoPadding | --padding needs",
        "--raw RC6/ECB/NoPadding --key-file ~key --iv prefix | ECB takes no IV",
        "--raw RC6/ECB/NoPadding --key-file ~key --iter 2 | needs --kdf",
        "--jasypt PBEWithMD2AndRC2 | takes one of",
        "--jasypt PBEWithMD5AndDES --iv key | or one of [prefix, stored]",
        "--jasypt PBEWithMD5AndDES --key-length 8 | --key-length needs",
        "--perl-randomiv RC6 | blocks have 8 bytes"
      })
  void refusesOptionsThatDoNotFit(String options, String words) throws IOException {
    run("encrypt " + options).fails(USAGE, words);
    assertEquals(List.of(), files());
  }

  private static byte[] openSslFile(String transformation) throws GeneralSecurityException {
    OpenSSLPBEParametersGenerator md5 = new OpenSSLPBEParametersGenerator();
    md5.init(PASSWORD.getBytes(UTF_8), HEX.parseHex(SALT));
    ParametersWithIV derived = (ParametersWithIV) md5.generateDerivedParameters(128, 64);
    byte[] key = ((KeyParameter) derived.getParameters()).getKey();
    byte[] body = Peer.encrypt(transformation, key, derived.getIV(), TEXT.getBytes(UTF_8));
    return ByteBuffer.allocate(16 + body.length)
        .put("Salted__".getBytes(UTF_8))
        .put(HEX.parseHex(SALT))
        .put(body)
        .array();
  }
}
