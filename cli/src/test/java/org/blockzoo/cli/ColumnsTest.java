package org.blockzoo.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.blockzoo.cli.error.ExitCode.DAMAGED;
import static org.blockzoo.cli.error.ExitCode.USAGE;
import static org.blockzoo.cli.error.ExitCode.WRONG_SECRET;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.blockzoo.cli.error.ExitCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code --column} and {@code --tokens}: each value is converted, and every other byte stays. */
class ColumnsTest extends Recovery {
  private static final String ECB = " -q --base64 --key-file ~key --raw Blowfish/ECB/PKCS5Padding ";
  private static final String JASYPT =
      " -q --tokens --jasypt PBEWithMD5AndDES --allow-broken --password-file ~password";

  @ParameterizedTest
  @ValueSource(strings = {"csv-export", "many-nulls", "properties-enc", "utf16-column"})
  void recoverSeesTheLayoutByItself(String name) throws IOException {
    Path folder = Path.of("../src-test-vectors/tables", name);
    assertEquals(
        Opens.AT_ONCE,
        outcome(
            Files.readAllBytes(folder.resolve("expected.txt")),
            run(new byte[0], recovering(folder))));
  }

  /** In each table, what stands in braces is encrypted in the input. */
  static Stream<String> tables() {
    return Stream.of(
        "id,note\n1,{first of the notes}\n2,{second of the notes}",
        "id;note;x\r\n1;{\"a;b is a long note\"};\"q\"\"\r\nq\"\r\n\r\n2;;\n3;NULL;\r\n4;\\N;\r\n5;{\"\"};\r\n6;{\"NULL\"};\r\n",
        "\uFEFF\"id\"\t\"note\"\n1\t{\"two\nlines and a \"\"quote\"\"\"}\n2\t{a comma, and no quotes}\n",
        "Customers of March\n\nid,Note ,x\n1,{below a title},caf\u00e9\n2,{also below it},\n",
        "sep=|\nid|note\r1|{an old Macintosh}\r2|{wrote this one}\r",
        "id\tnote\tx\n1\t{a tab\\tand a \\\\ and\\nmore}\t\"Tiny\" Ek\n2\t\\N\t\\N\n3\t{NULL}\t\\\\\n4\t{}\tx\n",
        "note\n{the only column}\n\n{\"has a comma, here\"}\n");
  }

  @ParameterizedTest
  @MethodSource("tables")
  void keepsAllButTheValues(String table) throws IOException {
    String plain = table.replaceAll("[{}]", "");
    String encrypted =
        Pattern.compile("\\{([^}]*)}")
            .matcher(table)
            .replaceAll(field -> sealed(valueOf(field.group(1))));
    List<Charset> charsets =
        table.startsWith("\uFEFF")
            ? List.of(UTF_8, UTF_16LE, UTF_16BE)
            : List.of(UTF_8, ISO_8859_1);
    for (Charset charset : charsets) {
      assertEquals(
          plain,
          new String(
              run("decrypt --column note" + ECB, encrypted.getBytes(charset)).succeeds().stdout(),
              charset));
      byte[] again =
          run("encrypt --column note" + ECB, plain.getBytes(charset)).succeeds().stdout();
      assertEquals(encrypted.replace("\"", ""), new String(again, charset).replace("\"", ""));
    }
  }

