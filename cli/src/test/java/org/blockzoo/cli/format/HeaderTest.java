package org.blockzoo.cli.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.blockzoo.cli.error.ExitCode.DAMAGED;
import static org.blockzoo.cli.error.ExitCode.UNSUPPORTED;
import static org.blockzoo.cli.format.InMemory.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import org.blockzoo.cli.error.ExitCode;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.core.Algorithm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeaderTest {
  @ParameterizedTest
  @CsvSource({
    "02 03524336 0020 01, UNSUPPORTED, format version 2",
    "01 03414553 0020 01, UNSUPPORTED, the cipher 'AES'",
    "01 03726336 0020 01, UNSUPPORTED, the cipher 'rc6'",
    "01 0433444553 0018 01, UNSUPPORTED, the cipher '3DES'",
    "01 021b5b 0020 01, DAMAGED, not text",
    "01 03524336 0100 01, DAMAGED, no key of 256 bytes",
    "01 03524336 0020 03, UNSUPPORTED, key source 3",
    "01 03524336 0020 02 00100001 01, UNSUPPORTED, demands 1048577 KiB",
    "01 03524336 0020 02 ffffffff 01, UNSUPPORTED, demands 4294967295 KiB",
    "01 03524336 0020 02 00000008 11, UNSUPPORTED, 17 passes",
    "01 03524336 0020 02 00000007 01, DAMAGED, impossibly low",
    "01 03524336 0020 02 00000008 00, DAMAGED, impossibly low",
    "01 03524336 0020 01, WRONG_SECRET, wrong key",
    "01 03524336 0020 02 00000008 01, WRONG_SECRET, wrong password"
  })
  void saysWhatIsWrong(String fields, ExitCode exitCode, String words) {
    assertRefused(header(fields), exitCode, words);
  }

  @Test
  void acceptsTheHighestCostsIfTheHeapDoes() throws IOException {
    KeySource.Password highest = new KeySource.Password(1 << 20, 16);
    byte[] file = header("01 03524336 0020 02 00100000 10");
    assertEquals(highest, InMemory.open(file).header().keySource());
    highest.checkFitsIn(1552L << 20);
    Failure failure = assertThrows(Failure.class, () -> highest.checkFitsIn(1551L << 20));
    assertEquals(UNSUPPORTED, failure.exitCode());
    assertEquals(
        "hashing the password needs 1552 MiB of heap, and has 1551; use the launcher or java -Xmx1746m",
        failure.getMessage());
  }

  @Test
  void everyFileGetsAFreshSalt() {
    Algorithm rc6 = InMemory.header("RC6", 32, InMemory.KEY_FILE).algorithm();
    assertFalse(
        Arrays.equals(
            Header.create(rc6, InMemory.KEY_FILE).salt(),
            Header.create(rc6, InMemory.KEY_FILE).salt()));
  }

  @Test
  void namesWhatElseAFileIs() {
    assertNamed("", "empty");
    assertNamed("blockzoo\1\3RC", "ends inside its header");
    assertNamed("\nblockzoo\1", "the start of the file is damaged");
    assertNamed("Dear Bob", "not a Blockzoo file");
  }

  private static void assertNamed(String start, String words) {
    assertRefused(start.getBytes(ISO_8859_1), DAMAGED, words);
  }

  /** The magic word, these fields, and zeros for the salt and the commitment. */
  private static byte[] header(String fields) {
    return HexFormat.of().parseHex("626c6f636b7a6f6f" + fields.replace(" ", "") + "00".repeat(64));
  }
}
