package org.blockzoo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.blockzoo.cli.error.ExitCode.DAMAGED;
import static org.blockzoo.cli.error.ExitCode.IO_ERROR;
import static org.blockzoo.cli.error.ExitCode.UNSUPPORTED;
import static org.blockzoo.cli.error.ExitCode.USAGE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the packaged jar as a process, for what only a real process shows. */
@EnabledOnOs(OS.LINUX)
@Timeout(180)
class JarIT extends Sandbox {
  private static final String ENCRYPT = "blockzoo encrypt --key-file key ";
  private static final String LONG_INPUT = "truncate -s 130M long; ";

  @BeforeEach
  void writeInput() throws IOException {
    write("a", TEXT);
  }

  @Test
  void runsAloneAndSilently() throws Exception {
    String script =
        """
        set -e
        mkdir alone; cp "$JAR" alone; cd alone; JAR=blockzoo-cli.jar
        export SECRET=hunter2
        blockzoo --version
        echo hello > @a; echo --help > a
        blockzoo encrypt --password-env SECRET @a
        blockzoo decrypt --password-env SECRET < @a.bzoo
        """;
    String output = shell(script).succeedsSilently().text();
    assertTrue(output.matches("blockzoo \\d+\\.\\d+\\.\\d+\\S*\nhello\n"), output);
  }

  @Test
  void noticesCoverEveryLibraryInTheJar() throws IOException {
    try (ZipFile jar = new ZipFile(Processes.JAR.toFile())) {
      String notices =
          new String(
              jar.getInputStream(jar.getEntry("META-INF/THIRD-PARTY-NOTICES.txt")).readAllBytes(),
              StandardCharsets.UTF_8);
      List<String> names = jar.stream().map(ZipEntry::getName).toList();
      List<String> covered = List.of(notices.split("[\\s,]+"));
      for (String name : names) {
        if (name.endsWith(".class") && !name.startsWith("org/blockzoo/")) {
          assertTrue(covered.stream().anyMatch(w -> w.endsWith("/") && name.startsWith(w)), name);
        }
      }
      for (String word : covered) {
        assertTrue(!word.endsWith(".txt") || names.contains("META-INF/licenses/" + word), word);
      }
    }
  }

  @Test
  void longFilesAndPipesReachTheVectorKernelsInASmallHeap() throws Exception {
    String script =
        "JVM_OPTIONS='-Xmx64m -Dblockzoo.backend=vector'; %s -qv --threads 1 -c Magma -o - long"
            + " | blockzoo decrypt -v --threads 1 --key-file key | cmp - long";
    Result result = shell(LONG_INPUT + script.formatted(ENCRYPT)).succeeds();
    List<String> lines = result.stderr().lines().toList();
    assertEquals(2, lines.size(), result.stderr());
    assertTrue(lines.stream().allMatch(l -> l.contains("vector=")), result.stderr());
  }

  @Test
  void aJvmWithoutC2StaysScalar() throws Exception {
    assertFalse(
        shell(
                LONG_INPUT
                    + "JVM_OPTIONS=-XX:TieredStopAtLevel=1; "
                    + ENCRYPT
                    + "-c PAGES-256 -v -o /dev/null long")
            .succeeds()
            .says("basic=")
            .stderr()
            .contains("vector="));
  }

  @Test
  void theBackendPropertyWins() throws Exception {
    write("a", new byte[4096]);
    String command =
        "JVM_OPTIONS=-Dblockzoo.backend=%s; " + ENCRYPT + "-c PAGES-256 -v -o /dev/null %s";
    shell(command.formatted("vector", "a")).succeeds().says("vector=");
    assertFalse(
        shell(LONG_INPUT + command.formatted("scalar", "long"))
            .succeeds()
            .says("basic=")
            .stderr()
            .contains("vector="));
    shell(command.formatted("fast", "a")).fails(USAGE, "auto, scalar, basic");
  }