  @Test
  void recoverFindsTheEncryptedColumnsAndNamesTheOthers() throws Exception {
    StringBuilder plain = new StringBuilder();
    StringBuilder table = new StringBuilder();
    for (int id = 0; id < 30; id++) {
      String hash =
          HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(new byte[id]));
      String row = id + "," + hash + ",%s,paid,2014-03-09,%s\n";
      plain.append(row.formatted("user" + id + "@example.org", 1000 + id));
      table.append(row.formatted(sealed("user" + id + "@example.org"), sealed("" + (1000 + id))));
    }
    write("in", table.toString());
    Result report = assertRecovers(plain.toString(), "--key-file ~key");
    assertTrue(
        report.text().contains("--column 3 --column 6")
            && report.text().contains("do not open the column 2"),
        report.text());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "id,x\\n1,AAAA | DAMAGED | no heading has exactly one column",
        "note,note\\nAAAA,AAAA | DAMAGED | no heading has exactly one column",
        "id,note\\n1,2,3 | DAMAGED | line 2: it has 3 fields, where 2 were expected",
        "id,note\\n1 | DAMAGED | line 2: it has 1 fields",
        "id,note\\n1,\\n\"2,\\n3, | DAMAGED | line 3: a quote is not closed",
        "id,note\\n1,AAAAAAAAAAA= | WRONG_SECRET | line 2: column note: bad padding"
      })
  void namesWhatIsWrongWithATable(String table, ExitCode code, String words) throws IOException {
    run("decrypt --column note -o ~out" + ECB, table.replace("\\n", "\n").getBytes(UTF_8))
        .fails(code, words);
    assertEquals(List.of(), files());
  }

  @Test
  void asksForADelimiterThatTheFileDoesNotShow() {
    byte[] table = ("a;b," + sealed("one") + "\nc;d," + sealed("two") + "\n").getBytes(UTF_8);
    run("decrypt --column 2" + ECB, table).fails(USAGE, "say which with --delimiter");
    assertEquals(
        "a;b,one\nc;d,two\n",
        run("decrypt --column 2 --delimiter comma" + ECB, table).succeeds().text());
  }

  @Test
  void aCommaInEveryRowDoesNotHideTheTabsFromRecover() throws IOException {
    StringBuilder plain = new StringBuilder();
    StringBuilder table = new StringBuilder();
    for (int id = 0; id < 30; id++) {
      String row = id + "\tQuill, Ada\t%s\n";
      plain.append(row.formatted("user" + id + "@example.org"));
      table.append(row.formatted(sealed("user" + id + "@example.org")));
    }
    write("in", table.toString());
    assertRecovers(plain.toString(), "--key-file ~key");
  }

  @Test
  void refusesARowPastTheLimit() {
    byte[] table = ("id,note\n1,\"" + "x\n".repeat(5 << 20)).getBytes(UTF_8);
    run("decrypt --column note" + ECB, table)
        .fails(DAMAGED, "the row on line 2 is longer than 9 MiB");
  }

  /** The text is in Latin-1, as properties files used to be. */
  @Test
  void tokensLeaveEveryOtherByte() {
    String text =
        "# Write ENC(...) or ENC(like this\r\nnone=ENC()\r\nurl=caf\u00e9 MYENC(x)\r\na: %s, \"%s\"\r\nlast=%s";
    byte[] marked =
        text.formatted("ENC(pa(ss)word)", "ENC(second)", "ENC(third)").getBytes(ISO_8859_1);
    byte[] once = run("encrypt" + JASYPT, marked).succeeds().stdout();
    assertFalse(new String(once, ISO_8859_1).contains("word"));
    assertArrayEquals(
        once, run("encrypt" + JASYPT, once).succeeds().stdout(), "What is encrypted already stays");
    // Properties.store writes a backslash before each equals sign.
    byte[] stored =
        new String(once, ISO_8859_1).replaceAll("=(?==*\\))", "\\\\=").getBytes(ISO_8859_1);
    String decrypt = "decrypt" + JASYPT.replace(" --allow-broken", "");
    assertArrayEquals(
        text.formatted("pa(ss)word", "second", "third").getBytes(ISO_8859_1),
        run(decrypt, stored).succeeds().stdout());
    run(decrypt, "a=ENC(AAAA\n".getBytes(UTF_8)).fails(DAMAGED, "line 1: an ENC( is not closed");
  }

  /** Its 22 characters are the Base64 of an IV and nothing else, which any key opens. */
  @Test
  void aSecretThatOpensByChanceIsNeverLeftInTheClear() {
    String options = " -q --tokens --key-file ~key --iv prefix --raw AES/";
    byte[] text = "a=ENC(CorrectHorseBatteryStw)\n".getBytes(UTF_8);
    assertEquals(
        "",
        run("encrypt" + options + "CTR/NoPadding", text)
            .fails(USAGE, "line 1: cannot tell whether")
            .text());
    for (String mode : List.of("CBC/PKCS5Padding", "GCM/NoPadding")) {
      byte[] once = run("encrypt" + options + mode, text).succeeds().stdout();
      assertFalse(new String(once, UTF_8).contains("Horse"));
      assertArrayEquals(once, run("encrypt" + options + mode, once).succeeds().stdout());
    }
  }

  @ParameterizedTest
  @CsvSource({"1, hello", "1, Main Street 4", "1, Anna", "70, Anna", "70, written in UTF-8"})
  void utf8InAColumnOfUtf16IsNeverConverted(int wideRows, String narrow) {
    String wide = sealed(new String("some wide text".getBytes(UTF_16LE), UTF_8));
    byte[] table =
        ("id,note\n" + ("1," + wide + "\n").repeat(wideRows) + "2," + sealed(narrow) + "\n")
            .getBytes(UTF_8);
    run("decrypt --column note" + ECB, table).fails(WRONG_SECRET, "is not text like the others");
    assertEquals(
        "id,note\n" + "1,some wide text\n".repeat(wideRows) + "2," + narrow + "\n",
        run("decrypt --unchecked --column note" + ECB, table).succeeds().text());
  }

  /** In UTF-16, each last name is good ASCII too. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "\u738b\u79c0\u82f1 \u5f20\u4f1f \u5218\u6d0b \u9648\u9759 \u6768\u79c0\u5170 \u8d75\u654f \u674e\u534e",
        "\u0905\u092e\u093f\u0924 \u0938\u0941\u0928\u0940\u0924\u093e \u0930\u093e\u092e"
      })
  void utf16ThatPassesForAsciiIsConvertedAmongItsLike(String all) throws Exception {
    List<String> names = List.of(all.split(" "));
    StringBuilder table = new StringBuilder();
    for (String name : names) {
      byte[] row =
          Peer.encrypt("Blowfish/ECB/PKCS5Padding", RAW_KEY, new byte[0], name.getBytes(UTF_16LE));
      table.append(Base64.getEncoder().encodeToString(row)).append('\n');
    }
    assertEquals(
        names,
        run("decrypt --lines" + ECB, table.toString().getBytes(UTF_8))
            .succeeds()
            .text()
            .lines()
            .toList());
  }

  private static String valueOf(String field) {
    return field.startsWith("\"")
        ? field.substring(1, field.length() - 1).replace("\"\"", "\"")
        : field.translateEscapes();
  }

  private static String sealed(String value) {
    try {
      return Base64.getEncoder()
          .encodeToString(
              Peer.encrypt(
                  "Blowfish/ECB/PKCS5Padding", RAW_KEY, new byte[0], value.getBytes(UTF_8)));
    } catch (GeneralSecurityException e) {
      throw new AssertionError(e);
    }
  }
}
