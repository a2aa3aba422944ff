package org.blockzoo.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.blockzoo.cli.error.ExitCode.DAMAGED;
import static org.blockzoo.cli.error.ExitCode.WRONG_SECRET;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import org.blockzoo.cli.layout.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code --lines}, where row n of the result must be row n of the input. */
class LinesTest extends Sandbox {
  private static final String ECB =
      " -q --lines --base64 --key-file ~key --raw RC6/ECB/PKCS5Padding";

  /** So many rows that some line ending falls across two buffers. */
  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void rowsNeverShift(String lineEnd) throws Exception {
    int copies = 3000;
    String table =
        (row("Zo\u00eb") + lineEnd + lineEnd + " \"" + row(" b ") + "\" " + lineEnd).repeat(copies);
    String values = "Zo\u00eb\n\n b \n".repeat(copies);
    assertEquals(
        "\n" + values + "c\n",
        run("decrypt" + ECB, ("\uFEFF" + lineEnd + table + row("c")).getBytes(UTF_8))
            .succeedsSilently()
            .text());
    assertEquals(
        (row("Zo\u00eb") + "\n\n" + row(" b ") + "\n").repeat(copies),
        run("encrypt" + ECB, ("\uFEFF" + values.replace("\n", lineEnd)).getBytes(UTF_8)).text());
  }

  @Test
  void aBadRowIsNamedAndFailsTheRun() throws Exception {
    assertBadRow("email", "the Base64 text is damaged");
    assertBadRow(row("a") + "\r" + row("b"), "");
    assertBadRow("AAAA", "the length does not suit");
    assertBadRow("AAAA AAAA", "the Base64 text has a space in it");
    assertBadRow(row("two\nlines"), "its value has a line break");
    run("decrypt" + ECB, "A".repeat(Table.MAX_ROW_BYTES + 1).getBytes(UTF_8))
        .fails(DAMAGED, "line 1 is longer than 9 MiB");
    run("decrypt" + ECB, (row("a") + "\n" + "A".repeat(22)).getBytes(UTF_8))
        .fails(WRONG_SECRET, "line 2: bad padding");
    run("decrypt" + ECB, row("a").getBytes(UTF_16LE))
        .fails(DAMAGED, "UTF-16 without a byte-order mark");
    assertEquals("a\n", run("decrypt" + ECB, row("a").getBytes(UTF_16)).succeeds().text());
  }

  @Test
  void everyBadRowIsNamed() throws Exception {
    String table = row("a") + "\nAAAA\n" + row("b") + "\n" + "*\n".repeat(500);
    Result result = run("decrypt -o ~out" + ECB, table.getBytes(UTF_8));
    result
        .says("line 2: the length")
        .says("line 4: the Base64")
        .says("lines 102 to 503: ")
        .says("501 rows are bad");
    assertEquals(DAMAGED.number(), result.exitCode());
    assertEquals(List.of(), files());
  }

  @Test
  void aNullStaysAsItWasAndNoValuePassesForOne() throws Exception {
    String values = "\nNULL\n\\N\n\"\"\n\"NULL\"\na\n";
    String table = "\nNULL\n\\N\n" + row("") + "\n" + row("NULL") + "\n" + row("a") + "\n";
    assertEquals(values, run("decrypt" + ECB, table.getBytes(UTF_8)).succeeds().text());
    assertEquals(table, run("encrypt" + ECB, values.getBytes(UTF_8)).succeeds().text());
  }

  @Test
  void encryptWritesOnlyWhatDecryptReads() {
    String options = ECB.replace("base64", "hex");
    String large = "x".repeat(4 << 20) + "\n";
    assertEquals(
        large,
        run("decrypt" + options, run("encrypt" + options, large.getBytes(UTF_8)).stdout()).text());
    run("encrypt" + options, "x".repeat(5 << 20).getBytes(UTF_8))
        .fails(DAMAGED, "longer than 9 MiB");
    run("encrypt" + options, "a\nb\rc\n".getBytes(UTF_8))
        .fails(DAMAGED, "line 2: it has a carriage return");
  }

  /** Among so many IVs of 32 bits, chance would repeat about ten. */
  @Test
  void noTwoRowsShareAKeystream() {
    String command = "encrypt --lines --hex --key-file ~key --raw Magma/CTR/NoPadding --iv prefix";
    assertEquals(
        300_000,
        run(command, "a\n".repeat(300_000).getBytes(UTF_8)).text().lines().distinct().count());
  }

  @Test
  void aHeadingThatAStreamModeDecryptsTooIsABadRow() {
    String options = ECB.replace("ECB/PKCS5Padding", "OFB/NoPadding --iv key");
    byte[] table =
        ("password\n" + run("encrypt" + options, "Ada\nGrace\n".getBytes(UTF_8)).text())
            .getBytes(UTF_8);
    run("decrypt" + options, table).fails(WRONG_SECRET, "line 1: its value is not text");
    assertEquals(
        "password\nAda\nGrace\n", run("decrypt --heading 1" + options, table).succeeds().text());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--raw RC6/CTR/NoPadding --key-file ~key --iv prefix",
        "--openssl bf --password-file ~password"
      })
  void eachRowGetsAnIvOrASaltOfItsOwn(String options) {
    List<String> rows =
        run("encrypt --lines --hex " + options, "a\na\n".getBytes(UTF_8))
            .text()
            .lines()
            .distinct()
            .toList();
    assertEquals(2, rows.size());
    assertEquals("a", run("decrypt --hex " + options, rows.get(1).getBytes(UTF_8)).text());
    assertEquals(
        "a\na\n",
        run("decrypt --lines --hex " + options, String.join("\n", rows).getBytes(UTF_8)).text());
  }

  private void assertBadRow(String row, String words) throws IOException, GeneralSecurityException {
    byte[] table = (row("a") + "\n\n" + row + "\n" + row("b")).getBytes(UTF_8);
    run("decrypt -o ~out" + ECB, table).fails(DAMAGED, "line 3: " + words);
    assertEquals(List.of(), files());
  }

  private static String row(String value) throws GeneralSecurityException {
    byte[] key = HexFormat.of().parseHex(KEY);
    return Base64.getEncoder()
        .encodeToString(
            Peer.encrypt("RC6/ECB/PKCS5Padding", key, new byte[0], value.getBytes(UTF_8)));
  }
}