  @Test
  void aSmallHeapRefusesAPasswordAndItsAdviceWorks() throws Exception {
    String command = "JVM_OPTIONS=%s; blockzoo encrypt --password-file password a";
    String advice = shell(command.formatted("-Xmx64m")).fails(UNSUPPORTED, "heap").stderr();
    shell(command.formatted(advice.substring(advice.indexOf("-Xmx")).strip())).succeedsSilently();
  }

  @Test
  void recoversALongFileAndALongTableInASmallHeap() throws Exception {
    String script =
        """
        set -e
        JVM_OPTIONS=-Xmx32m
        raw='-q --raw RC6/CBC/PKCS5Padding --key-file key --iv prefix'
        seq 6000000 > long; blockzoo encrypt $raw long
        blockzoo recover --key-file key --iv prefix -o - long.enc | cmp - long
        seq 600000 > rows; blockzoo encrypt $raw --hex --lines rows
        blockzoo decrypt $raw --hex --lines < rows.enc | cmp - rows
        """;
    shell(script).succeeds().says("--raw RC6/CBC/PKCS5Padding");
  }

  @Test
  void aFullDiskIsAnError() throws Exception {
    shell(ENCRYPT + "< a > /dev/full").fails(IO_ERROR, "cannot write standard output");
    shell("ulimit -f 100; head -c 200000 /dev/zero | " + ENCRYPT + "-o out")
        .fails(IO_ERROR, "cannot write out");
    assertEquals(List.of("a"), files());
  }

