package org.blockzoo.cli;

import static org.blockzoo.cli.error.Failure.refuseIf;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import org.blockzoo.cli.container.Containers;
import org.blockzoo.cli.container.Signature;
import org.blockzoo.cli.error.ExitCode;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.file.Input;
import org.blockzoo.cli.layout.BadRows;
import org.blockzoo.cli.layout.Columns;
import org.blockzoo.cli.layout.Lines;
import org.blockzoo.cli.recipe.Recipe;
import org.blockzoo.cli.recipe.Secret;
import org.blockzoo.cli.text.Lookahead;
import org.blockzoo.cli.text.Transfer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** What decrypt and migrate share: they open old data, and look at what comes out. */
abstract class OpeningCommand extends ConvertCommand {
  private static final String HINT = "'blockzoo recover' can find the settings";

  @Option(
      names = "--unchecked",
      description =
          "Accept another program's plaintext even if it looks like noise, as keys do, and empty values that lack their tag.")
  boolean unchecked;

  @Option(
      names = "--rejects",
      paramLabel = "FILE",
      description =
          "With --lines or --column: write the good rows, and put the bad ones in FILE unchanged.")
  @Nullable Path rejects;

  @Override
  final void addOptions(CommandSpec command) {
    recipeOptions.addTo(command, Containers.options());
  }

  @Override
  final Optional<Path> rejects() {
    return Optional.ofNullable(rejects);
  }

  @Override
  final Failure withAdvice(Failure failure) {
    boolean settingsMayHelp =
        isForeign()
            && (failure.exitCode() == ExitCode.WRONG_SECRET
                || failure.exitCode() == ExitCode.DAMAGED);
    return settingsMayHelp ? failure.advising(HINT) : failure;
  }

  /** The recipe that the options state, or nothing for Blockzoo's own format. */
  final Optional<Recipe> oldRecipe(Secret secret) throws Failure {
    Optional<Recipe> recipe;
    try {
      recipe = recipe(secret);
    } catch (Failure | UncheckedIOException e) {
      Failure failure = Failure.explaining(e);
      throw failure.exitCode() == ExitCode.USAGE ? failure.advising(HINT) : failure;
    }
    refuseIf(
        unchecked && recipe.isEmpty(),
        "--unchecked is for other programs' data; Blockzoo's own is always checked");
    refuseIf(
        rejects != null && !given().has(Lines.OPTION) && !given().has(Columns.OPTION),
        "--rejects needs --lines or --column");
    return recipe;
  }

  final Job decrypt(Recipe recipe, Secret secret, Input input, BadRows badRows) throws IOException {
    Lookahead file = new Lookahead(input);
    Transfer plaintext =
        Signature.suit(recipe, file, !unchecked).decrypt(file, secret, !unchecked, badRows);
    return new Job(recipe.settings().cipher().algorithm(), 1, plaintext);
  }
}
