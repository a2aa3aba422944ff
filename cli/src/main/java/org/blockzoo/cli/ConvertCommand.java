package org.blockzoo.cli;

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
    Job plan(Input input, Path name) throws IOException;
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

  final BadRows badRows(Path name) {
    return new BadRows(line -> messages().say(FileNames.shown(name) + ": " + line));
  }

  final void convertAll(Planner planner) throws Failure {
    if (output != null && files.size() > 1) {
      throw Failure.usage("-o takes one input; without it, each file gets an output of its own");
    }
    ProtectedFiles protectedFiles = new ProtectedFiles(host(), filesRead());
    forEachFile(files, file -> convert(file, planner, protectedFiles));
  }

  private void convert(Path file, Planner planner, ProtectedFiles protectedFiles)
      throws IOException {
    try (Input input = Input.open(host(), file)) {
      Path target = outputFor(file);
      protectedFiles.refuseAsOutput(target);
      try (Output out = Output.open(host(), target, force)) {
        boolean toTerminal = host().isStdout(target) && host().terminal().showsStdout();
        if (toTerminal && output == null) {
          if (writesBinary()) {
            throw Output.binaryOnTerminal();
          }
          out.allowOnlyText();
        }
        perform(planner.plan(input, file), input, out, !toTerminal);
        out.commit();
      }
    }
  }

  private Path outputFor(Path file) throws Failure {
    if (output != null) {
      return output;
    }
    return host().isStdin(file) ? Host.STANDARD_STREAM : defaultOutput(file);
  }
}
