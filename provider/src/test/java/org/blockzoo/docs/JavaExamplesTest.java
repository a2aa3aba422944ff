package org.blockzoo.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Security;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.blockzoo.BlockzooProvider;
import org.blockzoo.testing.ManualExample;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compiles and runs each Java block of the README and the manual. A comment after a {@code println}
 * is the line that it must print.
 */
@Tag("once")
class JavaExamplesTest {
  private static final Pattern PROMISED_LINE = Pattern.compile("println\\(.*\\); // (.*)");

  static List<Named<ManualExample>> examples() throws IOException {
    List<Path> pages = new ArrayList<>(List.of(Path.of("..", "README.md")));
    try (var manual = Files.newDirectoryStream(Path.of("..", "docs"), "*.md")) {
      manual.forEach(pages::add);
    }
    List<Named<ManualExample>> examples = new ArrayList<>();
    for (Path page : pages) {
      for (ManualExample example : ManualExample.allIn(Files.readString(page))) {
        examples.add(Named.of(page.getFileName().toString(), example));
      }
    }
    return examples;
  }

  @ParameterizedTest
  @MethodSource("examples")
  void runs(ManualExample example, @TempDir Path folder) throws Exception {
    ManualExample.Program program = example.compiled(folder);
    if (example.takesArguments()) {
      return;
    }
    List<String> output = linesPrintedBy(program);
    PROMISED_LINE
        .matcher(example.code())
        .results()
        .forEach(line -> assertTrue(output.contains(line.group(1)), example.code() + output));
  }

  /** No example may rely on a provider that other code registered. */
  private static List<String> linesPrintedBy(ManualExample.Program program) throws Exception {
    assertNull(Security.getProvider(BlockzooProvider.NAME));
    assertNull(Security.getProvider("BC"));
    PrintStream console = System.out;
    var output = new ByteArrayOutputStream();
    System.setOut(new PrintStream(output, true, UTF_8));
    try {
      program.run();
    } finally {
      System.setOut(console);
      Security.removeProvider(BlockzooProvider.NAME);
    }
    return output.toString(UTF_8).lines().toList();
  }
}
