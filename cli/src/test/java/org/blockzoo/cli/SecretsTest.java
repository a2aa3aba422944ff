package org.blockzoo.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.blockzoo.cli.error.ExitCode.USAGE;
import static org.blockzoo.cli.error.ExitCode.WRONG_SECRET;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest extends Sandbox {
  private static final String DECOMPOSED = "tre\u0300s secret";

  @BeforeEach
  void copyFrozenFiles() throws IOException {
    Files.copy(Samples.FROZEN.resolve("RC6.key.bzoo"), folder.resolve("by-key"));
    Files.copy(Samples.FROZEN.resolve("RC6.password.bzoo"), folder.resolve("by-password"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"%s", "%s\n", "%s\r\n", "%s\r", "\uFEFF%s\r\n", "\n%s\n \n"})
  void filesMayBeSavedInAnyUsualWay(String layout) throws IOException {
    for (String password : List.of(PASSWORD, DECOMPOSED)) {
      write("saved", layout.formatted(password));
      run("verify --password-file ~saved ~by-password").succeedsSilently();
    }
    for (String key : List.of(KEY, " " + KEY.toUpperCase(Locale.ROOT) + "\t")) {
      write("saved", layout.formatted(key));
      run("verify --key-file ~saved ~by-key").succeedsSilently();
    }
  }

  @Test
  void filesMayBeUtf16BehindTheirMark() throws IOException {
    write("saved", (PASSWORD + "\r\n").getBytes(UTF_16));
    run("verify --password-file ~saved ~by-password").succeedsSilently();
    write("saved", ("\uFEFF" + KEY + "\r\n").getBytes(UTF_16LE));
    run("verify --key-file ~saved ~by-key").succeedsSilently();
  }

  @Test
  void everySourceGivesTheSamePassword() throws IOException {
    environment.put("SECRET", DECOMPOSED);
    run("verify --password-env SECRET ~by-password").succeedsSilently();
    run("verify --password-file - ~by-password", bytes("password")).succeedsSilently();
    typed.add(DECOMPOSED);
    run("verify ~by-password").succeedsSilently();
  }

  @Test
  void asksTwiceToEncryptAndOnceToDecryptHoweverManyFiles() throws IOException {
    write("a", TEXT);
    write("b", TEXT);
    typed.addAll(List.of(PASSWORD, PASSWORD, PASSWORD));
    run("encrypt ~a ~b").succeedsSilently();
    run("decrypt --force ~a.bzoo ~b.bzoo").succeedsSilently();
    assertEquals(
        List.of(
            "Password to encrypt 2 files: ",
            "Repeat the password: ",
            "Password to decrypt 2 files: "),
        prompts);
    assertTrue(run("inspect ~b.bzoo").text().contains("Argon2id, 65536 KiB, 3 passes"));
  }

  @Test
  void aTypingMistakeEndsTheRun() throws IOException {
    typed.addAll(List.of("one", "two"));
    run("encrypt ~by-key ~by-password").fails(USAGE, "differ");
    assertEquals(List.of("by-key", "by-password"), files());
  }

  @Test
  void nobodyIsAskedInVain() {
    run("verify ~by-key").fails(WRONG_SECRET, "use --key-file");
    run("verify --key-file ~key ~by-password").fails(WRONG_SECRET, "needs a password");
    run("encrypt -o ~by-key ~by-password").fails(USAGE, "already exists");
    assertEquals(List.of(), prompts);
  }

  @Test
  void spacesBelongToThePassword() throws IOException {
    write("saved", PASSWORD + " \n");
    run("verify --password-file ~saved ~by-password")
        .fails(WRONG_SECRET, "wrong password")
        .says("ends with white space");
  }

  @Test
  void refusesAmbiguousPasswords() throws IOException {
    refusesPassword("\r\n".getBytes(ISO_8859_1), "is empty");
    refusesPassword("one\ntwo\n".getBytes(ISO_8859_1), "holds 2 lines");
    refusesPassword(PASSWORD.getBytes(ISO_8859_1), "not UTF-8");

    refusesPassword("plain".getBytes(UTF_16LE), "not UTF-8");
    refusesPassword("x".repeat(65537).getBytes(ISO_8859_1), "at most 65536 bytes");
    environment.put("SECRET", "tr\uFFFD\uFFFDs");
    run("encrypt --password-env SECRET").fails(USAGE, "locale");
  }

  @Test
  void refusesKeysOfTheWrongForm() throws IOException {
    refusesKey(KEY.substring(2), "holds 62 hex digits");
    refusesKey(KEY + "0", "odd number");
    refusesKey("0x" + KEY, "hex digits and nothing else");
    refusesKey("", "hex digits and nothing else");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--password hunter2",
        "--password=hunter2",
        "--password-env hunter2",
        "--pass=hunter2",
        "-khunter2"
      })
  void neverTakesOrRepeatsAPasswordFromTheArguments(String option) {
    Result result = run("encrypt " + option).fails(USAGE, "");
    assertFalse(result.stderr().contains("hunter2"), result.stderr());
  }

  @Test
  void keygenMakesFreshKeysThatWork() throws IOException {
    run("keygen -o ~fresh").succeedsSilently();
    assertTrue(text("fresh").matches("[0-9a-f]{64}\n"));
    assertNotEquals(text("fresh"), run("keygen").succeedsSilently().text());
    run("verify --key-file ~fresh", run("encrypt --key-file ~fresh").stdout()).succeedsSilently();
  }

  private void refusesPassword(byte[] file, String words) throws IOException {
    write("saved", file);
    run("encrypt --password-file ~saved").fails(USAGE, words);
  }

  private void refusesKey(String file, String words) throws IOException {
    write("saved", file);
    run("encrypt --key-file ~saved").fails(USAGE, words);
  }
}
