package org.blockzoo.cli.migrate;

import static org.blockzoo.cli.error.Failure.refuseIf;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.file.FileNames;
import org.blockzoo.cli.file.Output;

/** A folder and its encrypted twin of the same shape. Links are not followed. */
public record Folder(Path from, Path to, boolean isDryRun) {
  /** Lies in the twin until it has every file, so that a part does not pass for the whole. */
  public static final String UNFINISHED = ".blockzoo-unfinished";

  /** What is done with each entry. */
  public interface Visitor {
    void file(Path file, Path target);

    /** A link, a device or the like. */
    void other(Path entry);

    void failed(Path entry, Failure failure);
  }

  /** Refuses a twin that is, holds or lies in the folder itself. */
  public void check() throws IOException {
    Path real = FileNames.resolved(to);
    refuseIf(
        real.startsWith(from.toRealPath()) || from.toRealPath().startsWith(real),
        "the output folder must be apart from the input folder");
    refuseIf(
        Files.exists(to) && !Files.isDirectory(to),
        "the input is a folder, so the output must be one too");
  }

  public void walk(Visitor visitor) throws IOException {
    Path marker = to.resolve(UNFINISHED);
    boolean resumes = Files.exists(marker);
    if (!isDryRun && !resumes) {
      create(to);
      Files.createFile(marker);
    }
    walk(from, to, resumes, visitor);
  }

  /** To be called after a walk in which nothing failed. */
  public void finish() throws IOException {
    if (!isDryRun) {
      Files.delete(to.resolve(UNFINISHED));
    }
  }

  private void walk(Path folder, Path twin, boolean resumes, Visitor visitor) {
    List<Path> entries;
    try (Stream<Path> listed = Files.list(folder)) {
      entries = listed.sorted().toList();
      if (!isDryRun) {
        create(twin);
        if (resumes) {
          Output.removeLeftovers(twin);
        }
      }
    } catch (IOException | UncheckedIOException e) {
      visitor.failed(folder, Failure.explaining(e));
      return;
    }
    for (Path entry : entries) {
      Path target = twin.resolve(Objects.requireNonNull(entry.getFileName()));
      if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
        walk(entry, target, resumes, visitor);
      } else if (Files.isRegularFile(entry, LinkOption.NOFOLLOW_LINKS)) {
        visitor.file(entry, target);
      } else {
        visitor.other(entry);
      }
    }
  }

  private void create(Path folder) throws IOException {
    refuseIf(
        !folder.equals(to) && Files.isSymbolicLink(folder),
        folder + " is a link, and links are not followed");
    Files.createDirectories(folder);
  }
}
