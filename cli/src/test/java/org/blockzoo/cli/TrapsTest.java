package org.blockzoo.cli;

import static org.blockzoo.cli.error.ExitCode.DAMAGED;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The files in src-test-vectors/traps: the exact plaintext, or a refusal that names the cause. */
class TrapsTest extends Recovery {
  private static final Path TRAPS = Path.of("../src-test-vectors/traps");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          column-wrong-key | NOT_AT_ALL | The key or password may be wrong
          des-padded-to-16 | AT_ONCE | --pad-to 16
          ecb-one-block | BY_FIRST_COMMAND | cannot tell ECB from CBC
          jasypt-bc-iv-unused | AT_ONCE | --iv prefix
          jasypt-bc-iv-used | AT_ONCE | --iv prefix
          near-iv-number | NOT_AT_ALL | The first 8 bytes rest on the guess --iv 3132333435363738
          one-damaged-row | NOT_AT_ALL | line 2: bad padding
          row-iv-elsewhere | NOT_AT_ALL | If the IV was kept elsewhere
          trailing-spaces | NOT_AT_ALL | The spaces at the end may be padding or content
          two-keys-zero-padding | NOT_AT_ALL | line 40: its value is not text
          zero-block-check-value | BY_FIRST_COMMAND | The zeros at the end may be padding or content
          zero-padded-folder | AT_ONCE | McryptPadding
          """)
  void givesTheRightBytesOrTheCause(String name, Opens opens, String words) throws IOException {
    Path folder = TRAPS.resolve(name);
    Result result = run(new byte[0], recovering(folder)).says(words);
    assertEquals(opens, outcome(Files.readAllBytes(folder.resolve("expected.txt")), result));
  }

  @ParameterizedTest
  @CsvSource({
    "ecb-one-block, sibling.b64, sibling-expected.txt",
    "zero-padded-folder, sibling.bin, sibling.expected"
  })
  void thePrintedCommandOpensOtherDataOfTheSameProgram(String name, String sibling, String expected)
      throws IOException {
    Path folder = TRAPS.resolve(name);
    String command = commandIn(run(new byte[0], recovering(folder)).stderr()).orElseThrow();
    assertArrayEquals(
        Files.readAllBytes(folder.resolve(expected)),
        run(command.replaceFirst("input\\.\\w+$", sibling)).succeeds().stdout());
  }

  @Test
  void aDamagedRowDoesNotChangeTheSettings() throws IOException {
    run(new byte[0], recovering(TRAPS.resolve("one-damaged-row")))
        .says("reading:\n\n  blockzoo decrypt --raw DESede/ECB/PKCS5Padding");
  }

  @Test
  void openPgpIsNamedEvenInHex() throws IOException {
    Path folder = TRAPS.resolve("pg-pgp-sym-hex");
    run(new byte[0], recovering(folder)).fails(DAMAGED, "an OpenPGP message in hex");
    run("inspect " + folder.resolve("input.hex")).fails(DAMAGED, "an OpenPGP message in hex");
  }
}
