package org.blockzoo.cli;

import static org.blockzoo.cli.error.Failure.refuseIf;

import java.nio.file.Path;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.recipe.Recipe;
import org.blockzoo.cli.recipe.Secret;
import org.blockzoo.cli.secret.Secrets;
import org.blockzoo.core.Algorithm;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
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
      "  blockzoo decrypt --jasypt PBEWithMD5AndDES --tokens -o - app.properties"
    })
final class DecryptCommand extends OpeningCommand {

  @Option(
      names = {"-c", "--cipher"},
      paramLabel = "NAME",
      converter = CipherNames.class,
      completionCandidates = CipherNames.class,
      description = "Refuse a file that was encrypted with any other cipher.")
  @Nullable Algorithm cipher;

  @Override
  void execute() throws Failure {
    Secrets secrets = begin(Secrets.Purpose.DECRYPT);
    Secret secret = new Secret(secrets::foreign);
    Recipe recipe = oldRecipe(secret).orElse(null);
    if (recipe == null) {
      convertAll((input, name, badRows) -> expected(decryptOwnFormat(input, secrets)));
      return;
    }
    refuseIf(cipher != null, "--cipher does not go with another program's format");
    if (!recipe.settings().cipher().isAuthenticated()) {
      messages().warn("this format is unauthenticated: a change to the data can go unnoticed");
    }
    convertAll((input, name, badRows) -> decrypt(recipe, secret, input, badRows));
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
