package org.blockzoo.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.blockzoo.cli.container.OpenSslCipher;
import org.blockzoo.cli.error.ExitCode;
import org.blockzoo.cli.file.Host;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/** Scripts rely on every line of released-interface.txt, so lines may come but never go. */
class ReleasedInterfaceTest {
  private static final Path LIST = Path.of("src/test/resources/released-interface.txt");

  @Test
  void nothingReleasedIsGone() throws IOException {
    Set<String> gone = released();
    gone.removeAll(current());
    assertEquals(Set.of(), gone);
  }

  @Test
  void everythingNewIsListed() throws IOException {
    Set<String> unlisted = current();
    unlisted.removeAll(released());
    assertEquals("", String.join("\n", unlisted), "Add these lines to " + LIST);
  }

  private static Set<String> released() throws IOException {
    Set<String> lines = new TreeSet<>(Files.readAllLines(LIST));
    lines.removeIf(line -> line.isEmpty() || line.startsWith("#"));
    return lines;
  }

  private static Set<String> current() {
    Set<String> lines = new TreeSet<>();
    describe(new Main(Host.ofThisProcess()).newParser(), lines);
    for (ExitCode code : ExitCode.values()) {
      lines.add("exit " + code.number() + " " + code.name());
    }
    for (OpenSslCipher cipher : OpenSslCipher.all()) {
      lines.add("openssl " + cipher.name());
    }
    return lines;
  }

  private static void describe(CommandLine command, Set<String> lines) {
    String name = command.getCommandSpec().qualifiedName();
    lines.add(name);
    for (OptionSpec option : command.getCommandSpec().options()) {
      for (String flag : option.hidden() ? List.<String>of() : List.of(option.names())) {
        lines.add(name + " " + flag + (option.arity().max() > 0 ? " VALUE" : ""));
      }
      if (option.type().isEnum()
          || (option.userObject() instanceof org.blockzoo.cli.option.Option own
              && !own.words().isEmpty())) {
        for (String value : option.completionCandidates()) {
          lines.add(name + " " + option.longestName() + " " + value.toLowerCase(Locale.ROOT));
        }
      }
    }
    command.getSubcommands().values().forEach(subcommand -> describe(subcommand, lines));
  }
}
