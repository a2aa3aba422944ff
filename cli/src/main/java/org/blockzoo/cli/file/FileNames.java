package org.blockzoo.cli.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.blockzoo.cli.error.Failure;

/** Turns the names that users give into paths. */
public final class FileNames {
  /** The name that stands for standard input or standard output. */
  public static final String DASH = "-";

  private FileNames() {}

  public static Path toPath(String name) throws Failure {
    if (name.isEmpty()) {
      throw Failure.usage("a file name is empty");
    }
    if (!isDecoded(name)) {
      throw unusable("this file name");
    }
    Path path;
    try {
      // Path drops a final slash, which would turn the name of a folder into that of a file.
      path = Path.of(name.endsWith("/") ? name + "." : name);
    } catch (InvalidPathException e) {
      throw unusable("this file name");
    }
    // Java looks for a relative name under its own spelling of the current folder.
    if (!path.isAbsolute() && !name.equals(DASH) && !isDecoded(System.getProperty("user.dir"))) {
      throw unusable("the name of the current folder");
    }
    return path;
  }

  /** The paths of those names that have one. Each of the others fails when its turn comes. */
  public static Stream<Path> usable(List<String> names) {
    return names.stream()
        .flatMap(
            name -> {
              try {
                return Stream.of(toPath(name));
              } catch (Failure e) {
                return Stream.empty();
              }
            });
  }

  /** Whether two outputs, which need not exist yet, are the same. */
  public static boolean areOne(Host host, Path first, Path second) throws IOException {
    return resolved(host.fileBehindOutput(first)).equals(resolved(host.fileBehindOutput(second)));
  }

  /** The real path of a file, as far as it exists. */
  public static Path resolved(Path file) throws IOException {
    Path absolute = file.toAbsolutePath();
    Path parent = absolute.getParent();
    if (Files.isRegularFile(absolute) || Files.isDirectory(absolute) || parent == null) {
      return absolute.toRealPath();
    }
    return resolved(parent).resolve(absolute.getFileName()).normalize();
  }

  /** An input's name as a message gives it. */
  public static String shown(String input) {
    return input.equals(DASH) ? "standard input" : input;
  }

  public static String shown(Path input) {
    return shown(input.toString());
  }

  /** The JVM puts U+FFFD for bytes that the locale cannot decode, which would name another file. */
  private static boolean isDecoded(String name) {
    return name.indexOf('\uFFFD') < 0;
  }

  private static Failure unusable(String what) {
    return Failure.usage(
        "Java cannot decode "
            + what
            + " in the current locale;"
            + " set LC_ALL=C.UTF-8, or pass the file with < or >");
  }
}
