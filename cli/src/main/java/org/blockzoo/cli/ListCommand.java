package org.blockzoo.cli;

import static org.blockzoo.cli.error.Failure.refuseIf;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.cli.container.Habit;
import org.blockzoo.cli.container.Habits;
import org.blockzoo.cli.container.OpenSslCipher;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.core.Algorithm;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "list",
    description = {
      "List the ciphers with their sizes in bytes and their status.",
      "'encrypt' uses the key size in brackets."
    },
    footer = {"  blockzoo list", "  blockzoo list --openssl"})
final class ListCommand extends Subcommand {
  @Option(names = "--openssl", description = "List the names that --openssl takes instead.")
  boolean openSsl;

  @Option(names = "--habits", description = "List the habits that 'recover' tries instead.")
  boolean habits;

  @Override
  void execute() throws Failure {
    refuseIf(openSsl && habits, "give --openssl or --habits, not both");
    if (habits) {
      listHabits();
    } else if (openSsl) {
      listOpenSslCiphers();
    } else {
      listCiphers();
    }
  }

  private void listCiphers() throws Failure {
    String row = "%-19s %5s  %-29s %-13s %s";
    print(row.formatted("CIPHER", "BLOCK", "KEY", "STATUS", "NOTES"));
    for (Algorithm cipher : Catalog.algorithms()) {
      String keys = cipher.keySizes() + " (" + cipher.keySizes().defaultBytes() + ")";
      print(
          row.formatted(cipher, cipher.blockBytes(), keys, cipher.status(), notes(cipher)).strip());
    }
  }

  private void listOpenSslCiphers() throws Failure {
    String row = "%-21s %3s %3s  %s";
    print(row.formatted("OPENSSL", "KEY", "IV", "TRANSFORMATION"));
    for (OpenSslCipher cipher : OpenSslCipher.all()) {
      print(
          row.formatted(
              cipher.name(),
              cipher.keyBytes(),
              cipher.transformation().ivBytes(),
              cipher.transformationName()));
    }
  }

  private void listHabits() throws Failure {
    for (Map.Entry<String, List<? extends Habit<?>>> kind : Habits.table().entrySet()) {
      print(kind.getKey());
      for (Habit<?> habit : kind.getValue()) {
        print("  " + habit.description() + " (" + habit.programs() + ")");
      }
    }
  }

  private static String notes(Algorithm cipher) {
    List<String> notes = new ArrayList<>();
    if (!cipher.caveat().isEmpty()) {
      notes.add(cipher.caveat());
    }
    if (!cipher.aliases().isEmpty()) {
      notes.add("also " + String.join(", ", cipher.aliases()));
    }
    return String.join("; ", notes);
  }
}
