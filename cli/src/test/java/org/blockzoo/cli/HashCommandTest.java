package org.blockzoo.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.blockzoo.cli.error.ExitCode.DAMAGED;
import static org.blockzoo.cli.error.ExitCode.IO_ERROR;
import static org.blockzoo.cli.error.ExitCode.MISMATCH;
import static org.blockzoo.cli.error.ExitCode.USAGE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.HexFormat;
import org.bouncycastle.crypto.Digest;
import org.bouncycastle.crypto.digests.GOST3411_2012_256Digest;
import org.bouncycastle.crypto.digests.GOST3411_2012_512Digest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HashCommandTest extends Sandbox {
  private static final byte[] DATA = Samples.randomBytes(100_000);
  private static final String SHORT = hex(new GOST3411_2012_256Digest());
  private static final String LONG = hex(new GOST3411_2012_512Digest());

  private String file;

  private static String hex(Digest bouncyCastle) {
    byte[] digest = new byte[bouncyCastle.getDigestSize()];
    bouncyCastle.update(DATA, 0, DATA.length);
    bouncyCastle.doFinal(digest, 0);
    return HexFormat.of().formatHex(digest);
  }

  @BeforeEach
  void writeData() throws IOException {
    file = write("data", DATA).toString();
  }

  @Test
  void printsBothSizesInBothLayouts() {
    assertEquals(SHORT + " " + file + "\n", run("hash ~data").succeedsSilently().text());
    assertEquals(LONG + "  -\n", run("hash -a streebog-512 --format sha256sum", DATA).text());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%s %s",
        "%s  %s\n",
        "%s *%s\r\n",
        "%S\t%s\r",
        "\uFEFF%s %s\r\n\r\n",
        "# comment\n\n  %s %s\n",
        "md_gost12_256(%2$s)= %1$s\n",
        "id-tc26-gost3411-12-256(%2$s)= %1$s\n",
        "Streebog-256 (%2$s) = %1$s\n"
      })
  void checksFilesAsPeopleSaveThem(String layout) {
    assertEquals(file + ": OK\n", check("", layout.formatted(SHORT, file)).succeeds().text());
  }

  @Test
  void tellsTheSizesApartUnlessOneIsDemanded() {
    String both = SHORT + " " + file + "\n" + LONG + " " + file;
    assertEquals("", check("--quiet", both).succeedsSilently().text());
    check("--algorithm Streebog-512", both).fails(MISMATCH, "not one of 512 bits");
  }

  @Test
  void reportsEachKindOfTroubleAndChecksTheRest() {
    String good = SHORT + " " + file + "\n";
    String missing = SHORT + " " + file + "2\n";
    assertEquals(
        file + ": FAILED\n" + file + ": OK\n",
        check("", "0".repeat(64) + " " + file + "\n" + good).fails(MISMATCH, "not match").text());
    assertEquals(
        file + "2: FAILED open or read\n" + file + ": OK\n",
        check("", missing + good).fails(IO_ERROR, "No such file").text());
    assertEquals(file + ": OK\n", check("", "\r\nabc\r\n" + good).fails(DAMAGED, "line 2 ").text());
    check("", good.replace("\n", " \n")).fails(IO_ERROR, "white space counts");
    check("--ignore-missing", missing + good).succeedsSilently();
    check("--ignore-missing", missing).fails(MISMATCH, "none of the files");
    check("", SHORT + " -").fails(USAGE, "standard input cannot be both");
  }

  /** The lines are those of {@code rhash --base64}, with and without {@code --bsd}. */
  @Test
  void checksDigestsInBase64() throws IOException {
    String list =
        """
        PSfwiZRNTYDZkoTKdmYJrn7zHio0PBx4vxl4sHcduQQ=  %s
        GOST12-512 (%1$s) = kRB4Q91VGWI7EqF+uYlj9tVE11bkyga+8XnmyryRUikULgP++rBCf1iJwXUxF2WLFy2Z\
        73k156npLaUlNwpzzQ==
        """
            .formatted(write("data", "hi\n"));
    assertEquals((file + ": OK\n").repeat(2), check("", list).succeedsSilently().text());
  }

  /** The checksum is that of {@code rhash --gost94-cryptopro}. */
  @Test
  void mentionsTheOlderHashOnlyWhenNoLineMatches() throws IOException {
    String old =
        "89e97daf608f4cb6e16ee4457b80521edf8b916412d58a324fb5b5de144eb730  " + write("p", "hi\n");
    check("", old).fails(MISMATCH, "does not match").says("GOST R 34.11-94");
    assertFalse(check("", old + "\n" + SHORT + " " + file).stderr().contains("34.11-94"));
  }

  @Test
  void refusesWhatIsNoChecksumFile() {
    check("", "\n").fails(DAMAGED, "no checksums");
    check("", "x".repeat(65537)).fails(DAMAGED, "longer than 64 KiB");
    check("", "\\" + SHORT + " bad\\escape").fails(DAMAGED, "line 1 ");
    run("hash --check", (SHORT + " " + file).getBytes(UTF_16LE)).fails(DAMAGED, "UTF-16");
    run("hash --check", (SHORT + " " + file).getBytes(UTF_16)).succeeds();
  }

  @ParameterizedTest
  @DisabledOnOs(OS.WINDOWS)
  @ValueSource(strings = {"a b", "new\nline", "return\r", "back\\nslash", "end ", "\033[2J"})
  void awkwardNamesComeBack(String name) throws IOException {
    String path = write(name, DATA).toString();
    for (String layout : new String[] {"gost12sum", "sha256sum"}) {
      String line = run(new byte[0], "hash", "--format", layout, path).text();
      assertTrue(check("", line).succeedsSilently().text().matches("\\P{Cntrl}+: OK\n"));
    }
    stdoutIsTerminal = true;
    assertTrue(run(new byte[0], "hash", path).text().matches("\\P{Cntrl}+\n"));
  }

  private Result check(String options, String list) {
    return run("hash --check " + options, list.getBytes(UTF_8));
  }
}
