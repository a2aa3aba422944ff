package org.blockzoo.cli.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.blockzoo.cli.error.Failure.refuseIf;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;
import java.util.OptionalInt;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.error.IoAction;
import org.blockzoo.cli.error.Printable;

/**
 * A file or standard output, whose errors come as {@link Failure}s. A regular file appears whole on
 * {@link #commit}, or not at all. Devices and pipes are written as they are.
 */
public final class Output extends OutputStream {
  private final String name;
  private final OutputStream sink;
  private final IoAction onCommit;
  private final IoAction onClose;
  private boolean textOnly;

  private Output(String name, OutputStream sink, IoAction onCommit, IoAction onClose) {
    this.name = name;
    this.sink = sink;
    this.onCommit = onCommit;
    this.onClose = onClose;
  }

  public static Output stdout(Host host) {
    return new Output("standard output", host.stdout(), () -> {}, () -> {});
  }

  /** Whatever can be known to fail at the end, fails here. */
  public static Output open(Host host, Path name, boolean overwrite) throws Failure {
    try {
      Path file = host.fileBehindOutput(name);
      OptionalInt descriptor = host.descriptorOf(file);
      if (descriptor.isPresent()) {
        return openDescriptor(host, descriptor.getAsInt(), file);
      }
      if (Files.isDirectory(file)) {
        throw new IOException("Is a directory");
      }
      if (Files.exists(file) && !Files.isRegularFile(file)) {
        return direct(file, new FileOutputStream(file.toFile()));
      }
      checkTarget(file, overwrite);
      PendingFile pending = new PendingFile(file, overwrite);
      return new Output(file.toString(), pending.open(), pending::publish, pending::close);
    } catch (IOException e) {
      throw Failure.of("cannot write " + name, e);
    }
  }

  /**
   * Refuses what {@link #open} would refuse of an existing file, and gives an output that goes
   * nowhere.
   */
  public static Output pretend(Host host, Optional<Path> name, boolean overwrite) throws Failure {
    try {
      Path file = name.map(host::fileBehindOutput).orElse(null);
      if (file != null
          && host.descriptorOf(file).isEmpty()
          && (Files.isRegularFile(file) || Files.isDirectory(file))) {
        refuseIf(Files.isDirectory(file), name.get() + " is a folder");
        checkTarget(file, overwrite);
      }
      return new Output("nothing", OutputStream.nullOutputStream(), () -> {}, () -> {});
    } catch (IOException e) {
      throw Failure.of("cannot write " + name.orElseThrow(), e);
    }
  }

  /** Deletes the temporary files that a run which was killed left in a folder. */
  public static void removeLeftovers(Path folder) throws IOException {
    try (DirectoryStream<Path> leftovers =
        Files.newDirectoryStream(folder, PendingFile.PREFIX + "*" + PendingFile.SUFFIX)) {
      for (Path leftover : leftovers) {
        Files.delete(leftover);
      }
    }
  }

  /** The file behind a descriptor is the caller's to create or empty, so we only add to it. */
  private static Output openDescriptor(Host host, int descriptor, Path file) throws IOException {
    if (descriptor == 1 || descriptor == 2) {
      OutputStream stream = descriptor == 1 ? host.stdout() : host.stderr();
      String name = descriptor == 1 ? "standard output" : "standard error";
      return new Output(name, stream, () -> syncIfRegular(stream, file), () -> {});
    }
    if (!host.isOpenForWriting(descriptor)) {
      throw new IOException("It is not open for writing");
    }
    return direct(file, new FileOutputStream(file.toFile(), true));
  }

  private static Output direct(Path file, FileOutputStream stream) {
    IoAction finish =
        () -> {
          syncIfRegular(stream, file);
          stream.close();
        };
    return new Output(file.toString(), stream, finish, stream::close);
  }

  private static void syncIfRegular(OutputStream stream, Path file) throws IOException {
    if (stream instanceof FileOutputStream real && Files.isRegularFile(file)) {
      Disk.syncContents(real);
      Disk.syncName(file);
    }
  }

  private static void checkTarget(Path file, boolean overwrite) throws IOException {
    if (file.endsWith(".")) {
      throw Failure.usage("the output's name is that of a folder; give the name of a file");
    }
    try {
      // Unlike Files.exists, this reports a name that is too long.
      Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
    } catch (NoSuchFileException e) {
      return;
    }
    if (!Files.exists(file)) {
      throw Failure.usage(file + " is a link that leads nowhere; remove it, or name its target");
    }
    if (!overwrite) {
      throw Failure.usage(file + " already exists; use --force to replace it");
    }
  }

  /** Refuses from now on whatever would garble a terminal. */
  public void allowOnlyText() {
    textOnly = true;
  }

  public static Failure binaryOnTerminal() {
    return Failure.usage(
        "will not write binary data to the terminal; use -o FILE, a pipe, or -o - to insist");
  }

  @Override
  public void write(int b) throws Failure {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws Failure {
    if (textOnly && !Printable.isPlainText(new String(bytes, offset, length, UTF_8))) {
      throw binaryOnTerminal();
    }
    attempt(() -> sink.write(bytes, offset, length));
  }

  public void writeLine(String text) throws Failure {
    byte[] line = (text + "\n").getBytes(UTF_8);
    write(line, 0, line.length);
  }

  /** Returns once a regular file is on the disk under its name. */
  public void commit() throws Failure {
    attempt(onCommit);
  }

  /** Discards a file that was not committed. */
  @Override
  public void close() throws Failure {
    attempt(onClose);
  }

  private void attempt(IoAction action) throws Failure {
    try {
      action.run();
    } catch (IOException e) {
      throw Failure.of("cannot write " + name, e);
    }
  }
}
