package org.blockzoo.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.file.FileNames;
import org.blockzoo.cli.file.Input;
import org.blockzoo.cli.format.EncryptedFile;
import org.blockzoo.cli.format.Workers;
import org.blockzoo.cli.secret.SecretOptions;
import org.blockzoo.cli.secret.Secrets;
import org.blockzoo.cli.terminal.Progress;
import org.blockzoo.cli.text.Transfer;
import org.blockzoo.core.Algorithm;
import org.blockzoo.core.Backend;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What encrypt, decrypt and verify share: files, a secret, and a cipher to run over them. */
abstract class CipherCommand extends Subcommand {
  private static final int MAX_THREADS = 1024;

  /** One file's work, with the cipher that does it. */
  record Job(Algorithm algorithm, int threads, Transfer transfer) {}

  @Parameters(paramLabel = "FILE", description = "The input. None, or -, is standard input.")
  List<String> files = List.of(FileNames.DASH);

  @Mixin SecretOptions secretOptions = new SecretOptions();

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Work on N chunks at once. Default: one for each core.")
  int threads = Math.min(Runtime.getRuntime().availableProcessors(), MAX_THREADS);

  @Option(
      names = {"-v", "--verbose"},
      description = "Report the cipher, the kernels that ran and the time.")
  boolean verbose;

  @Option(
      names = {"-q", "--quiet"},
      description = "Show only errors: no warnings, results or progress.")
  boolean quiet;

  /** Checks the shared options, and returns the source of the secret. */
  final Secrets begin(Secrets.Purpose purpose) throws Failure {
    messages().setQuiet(quiet);
    secretOptions.check();
    if (threads < 1 || threads > MAX_THREADS) {
      throw Failure.usage("--threads must be from 1 to " + MAX_THREADS);
    }
    filesRead(); // Refuses two uses of standard input.
    String subject = files.size() == 1 ? FileNames.shown(files.get(0)) : files.size() + " files";
    return new Secrets(secretOptions, host(), messages(), purpose, subject);
  }

  final List<Path> filesRead() throws Failure {
    return secretOptions.filesWith(
        host(), Stream.concat(files.stream(), otherInputs().stream()).toList());
  }

  /** Further files that the command reads. */
  List<String> otherInputs() {
    return List.of();
  }

  final Workers workers() {
    return new Workers(threads, Backend.configured());
  }

  final Job decryptOwnFormat(Input input, Secrets secrets) throws IOException {
    EncryptedFile file = openEncrypted(input);
    Algorithm algorithm = file.header().algorithm();
    byte[] secret = secrets.forSource(file.header().keySource());
    return new Job(algorithm, threads, file.decrypt(secret, workers()));
  }

  /** Runs a job. The progress bar is for when the data itself does not go to the terminal. */
  final void perform(Job job, Input input, OutputStream out, boolean mayShowProgress)
      throws IOException {
    Map<String, Long> blocksBefore = job.algorithm().kernels().blocksByKernel();
    long startNanos = System.nanoTime();
    try (Progress progress = new Progress(host().terminal(), host().stderr(), input.size())) {
      if (mayShowProgress && !quiet) {
        input.afterEachRead(progress::update);
      }
      job.transfer().writeTo(out);
    }
    if (verbose) {
      Map<String, Long> blocks = new LinkedHashMap<>(job.algorithm().kernels().blocksByKernel());
      blocksBefore.forEach((kernel, before) -> blocks.merge(kernel, -before, Long::sum));
      blocks.values().removeIf(count -> count == 0);

      messages()
          .say(
              String.format(
                  Locale.ROOT,
                  "%s, %d thread%s, %d bytes read in %.2f s%s",
                  job.algorithm(),
                  job.threads(),
                  job.threads() == 1 ? "" : "s",
                  input.position(),
                  (System.nanoTime() - startNanos) / 1e9,
                  blocks.isEmpty() ? "" : "; blocks by kernel: " + blocks));
    }
  }
}
