package org.blockzoo.cli;

import static org.blockzoo.cli.error.Failure.refuseIf;

import java.io.IOException;
import java.nio.file.Path;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.cli.container.Containers;
import org.blockzoo.cli.container.Signature;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.file.FileNames;
import org.blockzoo.cli.file.Input;
import org.blockzoo.cli.format.Armor;
import org.blockzoo.cli.format.EncryptedFile;
import org.blockzoo.cli.format.Header;
import org.blockzoo.cli.layout.Table;
import org.blockzoo.cli.option.Option.Topic;
import org.blockzoo.cli.recipe.Keying;
import org.blockzoo.cli.recipe.Recipe;
import org.blockzoo.cli.recipe.Secret;
import org.blockzoo.cli.secret.Secrets;
import org.blockzoo.cli.text.Lookahead;
import org.blockzoo.cli.text.Transfer;
import org.blockzoo.core.Algorithm;
import org.blockzoo.core.Status;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

@Command(
    name = "encrypt",
    description = {
      "Encrypt each FILE to FILE.bzoo, or standard input to standard output.",
      "Asks for a password unless an option names the secret. Never deletes FILE."
    },
    footer = {
      "  blockzoo encrypt notes.txt photo.jpg",
      "  tar c . | blockzoo encrypt --key-file ../backup.key > ../backup.tar.bzoo",
      "  blockzoo encrypt --cipher Kuznyechik --armor -o letter.asc letter.txt",
      "  blockzoo encrypt --openssl des-ede3-cbc --pbkdf2 report.csv"
    })
final class EncryptCommand extends ConvertCommand {
  static final String DEFAULT_CIPHER = "RC6";

  @Option(
      names = {"-c", "--cipher"},
      paramLabel = "NAME",
      converter = CipherNames.class,
      completionCandidates = CipherNames.class,
      description = "A cipher from 'blockzoo list'. Default: " + DEFAULT_CIPHER + ", 256-bit key.")
  @Nullable Algorithm cipher;

  @Option(
      names = {"-a", "--armor"},
      description = "Write text, for mail or a clipboard.")
  boolean armor;

  @Option(names = "--allow-broken", description = "Encrypt even with a broken cipher, such as DES.")
  boolean allowBroken;

  @Override
  void addOptions(CommandSpec command) {
    recipeOptions.addTo(command, Containers.optionsToEncrypt());
  }

  @Override
  void execute() throws Failure {
    Secrets secrets = begin(Secrets.Purpose.ENCRYPT);
    Secret secret = new Secret(secrets::foreign);
    Recipe recipe = recipe(secret).orElse(null);
    if (recipe == null) {
      Algorithm algorithm = cipher != null ? cipher : Catalog.find(DEFAULT_CIPHER).orElseThrow();
      checkStrength(algorithm);
      convertAll((input, name, badRows) -> encryptOwnFormat(algorithm, secrets, input, name));
      return;
    }
    Keying keying = recipe.settings().keying();
    Algorithm algorithm = recipe.settings().cipher().algorithm();
    refuseIf(
        cipher != null || armor, "--cipher and --armor do not go with another program's format");
    refuseIf(
        files.size() > 1 && keying.isFixed(),
        "several files would share one key and IV; encrypt one at a time");
    checkStrength(algorithm);
    boolean isAuthenticated = recipe.settings().cipher().isAuthenticated();
    if (recipe.layout() instanceof Table && keying.isFixed()) {
      refuseIf(isAuthenticated, "a mode with a tag must never use a nonce twice; give --iv prefix");
      messages()
          .warn("all rows share one key and IV, which gives much away; use --iv prefix or a salt");
    }
    if (keying.isQuickToGuess()) {
      messages().warn("without PBKDF2, passwords are quick to guess");
    }
    if (!isAuthenticated) {
      messages().warn("this format is unauthenticated: changes to the output can go unnoticed");
    }
    convertAll(
        (input, name, badRows) -> new Job(algorithm, 1, recipe.encrypt(input, secret, badRows)));
  }

  @Override
  Path defaultOutput(Path input) {
    return Path.of(input + suffix());
  }

  @Override
  boolean writesBinary() {
    return !armor
        && given().options().stream()
            .noneMatch(option -> option.topic() == Topic.TEXT || option.topic() == Topic.LAYOUT);
  }

  private Job encryptOwnFormat(Algorithm algorithm, Secrets secrets, Input input, Path name)
      throws IOException {
    Header header = Header.create(algorithm, secrets.sourceForNewFiles());
    byte[] secret = secrets.forSource(header.keySource());
    Lookahead plaintext = new Lookahead(input);
    if (Signature.of(plaintext).filter(found -> found.kind() != Signature.Kind.PLAIN).isPresent()) {
      messages().warn(FileNames.shown(name) + " seems to be encrypted already");
    }
    Transfer binary = EncryptedFile.encrypt(plaintext, header, secret, workers());
    return new Job(algorithm, threads, armor ? Armor.wrap(binary) : binary);
  }

  private void checkStrength(Algorithm algorithm) throws Failure {
    if (algorithm.status() == Status.BROKEN && !allowBroken) {
      throw Failure.usage(algorithm + " is broken; add --allow-broken to encrypt with it anyway");
    }
    String weakness =
        switch (algorithm.status()) {
          case STANDARD, UNBROKEN -> "";
          case LEGACY -> " is a legacy cipher";
          case EXPERIMENTAL -> " is an experimental cipher";
          case BROKEN -> " is broken";
        };
    if (algorithm.blockBytes() <= Long.BYTES) {
      weakness += (weakness.isEmpty() ? "" : " and") + " has only a 64-bit block";
    }
    if (!weakness.isEmpty()) {
      messages().warn(algorithm + weakness + "; do not trust it with real secrets");
    }
  }
}
