package org.blockzoo.cli;

import static org.blockzoo.cli.error.ExitCode.DAMAGED;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The files in src-test-vectors/old-data, which real programs wrote. */
class OldDataTest extends Recovery {
  private static final Path OLD_DATA = Path.of("../src-test-vectors/old-data");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          3des-16-byte-zero-filled | --raw DESede/CBC/McryptPadding --key-length 24
          base64-key | --raw DESede/ECB/PKCS5Padding --key-format base64 --base64
          base64-url | --raw DESede/CBC/PKCS5Padding --base64
          cryptojs-zero-padding | --openssl des-ede3-cbc --padding McryptPadding --md md5 --base64
          gost-ctr-long-iv | --raw Kuznyechik/CTR/NoPadding
          iv-prefix | --raw Blowfish/CBC/McryptPadding --iv prefix --base64
          jasypt-md5-des | --jasypt PBEWithMD5AndDES --base64
          mcrypt-blowfish-compat | --raw Blowfish-LE/CBC/McryptPadding
          mcrypt-cfb8 | --raw Blowfish/CFB8/NoPadding
          mcrypt-saferplus | --raw SAFER+Mcrypt/CBC/McryptPadding
          node-hex | --openssl des-ede3-cbc --md md5 --no-salt --hex
          openssl-gost-digest | --openssl kuznyechik-ctr --md md_gost12_256 --pbkdf2
          openssl-gost89 | --openssl gost89 --md sha256 --pbkdf2
          oracle-default-iv | --raw DESede/CBC/McryptPadding
          perl-cbc-randomiv | --perl-randomiv Blowfish
          perl-cbc-salted-56 | --openssl bf-cbc --key-length 56 --md md5
          perl-space-padding | --raw Blowfish/CBC/SpacePadding
          text-key-looks-hex | --raw Blowfish/CBC/McryptPadding --key-format text --base64
          """)
  void opensFromWhatItsOwnerKnows(String name, String settings) throws IOException {
    Path source = OLD_DATA.resolve(name);
    boolean restsOnAGuess =
        List.of("iv-prefix", "oracle-default-iv", "perl-space-padding").contains(name);
    Result result = run(new byte[0], recovering(source));
    assertEquals(
        restsOnAGuess ? Opens.BY_FIRST_COMMAND : Opens.AT_ONCE,
        outcome(Files.readAllBytes(OLD_DATA.resolve("expected.txt")), result));
    String report = result.stderr();
    assertEquals(
        "decrypt " + settings,
        commandIn(report)
            .orElseThrow()
            .replaceAll(" --\\w+-file \\S+| --iv \\p{XDigit}+| -o .*", ""));
    String secret = Files.readString(Path.of(recovering(source)[4])).strip();
    assertFalse(report.contains(secret) || report.contains("harbour"), report);
  }

  @ParameterizedTest
  @CsvSource({"vim-blowfish2, open it in vim", "mcrypt-nc-file, mcrypt --decrypt"})
  void aFormatWithAToolOfItsOwnIsNamed(String name, String advice) throws IOException {
    byte[] file = Files.readAllBytes(OLD_DATA.resolve(name).resolve("input.bin"));
    for (String command :
        List.of(
            "inspect", "decrypt", "decrypt --openssl bf", "recover --password-file ~password")) {
      run(command, file).fails(DAMAGED, advice);
    }
  }
}
