package org.blockzoo.cli.error;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.security.ProviderException;
import java.util.Objects;

/** A problem with a one-line explanation. It is an IOException so that streams can throw it. */
public final class Failure extends IOException {
  private static final long serialVersionUID = 1;

  private final ExitCode exitCode;

  public Failure(ExitCode exitCode, String message) {
    super(message);
    this.exitCode = exitCode;
  }

  public static Failure usage(String message) {
    return new Failure(ExitCode.USAGE, message);
  }

  public static Failure damaged(String message) {
    return new Failure(ExitCode.DAMAGED, message);
  }

  public static void refuseIf(boolean wrong, String message) throws Failure {
    if (wrong) {
      throw usage(message);
    }
  }

  /** The limit is a whole number of KiB. */
  public static Failure tooLong(String what, int maxBytes) {
    int kib = maxBytes >> 10;
    return damaged(what + " is longer than " + (kib < 1024 ? kib + " KiB" : kib / 1024 + " MiB"));
  }

  /** Explains an error of the operating system. A failure is already explained, and stays. */
  public static Failure of(String action, IOException cause) {
    if (cause instanceof Failure failure) {
      return failure;
    }
    if (cause instanceof CharacterCodingException) {
      return damaged("some text is not in the encoding that the file's byte-order mark names");
    }
    Failure failure = new Failure(ExitCode.IO_ERROR, action + ": " + reason(cause));
    failure.initCause(cause);
    return failure;
  }

  /** Explains whatever ended a piece of work. This is where errors get their exit codes. */
  public static Failure explaining(Throwable problem) {
    if (problem instanceof IOException e) {
      return of("cannot go on", e);
    }
    if (problem instanceof UncheckedIOException e) {
      return explaining(Objects.requireNonNull(e.getCause()));
    }
    String message = String.valueOf(problem.getMessage());
    if (problem instanceof ProviderException) {
      return usage(message);
    }
    if (problem instanceof OutOfMemoryError) {
      return new Failure(
          ExitCode.UNSUPPORTED,
          message.contains("native thread")
              ? "the system allows no more threads; try a smaller --threads, such as 1"
              : "out of memory; give java a larger -Xmx");
    }
    return new Failure(ExitCode.INTERNAL_ERROR, "internal error: " + problem);
  }

  /** The same failure, with the place where it happened in front. */
  public Failure in(String place) {
    return new Failure(exitCode, place + ": " + getMessage());
  }

  /** The same failure, with its likely causes behind it. */
  public Failure because(String causes) {
    return new Failure(exitCode, getMessage() + ": " + causes);
  }

  /** The same failure, with what to try next behind it. */
  public Failure advising(String advice) {
    return new Failure(exitCode, getMessage() + "; " + advice);
  }

  /** Nobody sees the trace, and a table may have a failure in each of a million rows. */
  @Override
  public synchronized Throwable fillInStackTrace() {
    return this;
  }

  public ExitCode exitCode() {
    return exitCode;
  }

  @Override
  public String getMessage() {
    return Objects.requireNonNull(super.getMessage());
  }

  /** The message of a file system exception is only a path, perhaps a temporary one. */
  private static String reason(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "No such file or directory";
    }
    if (cause instanceof AccessDeniedException) {
      return "Permission denied";
    }
    String reason = cause instanceof FileSystemException e ? e.getReason() : cause.getMessage();
    return Objects.requireNonNullElse(reason, cause.getClass().getSimpleName());
  }
}
