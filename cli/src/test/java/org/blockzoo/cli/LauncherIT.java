package org.blockzoo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.blockzoo.cli.error.ExitCode.USAGE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the script beside the jar adds to a plain {@code java -jar}. */
@EnabledOnOs(OS.LINUX)
@Timeout(180)
class LauncherIT extends Sandbox {
  @Test
  void keepsTheJvmsWarningsOutOfTheData() throws Exception {
    write("a.bzoo", run("encrypt --key-file ~key", TEXT.getBytes(UTF_8)).stdout());
    // HotSpot always warns that it has to shrink a young generation as large as the heap.
    String warn = "export JDK_JAVA_OPTIONS='-XX:+UseSerialGC -Xmx64m -Xmn64m'; ";
    String script = warn + "ln -s \"$LAUNCHER\" link; ./link decrypt --key-file key < a.bzoo";
    assertEquals(TEXT, shell(script).succeeds().says("[warning]").text());
  }

  @Test
  void usesTheArchiveThatTheBuildWrote() throws Exception {
    String script = "JAVA_OPTS=-Xlog:class+load:file=loaded \"$LAUNCHER\" hash key; cat loaded";
    String loaded = shell(script).succeedsSilently().text();
    assertTrue(loaded.contains(Main.class.getName() + " source: shared objects file"), loaded);
  }

  /** The last two changes get past the launcher's own checks, and the JVM must notice them. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "rm $A",
        "truncate -s 1M $A",
        "touch -d 2001-01-01 blockzoo-cli.jar",
        "echo another format 1<> $A"
      })
  void anArchiveThatDoesNotFitPrintsNothing(String change) throws Exception {
    String script =
        "set -e; A=blockzoo-cli.jsa; cp -pP \"$LAUNCHER\" \"$JAR\" \"${JAR%%.jar}\".jsa* .;"
            + " chmod u+w $A; %s; ./blockzoo hash; rm -f blockzoo*";
    assertEquals(run("hash").text(), shell(script.formatted(change)).succeedsSilently().text());
  }

  @Test
  void leavesTheCollectorToAUserWhoChoseOne() throws Exception {
    shell("JAVA_OPTS=-XX:+UseG1GC \"$LAUNCHER\" hash key").succeedsSilently();
  }

  @ParameterizedTest
  @ValueSource(strings = {"256m", "512m"})
  void hashesAPasswordInASmallContainer(String memory) throws Exception {
    String script = "export JAVA_TOOL_OPTIONS='-XX:MaxRAM=%s'; \"$LAUNCHER\" %s";
    shell(script.formatted(memory, "encrypt --password-file password -o out key")).succeeds();
    assertEquals(text("key"), run("decrypt --password-file ~password", bytes("out")).text());
  }

  @Test
  void needsNoLocaleWhereTheJarAsksForOne() throws Exception {
    String script =
        "mkdir -p $'\\xd1\\x8f'; cd $'\\xd1\\x8f'; : > a; unset LC_ALL LC_CTYPE LANG; %s hash a";
    shell(script.formatted("blockzoo")).fails(USAGE, "current folder").says("LC_ALL=C.UTF-8");
    assertEquals(
        run("hash").text().replace("-", "a"),
        shell(script.formatted("\"$LAUNCHER\"") + "; rm -r \"$PWD\"").succeedsSilently().text());
  }
}
