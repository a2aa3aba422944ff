package org.blockzoo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.blockzoo.cli.error.ExitCode.DAMAGED;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a signal leaves behind. */
@EnabledOnOs(OS.LINUX)
@Timeout(180)
class SignalsIT extends Sandbox {
  /**
   * Gives a pipeline a process group of its own, and signals all of it as a terminal does, once the
   * tool has taken more than a pipe holds.
   */
  private static final String INTERRUPT =
      """
      set -m +o pipefail
      mkfifo started
      # A build under nohup or in the background passes some signals on as ignored.
      env --default-signal sh -c 'head -c 1000000 /dev/zero; echo > started; exec sleep 100' |
        env --default-signal "$JAVA" $JVM_OPTIONS -jar "$JAR" %s &
      read < started; rm started
      kill -%s -- -$(jobs -p)
      wait $!
      """;

  @ParameterizedTest
  @CsvSource({"INT, 130", "TERM, 143", "HUP, 129"})
  void anInterruptedPipeNeverLooksComplete(String signal, int exitCode) throws Exception {
    Result result = shell(INTERRUPT.formatted("encrypt --key-file key > out", signal));
    assertEquals(exitCode, result.exitCode(), result.stderr());
    run("verify --key-file ~key ~out").fails(DAMAGED, "");
  }

  /** The JVM outlives SIGQUIT, so this is a signal that it certainly learns of too late. */
  @Test
  void aSignalThatStopsOnlyTheOtherProgramsIsSeenToo() throws Exception {
    write("out", TEXT);
    for (String command : List.of("encrypt --key-file key -f -o out", "hash")) {
      Result result = shell("ulimit -c 0; " + INTERRUPT.formatted(command, "QUIT"));
      assertEquals(131, result.exitCode(), result.stderr());
    }
    assertEquals(TEXT, text("out"));
    assertEquals(List.of("out"), files());
  }

  @ParameterizedTest
  @CsvSource({"INT, 130, 0", "KILL, 137, 1"})
  void anInterruptedMigrationLeavesNoPlaintextAndNoOutput(
      String signal, int exitCode, int leftovers) throws Exception {
    String old = " --raw AES/ECB/PKCS5Padding --key-file key --hex --lines";
    write(
        "row",
        run("encrypt -q" + old.replace(" key ", " ~key "), "attack at dawn\n".getBytes(UTF_8))
            .succeeds()
            .text());
    String script =
        """
        set -m +o pipefail
        mkdir new; mkfifo pipe
        env --default-signal "$JAVA" $JVM_OPTIONS -jar "$JAR" migrate %s --new-key-file key -o new/out pipe &
        exec 3> pipe; yes $(cat row) | head -n 100000 >&3
        kill -%s $!; wait $!
        echo $? $(ls new) $(find new -name '.blockzoo-*.tmp' -size +0 | wc -l); grep -rl attack new
        """;
    assertEquals(exitCode + " " + leftovers + "\n", shell(script.formatted(old, signal)).text());
  }

  /** Windows cannot delete an open file. */
  @Test
  void theTemporaryFileIsClosedBeforeItIsDeleted() throws Exception {
    Processes.require("strace", "strace -o /dev/null true");
    String script =
        """
        mkfifo pipe
        strace -f -y -o trace -e trace=openat,close,unlink,unlinkat \\
          sh -c 'echo $$ > pid; exec "$JAVA" -jar "$JAR" encrypt --key-file key -o out pipe' &
        exec 3> pipe; head -c 1000000 /dev/zero >&3; kill $(cat pid); wait
        grep -F .blockzoo- trace | grep -oP '^[0-9]+ +\\K(open|close|unlink)' | uniq | xargs
        """;
    String calls = shell(script).text();
    assertTrue(calls.contains("open close unlink"), calls);
  }

  @Test
  void aSignalInABatchEndsItInSilence() throws Exception {
    String script =
        """
        for try in 1 2; do
          mkdir $try; cd $try; touch {1000..4000}
          "$JAVA" -jar "$JAR" encrypt --key-file ../key * &
          until [ -e 1020.bzoo ]; do sleep 0.01; done
          kill $!; wait $!; echo $? $(ls -A | grep tmp); cd ..
        done
        """;
    assertEquals("143\n".repeat(2), shell(script).succeedsSilently().text());
  }
}
