package org.blockzoo.cli;

import static org.blockzoo.cli.error.Failure.refuseIf;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.blockzoo.cli.container.Containers;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.file.FileNames;
import org.blockzoo.cli.file.Host;
import org.blockzoo.cli.file.Input;
import org.blockzoo.cli.file.Output;
import org.blockzoo.cli.file.ProtectedFiles;
import org.blockzoo.cli.layout.BadRows;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.recipe.MessageCipher;
import org.blockzoo.cli.recipe.Recipe;
import org.blockzoo.cli.recipe.Secret;
import org.blockzoo.cli.secret.KeyFormat;
import org.blockzoo.cli.secret.SecretFormat;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What encrypt and decrypt share: each input becomes one output, safely. */
abstract class ConvertCommand extends CipherCommand {
  /** Reads what it must of an input, and asks for the secret. */
  interface Planner {
    Job plan(Input input, Path name, BadRows badRows) throws IOException;
  }

  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT",
      description = "Write to OUT, or to standard output if OUT is -.")
  @Nullable Path output;

  @Option(
      names = {"-f", "--force"},
      description = "Replace an output file that exists.")
  boolean force;

  /** The output of a named file when there is no {@code -o}. */
  abstract Path defaultOutput(Path input) throws Failure;

  /** Whether the output is sure not to be text. */
  abstract boolean writesBinary();

  final String suffix() {
    return isForeign() ? ".enc" : ".bzoo";
  }

  final Arguments given() {
    return recipeOptions.given();
  }

  final boolean isForeign() {
    return !given().options().isEmpty();
  }

  /** The recipe that the options state, or nothing for Blockzoo's own format. */
  final Optional<Recipe> recipe(Secret secret) throws Failure {
    Optional<Recipe> recipe = Containers.parse(given(), messages());
    if (recipe.isPresent()) {
      SecretFormat format = recipe.get().settings().keying().secretFormat();
      secretOptions.checkFor(format, given().has(KeyFormat.OPTION));
      if (format instanceof KeyFormat) {
        new MessageCipher(recipe.get().settings(), secret).check();
      }
    }
    return recipe;
  }

  /** Where the bad rows of a table go. */
  Optional<Path> rejects() {
    return Optional.empty();
  }

  boolean isDryRun() {
    return false;
  }

  final void convertAll(Planner planner) throws Failure {
    if (output != null && files.size() > 1) {
      throw Failure.usage("-o takes one input; without it, each file gets an output of its own");
    }
    refuseIf(rejects().isPresent() && files.size() > 1, "--rejects takes one input");
    ProtectedFiles protectedFiles = new ProtectedFiles(host(), filesRead());
    forEachFile(
        files, file -> convert(file, Optional.of(outputFor(file)), planner, protectedFiles));
  }

  /** Only a dry run may have no target. */
  final void convert(
      Path file, Optional<Path> target, Planner planner, ProtectedFiles protectedFiles)
      throws IOException {
    try (Input input = Input.open(host(), file);
        Output out = open(target, protectedFiles);
        Output rejected = open(rejects(), protectedFiles)) {
      refuseIf(
          rejects().isPresent()
              && target.isPresent()
              && FileNames.areOne(host(), rejects().get(), target.get()),
          "--rejects needs a file of its own");
      boolean toTerminal =
          !isDryRun() && host().isStdout(target.orElseThrow()) && host().terminal().showsStdout();
      if (toTerminal && output == null) {
        if (writesBinary()) {
          throw Output.binaryOnTerminal();
        }
        out.allowOnlyText();
      }
      BadRows badRows =
          new BadRows(
              line -> messages().say(FileNames.shown(file) + ": " + line),
              rejects().map(name -> rejected));
      perform(planner.plan(input, file, badRows), input, out, !toTerminal);
      // The bad rows are safe before an output without them exists.
      rejected.commit();
      out.commit();
      badRows.finish();
    }
  }

  private Output open(Optional<Path> name, ProtectedFiles protectedFiles) throws Failure {
    if (name.isPresent()) {
      protectedFiles.refuseAsOutput(name.get());
    }
    return isDryRun() || name.isEmpty()
        ? Output.pretend(host(), name, force)
        : Output.open(host(), name.get(), force);
  }

  private Path outputFor(Path file) throws Failure {
    if (output != null) {
      return output;
    }
    return host().isStdin(file) ? Host.STANDARD_STREAM : defaultOutput(file);
  }
}
