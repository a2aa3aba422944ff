package org.blockzoo.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.blockzoo.cli.error.ExitCode.DAMAGED;
import static org.blockzoo.cli.error.ExitCode.IO_ERROR;
import static org.blockzoo.cli.error.ExitCode.USAGE;
import static org.blockzoo.cli.error.ExitCode.WRONG_SECRET;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.core.Algorithm;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class EncryptDecryptTest extends Sandbox {
  private static final String ENCRYPT = "encrypt --key-file ~key ";
  private static final String DECRYPT = "decrypt --key-file ~key ";

  @BeforeEach
  void writeInput() throws IOException {
    write("a", TEXT);
  }

  static List<Algorithm> ciphers() {
    return Catalog.algorithms();
  }

  @Test
  void namesItsOutputsAndKeepsItsInputs() throws IOException {
    run(ENCRYPT + "~a").succeedsSilently();
    assertEquals(TEXT, text("a"));
    Files.delete(folder.resolve("a"));
    run(DECRYPT + "~a.bzoo").succeedsSilently();
    assertEquals(TEXT, text("a"));
    assertEquals(List.of("a", "a.bzoo"), files());
  }

  @ParameterizedTest
  @MethodSource("ciphers")
  void everyCipherGoesThroughPipes(Algorithm cipher) {
    byte[] data = Samples.randomBytes(70_000);
    byte[] file = run(ENCRYPT + "--allow-broken -c " + cipher, data).succeeds().stdout();
    assertTrue(run("inspect", file).text().contains("cipher:    " + cipher + " ("));
    assertArrayEquals(data, run(DECRYPT, file).succeedsSilently().stdout());
  }

  @Test
  void inspectShowsTheDefaultsWithoutASecret() {
    byte[] file = run(ENCRYPT + "--armor", new byte[65536]).stdout();
    assertEquals(
        """
        standard input:
          format:    Blockzoo 1, armored
          cipher:    RC6 (unbroken)
          key size:  256 bits
          secret:    key file
          plaintext: 65536 bytes
        """,
        run("inspect", file).succeedsSilently().text());
  }

  @Test
  void noTwoEncryptionsAreAlike() {
    assertFalse(Arrays.equals(run(ENCRYPT).stdout(), run(ENCRYPT).stdout()));
  }

  @Test
  void overwritesOnlyWithForce() throws IOException {
    write("a.bzoo", "old");
    run(ENCRYPT + "~a").fails(USAGE, "use --force");
    assertEquals("old", text("a.bzoo"));
    run(ENCRYPT + "--force ~a").succeedsSilently();
    assertEquals(TEXT, run(DECRYPT + "-o - ~a.bzoo").text());
  }

  @Test
  void aFailureLeavesNothingAndKeepsTheOldFile() throws IOException {
    byte[] file = run(ENCRYPT, new byte[200_000]).stdout();
    write("other", KEY.replace('0', '1'));
    run("decrypt --key-file ~other -o ~new", file).fails(WRONG_SECRET, "wrong key, or the header");
    file[150_000] ^= 1;
    run(DECRYPT + "-o ~new", file).fails(DAMAGED, "damaged in chunk 2");
    run(DECRYPT + "--force -o ~a", file).fails(DAMAGED, "damaged");
    assertEquals(TEXT, text("a"));
    assertEquals(List.of("a", "other"), files());
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void neverWritesOverWhatItReads() throws IOException {
    Files.createSymbolicLink(folder.resolve("soft"), folder.resolve("a"));
    Files.createLink(folder.resolve("hard"), folder.resolve("a"));
    for (String output : List.of("~a", "~./a", "~soft", "~hard", "~key")) {
      run(ENCRYPT + "--force -o " + output + " ~a").fails(USAGE, "same file");
    }
    write("a.bzoo", "also an input");
    run(ENCRYPT + "--force ~a ~a.bzoo").fails(USAGE, "same file");
    assertEquals(List.of(TEXT, KEY + "\n"), List.of(text("a"), text("key")));
    assertEquals("also an input", text("a.bzoo"));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void onlyTheOwnerCanReadAnOutputAndALinkToItStays() throws IOException {
    Files.createSymbolicLink(folder.resolve("link"), write("target", "old"));
    run(DECRYPT + "--force -o ~link", run(ENCRYPT + "-o - ~a").stdout()).succeedsSilently();
    run("keygen -o ~fresh").succeedsSilently();
    assertTrue(Files.isSymbolicLink(folder.resolve("link")));
    assertEquals(TEXT, text("target"));
    for (String name : List.of("target", "fresh")) {
      assertEquals(
          "rw-------",
          PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve(name))));
    }
  }

  @Test
  void oneBadFileDoesNotStopTheOthers() throws IOException {
    run(ENCRYPT + "~missing ~a").fails(IO_ERROR, "missing: cannot read: No such file");
    Result verified = run("verify --key-file ~key ~a ~a.bzoo").fails(DAMAGED, "not a Blockzoo");
    assertEquals(folder.resolve("a.bzoo") + ": OK\n", verified.text());
    assertEquals(List.of("a", "a.bzoo"), files());
  }

  @Test
  void keepsBinaryDataOffTheTerminal() {
    byte[] text = run(ENCRYPT + "-o - ~a").stdout();
    byte[] escapes = run(ENCRYPT, "\033[2J".getBytes(UTF_8)).stdout();
    stdoutIsTerminal = true;
    assertEquals("", run("encrypt").fails(USAGE, "binary data").text());
    assertEquals("", run(DECRYPT, escapes).fails(USAGE, "binary data").text());
    assertEquals("\033[2J", run(DECRYPT + "-o -", escapes).succeeds().text());
    assertEquals(TEXT, run(DECRYPT, text).succeeds().text());
    assertTrue(run(ENCRYPT + "--armor").succeeds().text().startsWith("-----BEGIN"));
  }

  @ParameterizedTest
  @CsvSource({
    "Blowfish, Blowfish is a legacy cipher and has only a 64-bit block",
    "magma, Magma has only a 64-bit block",
    "PAGES--, PAGES-512 is an experimental cipher",
    "DES --allow-broken, DES is broken"
  })
  void warnsOfWeakCiphersUnlessQuiet(String cipher, String warning) {
    run(ENCRYPT + "--cipher " + cipher).succeeds().says("warning: " + warning);
    run(ENCRYPT + "--quiet --cipher " + cipher).succeedsSilently();
  }

  @Test
  void warnsOfAnInputThatIsAlreadyEncrypted() {
    run(ENCRYPT, run(ENCRYPT).stdout()).succeeds().says("seems to be encrypted already");
  }

  @Test
  void decryptChecksTheCipherOnlyWhenAsked() {
    byte[] file = run(ENCRYPT + "-o - ~a").stdout();
    assertEquals(TEXT, run(DECRYPT + "--cipher rc6", file).succeedsSilently().text());
    assertEquals("", run(DECRYPT + "--cipher IDEA", file).fails(USAGE, "RC6, not IDEA").text());
  }

  /** As > saves it in PowerShell 5. */
  @Test
  void armorMayBeUtf16() {
    String armor = run("encrypt --armor --key-file ~key", TEXT.getBytes(UTF_8)).text();
    assertEquals(
        TEXT, run("decrypt --key-file ~key", ("\uFEFF" + armor).getBytes(UTF_16LE)).text());
  }

  @Test
  void verboseNamesWhatRan() {
    run(ENCRYPT + "-v --threads 3 ~a").succeeds().says("RC6, 3 threads, 16 bytes");
  }

  @Test
  void aFileNameCannotSteerTheTerminal() {
    run(new byte[0], "inspect", "no\033[2J\nfile").says("no\\x1b[2J\\nfile");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "encrypt --key-file ~key --cipher DES ~a | --allow-broken",
        "encrypt --cipher AES ~a | has no cipher 'AES'",
        "encrypt --threads 0 ~a | --threads must be",
        "encrypt -o ~out ~a ~key | -o takes one input",
        "encrypt --key-file ~key --password-env X ~a | only one of",
        "encrypt --password-file - | standard input can supply only one",
        "decrypt ~a | does not end in .bzoo",
        "keygen -o ~key | already exists",
        "encrypt --nonsense | unknown option '--nonsense'",
        "encipher | unknown word 'encipher'"
      })
  void explainsBadUsage(String command, String words) throws IOException {
    run(command).fails(USAGE, words);
    assertEquals(List.of("a"), files());
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void anOutputThatCannotBeMadeIsRefusedBeforeThePrompt() throws IOException {
    Files.createSymbolicLink(folder.resolve("link"), folder.resolve("nowhere"));
    String longName = write("n".repeat(252), TEXT).getFileName().toString();
    run("encrypt ~" + longName).fails(IO_ERROR, "File name too long");
    run("encrypt -o ~new/ ~a").fails(USAGE, "a folder");
    run("encrypt -f -o ~link ~a").fails(USAGE, "leads nowhere");
    assertEquals(List.of(), prompts);
    assertEquals(List.of("a", "link", longName), files());
    assertTrue(Files.isSymbolicLink(folder.resolve("link")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[0.002s][warning][pagesize] UseLargePages disabled, no large pages configured\n",
        "OpenJDK 64-Bit Server VM warning: Failed to reserve large pages memory\n"
      })
  void namesAWarningThatTheJvmPutIntoAFile(String warning) {
    byte[] file = (warning + run(ENCRYPT + "--armor").text()).getBytes(UTF_8);
    run(DECRYPT, file).fails(DAMAGED, "a warning from Java");
  }

  @Test
  void explainsFilesThatCannotBeOpened() {
    run(ENCRYPT + "-o ~out ~").fails(IO_ERROR, "cannot read: Is a directory");
    run(ENCRYPT + "-o ~ ~a").fails(IO_ERROR, "Is a directory");
    run(ENCRYPT + "-o ~nowhere/out ~a").fails(IO_ERROR, "out: No such file or directory");
    run("encrypt --key-file ~lost ~a").fails(IO_ERROR, "the key file: cannot read");
  }
}
