package org.blockzoo.clients;

import static org.blockzoo.testing.Fixtures.locationOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Security;
import java.util.ArrayList;
import java.util.List;
import org.blockzoo.BlockzooProvider;
import org.blockzoo.testing.ChildJvm;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A fresh JVM finds the provider without code that mentions it, and the provider stays silent. */
@Tag("once")
class RegistrationTest {
  private static final String JVM_INCUBATOR_WARNING =
      "WARNING: Using incubator modules: jdk.incubator.vector";

  private final Path folder;

  RegistrationTest(@TempDir Path folder) {
    this.folder = folder;
  }

  @ParameterizedTest(name = "module path: {0}, vector module: {1}")
  @CsvSource({"false, false", "false, true", "true, false", "true, true"})
  void isFoundByJavaSecurityAndByServiceLoader(boolean onModulePath, boolean withVectors)
      throws Exception {
    List<String> options = new ArrayList<>(List.of(listedAs(firstFreeNumber())));
    if (withVectors) {
      options.addAll(List.of("--add-modules=jdk.incubator.vector", "-Dblockzoo.backend=vector"));
    }
    assertEquals(
        new ChildJvm(0, withVectors ? List.of(JVM_INCUBATOR_WARNING) : List.of()),
        probe(onModulePath, options));
  }

  @Test
  void isNotFoundAfterAGapInTheNumbers() throws Exception {
    ChildJvm outcome = probe(false, List.of(listedAs(firstFreeNumber() + 1)));
    assertTrue(outcome.output().toString().contains("NoSuchAlgorithmException"), outcome::toString);
  }

  private static int firstFreeNumber() {
    int number = 1;
    while (Security.getProperty("security.provider." + number) != null) {
      number++;
    }
    return number;
  }

  /** Returns the JVM option that adds Blockzoo to the provider list. */
  private String listedAs(int number) throws IOException {
    Path file = folder.resolve("blockzoo.security");
    Files.writeString(file, "security.provider." + number + "=Blockzoo\n");
    return "-Djava.security.properties=" + file;
  }

  private ChildJvm probe(boolean onModulePath, List<String> options) throws Exception {
    String provider = locationOf(BlockzooProvider.class).toString();
    String probe = locationOf(RegistrationProbe.class).toString();
    List<String> command = new ArrayList<>(options);
    command.addAll(
        onModulePath
            ? List.of("--module-path", provider, "--class-path", probe)
            : List.of("--class-path", provider + File.pathSeparator + probe));
    command.addAll(List.of(RegistrationProbe.class.getName(), String.valueOf(onModulePath)));
    return ChildJvm.run(command);
  }
}
