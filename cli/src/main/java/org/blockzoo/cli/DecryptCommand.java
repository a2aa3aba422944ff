package org.blockzoo.cli;

import static org.blockzoo.cli.error.Failure.refuseIf;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.blockzoo.cli.container.Containers;
import org.blockzoo.cli.container.Signature;
import org.blockzoo.cli.error.ExitCode;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.recipe.Recipe;
import org.blockzoo.cli.recipe.Secret;
import org.blockzoo.cli.secret.Secrets;
import org.blockzoo.cli.text.Lookahead;
import org.blockzoo.core.Algorithm;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

@Command(
    name = "decrypt",
    description = {
      "Decrypt each FILE.bzoo to FILE, or standard input to standard output.",
      "The file names its own cipher, and armor is recognised.",
      "For other programs' data, 'blockzoo recover' finds the options."
    },
    footer = {
      "  blockzoo decrypt notes.txt.bzoo",
      "  blockzoo decrypt --key-file backup.key < backup.tar.bzoo | tar x",
      "  blockzoo decrypt --openssl bf-cbc --md md5 -o old.txt old.bin",
      "  blockzoo decrypt --raw IDEA/CFB/NoPadding --key-file idea.hex \\",
      "      --iv 0011223344556677 -o record.txt record.bin",
      "  blockzoo decrypt --jasypt PBEWithMD5AndDES --base64 --lines -o - values.txt"
    })
final class DecryptCommand extends ConvertCommand {
  private static final String HINT = "'blockzoo recover' can find the settings";

  @Option(
      names = {"-c", "--cipher"},
      paramLabel = "NAME",
      converter = CipherNames.class,
      completionCandidates = CipherNames.class,
      description = "Refuse a file that was encrypted with any other cipher.")
  @Nullable Algorithm cipher;

  @Option(
      names = "--unchecked",
      description = "Write another program's plaintext even if it looks like noise, as keys do.")
  boolean unchecked;

  @Override
  void addOptions(CommandSpec command) {
    recipeOptions.addTo(command, Containers.options());
  }

  @Override
  void execute() throws Failure {
    Secrets secrets = begin(Secrets.Purpose.DECRYPT);
    Secret secret = new Secret(secrets::foreign);
    Recipe recipe;
    try {
      recipe = recipe(secret).orElse(null);
    } catch (Failure | UncheckedIOException e) {
      Failure failure = Failure.explaining(e);
      throw failure.exitCode() == ExitCode.USAGE ? failure.advising(HINT) : failure;
    }
    if (recipe == null) {
      refuseIf(
          unchecked, "--unchecked is for other programs' data; Blockzoo's own is always checked");
      convertAll((input, name) -> expected(decryptOwnFormat(input, secrets)));
      return;
    }
    refuseIf(cipher != null, "--cipher does not go with another program's format");
    if (!recipe.settings().cipher().isAuthenticated()) {
      messages().warn("this format is unauthenticated: a change to the data can go unnoticed");
    }
    convertAll(
        (input, name) -> {
          Lookahead file = new Lookahead(input);
          Recipe suited = Signature.suit(recipe, file, !unchecked);
          return new Job(
              recipe.settings().cipher().algorithm(),
              1,
              suited.decrypt(file, secret, !unchecked, badRows(name)));
        });
  }

  @Override
  Failure withAdvice(Failure failure) {
    boolean settingsMayHelp =
        isForeign()
            && (failure.exitCode() == ExitCode.WRONG_SECRET
                || failure.exitCode() == ExitCode.DAMAGED);
    return settingsMayHelp ? failure.advising(HINT) : failure;
  }

  @Override
  Path defaultOutput(Path input) throws Failure {
    String name = String.valueOf(input.getFileName());
    int stem = name.length() - suffix().length();
    if (stem < 1 || !name.substring(stem).equalsIgnoreCase(suffix())) {
      throw Failure.usage("the name does not end in " + suffix() + ", so give an output with -o");
    }
    Path output = input.resolveSibling(name.substring(0, stem));
    return host().isStdout(output) ? output.toAbsolutePath() : output;
  }

  @Override
  boolean writesBinary() {
    return false;
  }

  private Job expected(Job job) throws Failure {
    if (cipher != null && !cipher.equals(job.algorithm())) {
      throw Failure.usage("the file's cipher is " + job.algorithm() + ", not " + cipher);
    }
    return job;
  }
}
