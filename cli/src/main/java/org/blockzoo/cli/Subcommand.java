package org.blockzoo.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.blockzoo.cli.container.Signature;
import org.blockzoo.cli.error.ExitCode;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.error.Messages;
import org.blockzoo.cli.error.Printable;
import org.blockzoo.cli.file.FileNames;
import org.blockzoo.cli.file.Host;
import org.blockzoo.cli.file.Output;
import org.blockzoo.cli.format.EncryptedFile;
import org.blockzoo.cli.text.Lookahead;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** What every command has: its surroundings, and a way to work through a list of files. */
@Command(sortOptions = false, abbreviateSynopsis = true, footerHeading = Subcommand.EXAMPLES)
abstract class Subcommand {
  static final String EXAMPLES = "%nExamples:%n";

  interface FileAction {
    void apply(Path file) throws IOException;
  }

  @SuppressWarnings("NullAway.Init") // Set by picocli.
  @ParentCommand
  Main main;

  final RecipeOptions recipeOptions = new RecipeOptions();

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  private ExitCode firstFailure = ExitCode.SUCCESS;

  /** Lets a command add the options that no annotation describes. */
  void addOptions(CommandSpec command) {}

  /** Does the command's work. What it throws ends the run. */
  abstract void execute() throws IOException;

  final ExitCode run() throws IOException {
    execute();
    return firstFailure;
  }

  final boolean hasFailed() {
    return firstFailure != ExitCode.SUCCESS;
  }

  final Host host() {
    return main.host;
  }

  final Messages messages() {
    return main.messages;
  }

  final void print(String line) throws Failure {
    Output.stdout(host()).writeLine(Printable.of(line));
  }

  /** Reads the header of one of Blockzoo's own files, and names any other kind that it knows. */
  static EncryptedFile openEncrypted(InputStream input) throws IOException {
    Lookahead file = new Lookahead(input);
    Optional<Signature> other = EncryptedFile.begins(file) ? Optional.empty() : Signature.of(file);
    if (other.isPresent()) {
      throw Failure.damaged(other.get().advice());
    }
    return EncryptedFile.open(file);
  }

  /** Lets a command add what to try next to the failure of one file. */
  Failure withAdvice(Failure failure) {
    return failure;
  }

  /** Reports a problem that need not stop the other files. The first one sets the exit code. */
  final void report(String fileName, Failure failure) {
    messages().say(withAdvice(failure).in(fileName).getMessage());
    if (firstFailure == ExitCode.SUCCESS) {
      firstFailure = failure.exitCode();
    }
  }

  final void forEachFile(List<String> names, FileAction action) {
    for (String name : names) {
      try {
        action.apply(FileNames.toPath(name));
      } catch (IOException | OutOfMemoryError e) {
        report(FileNames.shown(name), Failure.explaining(e));
      }
    }
  }
}
