package org.blockzoo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.blockzoo.cli.error.Failure.refuseIf;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.cli.container.Containers;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.file.FileNames;
import org.blockzoo.cli.file.Host;
import org.blockzoo.cli.file.Input;
import org.blockzoo.cli.file.ProtectedFiles;
import org.blockzoo.cli.format.EncryptedFile;
import org.blockzoo.cli.format.Header;
import org.blockzoo.cli.layout.BadRows;
import org.blockzoo.cli.layout.Conversion;
import org.blockzoo.cli.layout.Table;
import org.blockzoo.cli.layout.Tokens;
import org.blockzoo.cli.migrate.Folder;
import org.blockzoo.cli.migrate.Relay;
import org.blockzoo.cli.migrate.Resealer;
import org.blockzoo.cli.recipe.Recipe;
import org.blockzoo.cli.recipe.Secret;
import org.blockzoo.cli.secret.PasswordFormat;
import org.blockzoo.cli.secret.SecretOptions;
import org.blockzoo.cli.secret.Secrets;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "migrate",
    description = {
      "Decrypt old data and encrypt it again in one process, so that no plaintext touches the disk.",
      "Takes the options of decrypt, which 'blockzoo recover' finds. A value in a column or on a line"
          + " becomes AES-256-GCM in Base64, a token Jasypt's "
          + MigrateCommand.JASYPT
          + ", a file a .bzoo"
          + " file, and a folder a folder of those. The input is never changed."
    },
    footer = {
      "  blockzoo migrate --raw Blowfish/ECB/PKCS5Padding --key-file old.key --base64 \\",
      "      --column pin --column born --new-key-file new.key -o new.csv old.csv",
      "  blockzoo migrate --jasypt PBEWithMD5AndDES --password-file old.txt --tokens \\",
      "      --new-password-file new.txt -o new.properties old.properties",
      "  blockzoo migrate --openssl bf-cbc --md md5 --new-key-file new.key -o new old"
    })
final class MigrateCommand extends OpeningCommand {
  static final String JASYPT = "PBEWITHHMACSHA512ANDAES_256";

  @Option(
      names = "--new-key-file",
      paramLabel = "FILE",
      description = "Encrypt under the key in FILE, which 'blockzoo keygen' makes.")
  @Nullable Path newKeyFile;

  @Option(
      names = "--new-password-file",
      paramLabel = "FILE",
      description = "Encrypt under the line in FILE. Not for --lines or --column.")
  @Nullable Path newPasswordFile;

  @Option(names = "--dry-run", description = "Check everything, and write nothing.")
  boolean dryRun;

  private final Map<String, Long> counts = new LinkedHashMap<>();

  @Override
  void execute() throws IOException {
    refuseIf(
        (newKeyFile == null) == (newPasswordFile == null),
        "give one of --new-key-file and --new-password-file");
    refuseIf(files.size() > 1, "migrate takes one file or folder");
    refuseIf(output == null && !dryRun, "give the output with -o");
    Secrets oldSecrets = begin(Secrets.Purpose.DECRYPT);
    Secrets newSecrets =
        new Secrets(
            SecretOptions.of(newKeyFile, newPasswordFile),
            host(),
            messages(),
            Secrets.Purpose.ENCRYPT,
            "");
    Secret old = new Secret(oldSecrets::foreign);
    Recipe recipe = oldRecipe(old).orElse(null);
    Path input = FileNames.toPath(files.get(0));
    if (recipe != null && recipe.layout() instanceof Table table) {
      migrateTable(recipe, table, old, sealer(recipe, newSecrets));
    } else {
      // An unusable new secret ends the run before any file is touched.
      newSecrets.forSource(newSecrets.sourceForNewFiles());
      Planner opener =
          (in, name, badRows) ->
              recipe == null ? decryptOwnFormat(in, oldSecrets) : decrypt(recipe, old, in, badRows);
      Planner planner = (in, name, badRows) -> seal(opener.plan(in, name, badRows), newSecrets);
      counts.put("files " + done(), 0L);
      if (!host().isStdin(input) && Files.isDirectory(input)) {
        migrateFolder(input, opener, planner, newSecrets);
      } else {
        convertAll(planner);
        count(hasFailed() ? "failed" : "files " + done(), 1);
      }
    }
    if (!quiet) {
      messages()
          .say(
              counts.entrySet().stream()
                      .map(count -> count.getKey() + ": " + count.getValue())
                      .collect(joining(", "))
                  + (dryRun ? "; nothing was written" : ""));
    }
  }

