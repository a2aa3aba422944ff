package org.blockzoo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.stream.Stream;
import org.blockzoo.cli.error.ExitCode;
import org.junit.jupiter.api.BeforeEach;

/** What the tests of {@code recover} share. The file {@code in} is always the input. */
abstract class Recovery extends Sandbox {
  static final byte[] RAW_KEY = Samples.randomBytes(16);
  static final String LETTER =
      "Dear Ada,\nthe lanterns arrive on Tuesday, with the other crates.\n";

  @BeforeEach
  final void writeKey() throws IOException {
    write("key", HexFormat.of().formatHex(RAW_KEY));
  }

  /** Encrypts with Bouncy Castle under the key, into the input. */
  final void encrypt(String transformation, byte[] iv, byte[] plaintext)
      throws IOException, GeneralSecurityException {
    write("in", Peer.encrypt(transformation, RAW_KEY, iv, plaintext));
  }

  static String ivOption(byte[] iv) {
    return " --iv " + HexFormat.of().formatHex(iv);
  }

  /** Checks the output, and also that of the command in the report. */
  final Result assertRecovers(byte[] plaintext, String options) throws IOException {
    Result result = run("recover -f -o ~out ~in " + options);
    assertEquals(0, result.exitCode(), result.text() + result.stderr());
    assertArrayEquals(plaintext, bytes("out"), result.text());
    String command = command(result).replaceFirst(" -o \\S+", " -o -");
    assertArrayEquals(plaintext, run(command).succeeds().stdout(), command);
    return result;
  }

  final Result assertRecovers(String plaintext, String options) throws IOException {
    return assertRecovers(plaintext.getBytes(UTF_8), options);
  }

  /** How a run of {@code recover} ended. */
  enum Opens {
    AT_ONCE,
    BY_FIRST_COMMAND,
    NOT_AT_ALL,
    /** Success with other bytes, or with a command that gives other bytes. */
    WRONGLY
  }

  final Opens tryToRecover(byte[] plaintext, String options) {
    return outcome(plaintext, run("recover -o - ~in " + options));
  }

  /** Judges a run of {@code recover -o -}, and the first command that it printed. */
  final Opens outcome(byte[] plaintext, Result result) {
    Optional<Result> printed =
        commandIn(result.stderr()).map(command -> run(command.replaceFirst(" -o \\S+", " -o -")));

    boolean commandWorks =
        printed
            .filter(run -> run.exitCode() == 0 && Arrays.equals(plaintext, run.stdout()))
            .isPresent();
    if (result.exitCode() == 0) {
      return commandWorks && Arrays.equals(plaintext, result.stdout())
          ? Opens.AT_ONCE
          : Opens.WRONGLY;
    }
    assertEquals(ExitCode.WRONG_SECRET.number(), result.exitCode(), result.stderr());
    assertEquals(0, result.stdout().length, "Nothing is written");
    return commandWorks ? Opens.BY_FIRST_COMMAND : Opens.NOT_AT_ALL;
  }

  /**
   * The arguments that recover a folder's input to standard output, from its file {@code known}.
   */
  static String[] recovering(Path folder) throws IOException {
    String known = Files.readString(folder.resolve("known")).strip();
    Stream<String> words = Stream.of(known.split(known.contains("\n") ? "\n" : " "));
    return Stream.concat(
            Stream.of("recover", "-o", "-"),
            words.map(
                word ->
                    word.matches("[\\w.]+") && Files.exists(folder.resolve(word))
                        ? folder.resolve(word).toString()
                        : word))
        .toArray(String[]::new);
  }

  /** Returns the report. */
  final String assertUndecided(String options) {
    Result result = run("recover -o ~never ~in " + options);
    assertEquals(
        ExitCode.WRONG_SECRET.number(), result.exitCode(), result.text() + result.stderr());
    assertFalse(Files.exists(folder.resolve("never")));
    return result.says("nothing was written").text();
  }

  static String command(Result report) {
    return commandIn(report.text()).orElseThrow();
  }

  static Optional<String> commandIn(String report) {
    String start = "  blockzoo ";
    return report
        .lines()
        .filter(line -> line.startsWith(start))
        .findFirst()
        .map(line -> line.substring(start.length()));
  }
}
