package org.blockzoo.cli;

import static org.blockzoo.cli.error.Failure.refuseIf;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.blockzoo.cli.container.Clues;
import org.blockzoo.cli.container.Signature;
import org.blockzoo.cli.error.ExitCode;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.evidence.Expectation;
import org.blockzoo.cli.file.FileNames;
import org.blockzoo.cli.file.Input;
import org.blockzoo.cli.file.Output;
import org.blockzoo.cli.file.ProtectedFiles;
import org.blockzoo.cli.layout.BadRows;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.recipe.Recipe;
import org.blockzoo.cli.recipe.Secret;
import org.blockzoo.cli.recover.Outcome;
import org.blockzoo.cli.recover.Report;
import org.blockzoo.cli.recover.Search;
import org.blockzoo.cli.recover.Source;
import org.blockzoo.cli.secret.SecretOptions;
import org.blockzoo.cli.secret.Secrets;
import org.blockzoo.cli.terminal.Progress;
import org.blockzoo.cli.text.Lookahead;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "recover",
    description = {
      "Find the settings that open another program's data, given its key or password.",
      "Tries the habits of 'blockzoo list --habits', and never guesses a secret. Prints the"
          + " decrypt command. If any byte rests on a guess, says which, and exits with 3."
    },
    footer = {
      "  blockzoo recover old.enc",
      "  blockzoo recover --key-file key.txt --iv 0011223344556677 -o record.txt record.b64",
      "  blockzoo recover --password-file password.txt --expect 'Dear ' --preview letter.bin"
    })
final class RecoverCommand extends Subcommand {
  @Parameters(
      paramLabel = "FILE",
      description = "The input. None, or -, is standard input.",
      arity = "0..1")
  String file = FileNames.DASH;

  @Mixin SecretOptions secretOptions = new SecretOptions();

  @Option(
      names = "--expect",
      paramLabel = "TEXT",
      description = "Text that the plaintext begins with, or holds near its start.")
  String expected = "";

  @Option(names = "--preview", description = "Show how the plaintext of each reading begins.")
  boolean preview;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT",
      description =
          "If every byte is settled, write the plaintext to OUT, or - for standard output.")
  @Nullable Path output;

  @Option(
      names = {"-f", "--force"},
      description = "Replace an output file that exists.")
  boolean force;

  @Override
  void addOptions(CommandSpec command) {
    recipeOptions.addTo(command, Clues.OPTIONS);
  }

  @Override
  void execute() throws Failure {
    secretOptions.check();
    Arguments given = recipeOptions.given();
    Clues.check(given);
    refuseIf(
        expected.indexOf('\uFFFD') >= 0,
        "Java cannot decode --expect in the current locale; set LC_ALL=C.UTF-8");

    List<Path> filesRead = secretOptions.filesWith(host(), List.of(file));
    forEachFile(
        List.of(file),
        name -> {
          if (output == null) {
            recover(name, given, null);
            return;
          }
          new ProtectedFiles(host(), filesRead).refuseAsOutput(output);
          try (Output out = Output.open(host(), output, force)) {
            recover(name, given, out);
          }
        });
  }

  private void recover(Path name, Arguments given, @Nullable Output out) throws IOException {
    Source source = source(name);
    Optional<Signature> signature =
        Signature.of(source.start()).filter(found -> found.kind() != Signature.Kind.CONTAINER);
    // Ciphertext begins like OpenPGP or mcrypt often enough to be tried all the same.
    if (signature.isPresent() && signature.get().kind() != Signature.Kind.WEAK) {
      throw Failure.damaged(signature.get().advice());
    }
    Secrets secrets =
        new Secrets(
            secretOptions, host(), messages(), Secrets.Purpose.RECOVER, FileNames.shown(file));
    Clues clues = new Clues(new Secret(secrets.toTry()), given, new Expectation(expected));
    Outcome outcome = Search.run(source, clues, out != null);
    if (signature.isPresent() && !outcome.isProven()) {
      throw Failure.damaged(signature.get().advice());
    }
    Report report = new Report(outcome, source, clues, secretOptions, file, preview);
    // The report gives way when the plaintext goes to standard output.
    boolean stdoutIsTaken = output != null && host().isStdout(output);
    for (String line : report.lines()) {
      if (stdoutIsTaken) {
        messages().print(line);
      } else {
        print(line);
      }
    }
    Recipe winner =
        outcome
            .winner()
            .orElseThrow(
                () ->
                    new Failure(
                        ExitCode.WRONG_SECRET,
                        "not recovered" + (out == null ? "" : ", so nothing was written")));
    if (out != null) {
      try (InputStream in = source.open()) {
        winner
            .decrypt(
                in, clues.secret(), !report.needsUnchecked(winner), new BadRows(messages()::say))
            .writeTo(out);
      }
      out.commit();
    }
  }

  private Source source(Path name) throws IOException {
    try (Input input = Input.open(host(), name)) {
      Lookahead start = new Lookahead(input, Source.START_BYTES);
      if (start.startBytes().length == 0) {
        throw Failure.damaged("the file is empty");
      }
      refuseIf(
          !start.startIsAll() && (input.size().isEmpty() || host().isStdin(name)),
          "recover takes at most 1 MiB from a pipe; save the data, and give the name of its file");
      return new Source(
          start,
          start.startIsAll() ? start.startBytes().length : input.size().getAsLong(),
          () -> withProgress(name));
    }
  }

  private InputStream withProgress(Path name) throws Failure {
    Input input = Input.open(host(), name);
    Progress progress = new Progress(host().terminal(), host().stderr(), input.size());
    input.afterEachRead(progress::update);
    return new FilterInputStream(input) {
      @Override
      public void close() throws IOException {
        progress.close();
        super.close();
      }
    };
  }
}