  private Resealer.Sealer sealer(Recipe old, Secrets secrets) throws Failure {
    if (!(old.layout() instanceof Tokens)) {
      refuseIf(
          newKeyFile == null,
          "values in a table need --new-key-file, so that any program can read them; 'blockzoo keygen' makes one");
      return Resealer.aesGcm(secrets.forSource(secrets.sourceForNewFiles()));
    }
    refuseIf(newPasswordFile == null, "Jasypt's tokens need --new-password-file");
    Secret password = new Secret(secrets::foreign);
    refuseIf(
        !new String(password.as(PasswordFormat.TEXT), UTF_8).matches("[ -~]*"),
        "the new password must be printable ASCII, since Jasypt on Java 17 and earlier refuses any other");
    return Resealer.following(Containers.jasyptTokens(JASYPT, messages()), password);
  }

  private void migrateTable(Recipe recipe, Table table, Secret old, Resealer.Sealer sealer)
      throws Failure {
    List<BadRows> logs = new ArrayList<>();
    convertAll(
        (input, name, badRows) -> {
          logs.add(badRows);
          Conversion conversion = new Resealer(recipe.cellDecrypter(old, !unchecked), sealer);
          return new Job(
              recipe.settings().cipher().algorithm(), 1, table.convert(input, conversion, badRows));
        });
    boolean isWritten =
        !hasFailed() || (rejects != null && logs.stream().anyMatch(BadRows::isComplete));
    count(
        isWritten ? "rows " + done() : "good rows, not written",
        logs.stream().mapToLong(BadRows::goodRows).sum());
    count("bad rows", logs.stream().mapToLong(BadRows::count).sum());
  }

  private Job seal(Job opened, Secrets secrets) {
    if (dryRun) {
      return opened;
    }
    Header header =
        Header.create(Catalog.get(EncryptCommand.DEFAULT_CIPHER), secrets.sourceForNewFiles());
    return new Job(
        opened.algorithm(),
        threads,
        out -> {
          try (Relay plaintext = new Relay(opened.transfer())) {
            EncryptedFile.encrypt(
                    plaintext, header, secrets.forSource(header.keySource()), workers())
                .writeTo(out);
          }
        });
  }

  private void migrateFolder(Path input, Planner opener, Planner planner, Secrets secrets)
      throws IOException {
    refuseIf(
        output != null && host().isStdout(output),
        "the input is a folder, so the output must be one too");
    Folder folder = new Folder(input, output == null ? input : output, dryRun);
    if (output != null) {
      folder.check();
    }
    ProtectedFiles protectedFiles = new ProtectedFiles(host(), filesRead());
    folder.walk(
        new Folder.Visitor() {
          @Override
          public void file(Path file, Path twin) {
            try {
              Path target = FileNames.toPath(twin + ".bzoo");
              boolean isDone =
                  output != null && !force && Files.exists(target, LinkOption.NOFOLLOW_LINKS);
              if (isDone) {
                confirm(file, opener, target, secrets);
              } else {
                convert(
                    file,
                    output == null ? Optional.empty() : Optional.of(target),
                    planner,
                    protectedFiles);
              }
              count(isDone ? "done before" : "files " + done(), 1);
            } catch (IOException | OutOfMemoryError e) {
              failed(file, Failure.explaining(e));
            }
          }

          @Override
          public void other(Path entry) {
            messages().warnEvenIfQuiet(entry + " is a link or a special file, and was left out");
            count("left out", 1);
          }

          @Override
          public void failed(Path entry, Failure failure) {
            report(entry.toString(), failure);
            count("failed", 1);
          }
        });
    if (!hasFailed()) {
      folder.finish();
    }
  }

  /**
   * What an earlier run wrote counts only if it opens under the new secret, and to the same bytes.
   */
  private void confirm(Path file, Planner opener, Path target, Secrets secrets) throws IOException {
    try (Input input = Input.open(host(), file);
        Relay expected =
            new Relay(opener.plan(input, file, new BadRows(messages()::say)).transfer());
        Input earlier = Input.open(host(), target);
        Relay found = new Relay(out -> readEarlier(earlier, target, secrets, out))) {
      refuseIf(
          !IOUtils.contentEquals(expected, found),
          target + " exists, and holds something else; use --force to replace it");
    }
  }

  private void readEarlier(Input earlier, Path target, Secrets secrets, OutputStream out)
      throws Failure {
    try {
      decryptOwnFormat(earlier, secrets).transfer().writeTo(out);
    } catch (IOException e) {
      throw Failure.usage(
          target + " exists, and does not open under the new secret; use --force to replace it");
    }
  }

  private String done() {
    return dryRun ? "checked" : "migrated";
  }

  private void count(String what, long more) {
    counts.merge(what, more, Long::sum);
  }

  @Override
  List<String> otherInputs() {
    return Stream.of(newKeyFile, newPasswordFile)
        .filter(Objects::nonNull)
        .map(Path::toString)
        .toList();
  }

  @Override
  boolean isDryRun() {
    return dryRun;
  }

  @Override
  Path defaultOutput(Path input) {
    return Host.STANDARD_STREAM;
  }

  @Override
  boolean writesBinary() {
    return false;
  }
}
