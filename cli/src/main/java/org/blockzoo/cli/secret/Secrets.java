package org.blockzoo.cli.secret;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.blockzoo.cli.error.Failure.refuseIf;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.blockzoo.cli.error.ExitCode;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.error.Messages;
import org.blockzoo.cli.error.Printable;
import org.blockzoo.cli.file.Host;
import org.blockzoo.cli.file.Input;
import org.blockzoo.cli.format.KeySource;
import org.blockzoo.cli.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Fetches a run's one secret when the first file needs it. An unusable secret would spoil every
 * file alike, so it ends the run, as an {@link UncheckedIOException}.
 */
public final class Secrets {
  private static final int MAX_FILE_BYTES = 65536;

  /** What the secret is for, which a prompt says. */
  public enum Purpose {
    ENCRYPT,
    DECRYPT,
    VERIFY,
    RECOVER
  }

  private interface Fetch {
    byte[] get() throws IOException;
  }

  private final SecretOptions options;
  private final Host host;
  private final Messages messages;
  private final Purpose purpose;
  private final String subject;
  private byte @Nullable [] secret;

  /** The subject is what a prompt calls the data, such as the name of its file. */
  public Secrets(
      SecretOptions options, Host host, Messages messages, Purpose purpose, String subject) {
    this.options = options;
    this.host = host;
    this.messages = messages;
    this.purpose = purpose;
    this.subject = subject;
  }

  public KeySource sourceForNewFiles() {
    return options.keyFile != null ? new KeySource.KeyFile() : KeySource.Password.DEFAULT;
  }

  /** The secret for a file in Blockzoo's format. Nobody is asked for one that cannot work. */
  public byte[] forSource(KeySource source) throws Failure {
    if (source instanceof KeySource.Password password) {
      if (options.keyFile != null) {
        throw new Failure(ExitCode.WRONG_SECRET, "this file needs a password, not a key file");
      }
      password.checkFitsIn(Runtime.getRuntime().maxMemory());
      return once(() -> Normalizer.normalize(password(), Normalizer.Form.NFC).getBytes(UTF_8));
    }
    if (options.keyFile == null) {
      throw new Failure(ExitCode.WRONG_SECRET, "this file needs a key; use --key-file");
    }
    return once(this::fullKey);
  }

  /**
   * Another program's key or password. Its owner may well think of a key as a password, so any
   * source will do. Other programs hash whatever bytes they are given, so nothing is normalised.
   */
  public byte[] foreign(SecretFormat format) {
    byte[] given = once(this::asGiven);
    try {
      byte[] bytes = format.read(given);
      surprise(format, given, bytes).ifPresent(messages::warnEvenIfQuiet);
      return bytes;
    } catch (Failure e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The same without a warning, for trying in every format. */
  public Function<SecretFormat, byte[]> toTry() throws Failure {
    byte[] given = once(this::asGiven);
    refuseIf(given.length == 0 || isBlank(given), "the key or password is empty");
    return format -> {
      try {
        return format.read(given);
      } catch (Failure e) {
        throw new UncheckedIOException(e);
      }
    };
  }

  private static boolean isBlank(byte[] given) {
    try {
      return Text.decode(given).isBlank();
    } catch (IOException binary) {
      return false;
    }
  }

  /** What the owner of a secret might not expect of its reading. */
  private Optional<String> surprise(SecretFormat format, byte[] given, byte[] bytes)
      throws Failure {
    if (format.equals(PasswordFormat.AS_OPENSSL)
        && bytes.length < SecretText.firstLine(given).length) {
      return Optional.of(
          "as in OpenSSL, the password ends "
              + (given[bytes.length] == 0
                  ? "at its first NUL byte"
                  : "after " + bytes.length + " bytes")
              + PasswordFormat.UNCUT_ADVICE);
    }
    if (format.equals(PasswordFormat.TEXT)
        && options.hasPasswordFile()
        && bytes.length > PasswordFormat.OPENSSL_MAX_BYTES) {
      return Optional.of(
          "the whole password is used, but OpenSSL reads only "
              + PasswordFormat.OPENSSL_MAX_BYTES
              + " bytes of a password file; add --exact-password for that");
    }
    boolean isText = format.equals(PasswordFormat.TEXT) || format.equals(KeyFormat.TEXT);
    return isText
        ? outerSpaceWarning(
            new String(bytes, UTF_8), format instanceof KeyFormat ? "key" : "password")
        : Optional.empty();
  }

  /** The bytes of the key file or password file, or else the password in UTF-8. */
  private byte[] asGiven() throws IOException {
    return options.files().isEmpty() ? password().getBytes(UTF_8) : read(options.files().get(0));
  }

  private byte[] once(Fetch fetch) {
    try {
      if (secret == null) {
        secret = fetch.get();
      }
      return secret;
    } catch (IOException e) {
      throw new UncheckedIOException(Failure.of("cannot read the password", e));
    }
  }

  private byte[] fullKey() throws Failure {
    byte[] key = SecretText.key(read(Objects.requireNonNull(options.keyFile)));
    if (key.length != KeySource.SECRET_BYTES) {
      throw Failure.usage(
          "the key file holds " + 2 * key.length + " hex digits, and 'blockzoo keygen' makes 64");
    }
    return key;
  }

  private String password() throws IOException {
    if (options.passwordVariable != null) {
      return passwordFromVariable(options.passwordVariable);
    }
    if (options.passwordFile != null) {
      String password = SecretText.password(read(options.passwordFile), "the password file");
      outerSpaceWarning(password, "password").ifPresent(messages::warn);
      return password;
    }
    return passwordFromPrompt();
  }

  private static Optional<String> outerSpaceWarning(String text, String kind) {
    return text.equals(text.strip())
        ? Optional.empty()
        : Optional.of(
            "the " + kind + " begins or ends with white space, which counts as part of it");
  }

  private String passwordFromPrompt() throws IOException {
    String prompt =
        (purpose == Purpose.RECOVER ? "Password or key to " : "Password to ")
            + purpose.name().toLowerCase(Locale.ROOT)
            + " "
            + Printable.of(subject)
            + ": ";
    List<byte[]> answers =
        host.terminal()
            .readHidden(
                purpose == Purpose.ENCRYPT
                    ? List.of(prompt, "Repeat the password: ")
                    : List.of(prompt));
    if (!Arrays.equals(answers.get(0), answers.get(answers.size() - 1))) {
      throw Failure.usage("the two passwords differ");
    }
    return SecretText.password(answers.get(0), "the password typed");
  }

  private String passwordFromVariable(String name) throws Failure {
    String value = host.environment().get(name);
    if (value == null) {
      // The name is not repeated: it may be the password itself, given by mistake.
      throw Failure.usage("the environment variable that --password-env names is not set");
    }
    if (value.indexOf('\uFFFD') >= 0) {
      throw Failure.usage(
          "Java cannot decode the password variable in the current locale;"
              + " set LC_ALL=C.UTF-8, or use --password-file");
    }
    return SecretText.password(value.getBytes(UTF_8), "the password variable");
  }

  private byte[] read(Path file) throws Failure {
    byte[] bytes;
    try (Input in = Input.open(host, file)) {
      bytes = in.readNBytes(MAX_FILE_BYTES + 1);
    } catch (IOException e) {
      // The name is not repeated: it may be the secret itself, given by mistake.
      throw Failure.of("cannot read", e)
          .in(options.hasKeyFile() ? "the key file" : "the password file");
    }
    if (bytes.length > MAX_FILE_BYTES) {
      throw Failure.usage("a key or password file may have at most " + MAX_FILE_BYTES + " bytes");
    }
    return bytes;
  }
}
