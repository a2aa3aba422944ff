package org.blockzoo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.blockzoo.testing.Fixtures;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Enforces the diagram in docs/architecture.md, on the compiled classes. */
@Tag("once")
class PackageDirectionTest {
  private static final String VECTOR_API = "jdk.incubator.vector";

  private static final Map<String, Set<String>> MAY_USE =
      Map.ofEntries(
          Map.entry("core", Set.of()),
          Map.entry("kernel", Set.of("core", VECTOR_API)),
          Map.entry("cipher", Set.of("core", "kernel", VECTOR_API)),
          Map.entry("hash", Set.of("core")),
          Map.entry("mode", Set.of("core")),
          Map.entry("mac", Set.of("core", "hash", "mode")),
          Map.entry("kdf", Set.of("core", "hash", "mac")),
          Map.entry("mode.*", Set.of("core", "hash", "mode", "mode.*", "mac")),
          Map.entry("catalog", Set.of("core", "cipher", "mode", "mode.*")),
          Map.entry("password", Set.of("core", "hash", "mode", "kdf", "catalog")),
          Map.entry(
              "jca",
              Set.of("password", "core", "cipher", "hash", "mode", "mode.*", "mac", "kdf", "jca")),
          Map.entry(
              "service",
              Set.of("password", "core", "hash", "mode", "mode.*", "mac", "kdf", "catalog", "jca")),
          Map.entry("root", Set.of("kdf", "jca", "service")));

  private static final Pattern EDGE =
      Pattern.compile("(org\\.blockzoo\\S*) +-> +(org\\.blockzoo\\S*|" + VECTOR_API + ")");

  @Test
  void eachPackageUsesOnlyTheLayersBelowIt() throws Exception {
    Path classes = Fixtures.locationOf(BlockzooProvider.class);
    StringWriter report = new StringWriter();
    PrintWriter writer = new PrintWriter(report, true);
    // Without the descriptor in view, jdeps needs none of the optional modules.
    List<String> arguments =
        List.of("-verbose:package", "--ignore-missing-deps", classes.resolve("org").toString());
    ToolProvider.findFirst("jdeps")
        .orElseThrow()
        .run(writer, writer, arguments.toArray(String[]::new));

    var edges = EDGE.matcher(report.toString()).results().toList();

    assertTrue(edges.size() > 20, report::toString);
    assertEquals(
        List.of(),
        edges.stream()
            .filter(edge -> !MAY_USE.get(layer(edge.group(1))).contains(layer(edge.group(2))))
            .map(edge -> edge.group(1) + " -> " + edge.group(2))
            .toList());
  }

  private static String layer(String packageName) {
    if (packageName.equals(VECTOR_API)) {
      return VECTOR_API;
    }
    if (packageName.startsWith("org.blockzoo.mode.")) {
      return "mode.*";
    }
    return packageName.equals("org.blockzoo") ? "root" : packageName.split("\\.", -1)[2];
  }
}
