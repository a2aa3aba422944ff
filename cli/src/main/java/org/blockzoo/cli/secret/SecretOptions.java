package org.blockzoo.cli.secret;

import static org.blockzoo.cli.error.Failure.refuseIf;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.file.FileNames;
import org.blockzoo.cli.file.Host;
import org.blockzoo.cli.option.Arguments;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the key or password comes from. With none of these options, the terminal is asked. */
public final class SecretOptions {
  @Option(names = "--key-file", paramLabel = "FILE", description = "Use the key in FILE.")
  @Nullable Path keyFile;

  @Option(
      names = "--password-file",
      paramLabel = "FILE",
      description = "Use the line in FILE as the password.")
  @Nullable Path passwordFile;

  @Option(
      names = "--password-env",
      paramLabel = "NAME",
      description = "Use this environment variable as the password.")
  @Nullable String passwordVariable;

  /** Accepted only so that we can refuse it with advice: other users can read a command line. */
  @Option(names = "--password", hidden = true, arity = "0..1")
  @Nullable String passwordArgument;

  /** A second secret, which has options of its own. */
  public static SecretOptions of(@Nullable Path keyFile, @Nullable Path passwordFile) {
    SecretOptions options = new SecretOptions();
    options.keyFile = keyFile;
    options.passwordFile = passwordFile;
    return options;
  }

  public void check() throws Failure {
    if (passwordArgument != null) {
      throw Failure.usage(
          "other users could see a password in the arguments;"
              + " use the prompt, --password-file or --password-env");
    }
    if (files().size() + (passwordVariable == null ? 0 : 1) > 1) {
      throw Failure.usage("give only one of --key-file, --password-file and --password-env");
    }
  }

  boolean hasKeyFile() {
    return keyFile != null;
  }

  boolean hasPasswordFile() {
    return passwordFile != null;
  }

  /** Refuses a source that does not suit the way in which another program's secret is read. */
  public void checkFor(SecretFormat format, boolean isFormatStated) throws Failure {
    refuseIf(
        format instanceof PasswordFormat && hasKeyFile(),
        "this format takes a password; for a key, such as that of openssl enc -K, use --raw");
    refuseIf(
        format instanceof KeyFormat && !isFormatStated && !hasKeyFile(),
        "--raw needs --key-file, or --key-format text to use a password as the key");
    refuseIf(
        (format.equals(PasswordFormat.AS_OPENSSL) || format.equals(PasswordFormat.WHOLE_LINE))
            && !hasPasswordFile(),
        (format.equals(PasswordFormat.WHOLE_LINE) ? "--uncut" : "--exact")
            + "-password needs --password-file");
  }

  /** The options that name the same secret, to be read in this format. */
  public List<String> asArguments(SecretFormat format) {
    if (!files().isEmpty()) {
      return List.of(
          format instanceof KeyFormat ? "--key-file" : "--password-file",
          files().get(0).toString());
    }
    List<String> words =
        new ArrayList<>(
            Arguments.NONE.andIf(format.equals(KeyFormat.HEX), KeyFormat.OPTION, format).words());
    words.addAll(
        passwordVariable == null ? List.of() : List.of("--password-env", passwordVariable));
    return words;
  }

  /** All the files that a run reads: these inputs, and the secret's. */
  public List<Path> filesWith(Host host, List<String> inputs) throws Failure {
    List<Path> all = Stream.concat(FileNames.usable(inputs), files().stream()).toList();
    if (all.stream().filter(host::isStdin).count() > 1) {
      throw Failure.usage("standard input can supply only one thing: the data or the secret");
    }
    return all;
  }

  public List<Path> files() {
    return Stream.of(keyFile, passwordFile).filter(Objects::nonNull).toList();
  }
}