  @Test
  void redirectionsCannotMakeInputAndOutputOneFile() throws Exception {
    shell(ENCRYPT + "--force -o a < a").fails(USAGE, "same file");
    shell(ENCRYPT + "-o - a >> a").fails(USAGE, "same file");
    assertEquals(TEXT, text("a"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"keygen -o out", "encrypt --key-file key < a > out"})
  void aNewFileAndItsFolderAreSynced(String command) throws Exception {
    Processes.require("strace", "strace -o /dev/null true");
    shell("strace -f -y -o trace -e trace=fsync \"$JAVA\" -jar \"$JAR\" " + command).succeeds();
    List<String> synced = text("trace").lines().filter(line -> line.contains("fsync(")).toList();
    assertEquals(2, synced.size(), synced::toString);
    assertTrue(synced.get(0).matches(".*(\\.tmp|/out)>.*"), synced::toString);
    assertTrue(synced.get(1).contains(folder.toRealPath() + ">"), synced::toString);
  }

  @ParameterizedTest
  @ValueSource(strings = {"/dev/fd/1 >>", "/dev/stderr 2>>", "/proc/self/fd/7 7>>", "link >>"})
  void aDescriptorIsAppendedToUnderAnyName(String output) throws Exception {
    write("log", "old\n");
    run("encrypt --key-file ~key ~a").succeeds();
    shell("ln -s /dev/stdout link; blockzoo decrypt --key-file key a.bzoo -f -o " + output + " log")
        .succeedsSilently();
    assertEquals("old\n" + TEXT, text("log"));
  }

  @Test
  void aDescriptorThatIsOnlyReadIsNotWritten() throws Exception {
    shell(ENCRYPT + "-f -o /dev/fd/7 7< a").fails(IO_ERROR, "not open for writing");
    assertEquals(TEXT, text("a"));
  }

  @Test
  void aClosedStandardInputIsAnError() throws Exception {
    shell(ENCRYPT + "-o out <&-").fails(IO_ERROR, "standard input: cannot read: It is closed");
    assertEquals(List.of("a"), files());
    shell("blockzoo inspect < \"$JAVA_HOME/lib/modules\"").fails(DAMAGED, "not a Blockzoo file");
  }

  @Test
  void aStalledPipeHoldsNoChunkBack() throws Exception {
    write("a.bzoo", run("encrypt --key-file ~key", new byte[3 * 65536]).stdout());
    String script =
        """
        mkfifo arrived
        { head -c -32 a.bzoo; read < arrived; tail -c 32 a.bzoo; } |
          blockzoo decrypt --key-file key --threads 2 |
          { timeout 20 head -c 196608 | wc -c; echo > arrived; }
        """;
    assertEquals("196608\n", shell(script).text());
  }

  @Test
  void anUndecodableNameDoesNotStopTheOthers() throws Exception {
    shell("export LC_ALL=C.UTF-8; " + ENCRYPT + "$'bad\\xff' a").fails(USAGE, "bad\uFFFD: Java");
    assertEquals(List.of("a", "a.bzoo"), files());
  }

  @Test
  void passwordCostsDoNotAddUpInABatch() throws Exception {
    byte[] secret = PASSWORD.getBytes(UTF_8);
    for (int passes = 1; passes <= 3; passes++) {
      write(passes + ".bzoo", Samples.emptyFile(secret, 65536, passes));
    }
    String script = "JVM_OPTIONS=-Xmx128m; blockzoo verify --password-file password *.bzoo";
    assertEquals("1.bzoo: OK\n2.bzoo: OK\n3.bzoo: OK\n", shell(script).succeedsSilently().text());
  }

  @Test
  void aThreadLimitPointsToTheThreadsOption() throws Exception {
    // The address space has room for the JVM, but not for a hundred such stacks.
    String script =
        "truncate -s 20M long; ulimit -v 20000000; JVM_OPTIONS='-Xlog:disable -Xmx128m -Xss500m'; ";
    shell(script + ENCRYPT + "--threads 200 long").fails(UNSUPPORTED, "--threads");
    assertEquals(List.of("a", "long"), files());
  }

  @Test
  void demandingVectorsWithoutTheirModuleIsBadUsage() throws Exception {
    // Only with -jar can the tool add the module itself.
    String java = "\"$JAVA\" -Dblockzoo.backend=vector -cp \"$JAR\" " + Main.class.getName();
    shell(ENCRYPT.replace("blockzoo", java) + "-c PAGES-256 a")
        .fails(USAGE, "jdk.incubator.vector");
  }

  @Test
  void readsAndWritesNamedPipesAsTheyAre() throws Exception {
    String script =
        "mkfifo -m 644 pipe; blockzoo encrypt --key-file <(cat key) -o pipe a &"
            + " blockzoo decrypt --key-file key -o - pipe; stat -c %A pipe";
    assertEquals(TEXT + "prw-r--r--\n", shell(script).succeedsSilently().text());
  }

  @Test
  void theCLocaleNeverChangesAPassword() throws Exception {
    Files.copy(Samples.FROZEN.resolve("RC6.password.bzoo"), folder.resolve("file"));
    write("decomposed", "tre\u0300s secret\r\n");
    String verify = "export LC_ALL=C SECRET=$(cat password); blockzoo verify ";
    shell(verify + "--password-file decomposed file").succeedsSilently();
    shell(verify + "--password-env SECRET file").fails(USAGE, "LC_ALL=C.UTF-8");
    shell(verify + "\"$SECRET\"").fails(USAGE, "LC_ALL=C.UTF-8");
  }

  @Test
  void aSignalLeavesNoPartialOutput() throws Exception {
    String script = "exec \"$JAVA\" -jar \"$JAR\" encrypt --key-file key --force -o a";
    Process process = Processes.shell(folder, script).start();
    // More than a pipe holds, so this returns only once the tool is at work.
    process.getOutputStream().write(new byte[4 << 20]);
    assertEquals(2, files().size(), "The temporary file exists");
    process.destroy(); // Sends SIGTERM and ends the input at once, as Ctrl-C does in a pipeline.
    assertEquals(143, Processes.waitFor(process));
    assertEquals(List.of("a"), files());
    assertEquals(TEXT, text("a"));
  }
}
