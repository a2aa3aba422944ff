package org.blockzoo.benchmarks.results;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** A folder of results: {@code run.json}, and JMH's JSON for each JDK in {@code jdk-17.json}. */
public final class Archive {
  private static final String RUN_FILE = "run.json";

  /**
   * What JMH does not record.
   *
   * @param providers each provider's version, by name
   * @param otherLoadPercent by JDK, the most that other programs used of the processors in a run
   */
  public record Run(
      Machine machine,
      SortedMap<String, String> providers,
      SortedSet<String> experiments,
      SortedMap<String, Integer> otherLoadPercent) {
    public Run {
      requireNonNull(machine);
      requireNonNull(providers);
      requireNonNull(experiments);
      requireNonNull(otherLoadPercent);
    }
  }

  private final Path folder;
  private final Run run;
  private final Map<Integer, JdkResults> byRelease = new TreeMap<>();

  private Archive(Path folder, Run run) {
    this.folder = folder;
    this.run = run;
  }

  /** Opens a folder that may be new, to add this machine's measurements. */
  public static Archive openFor(Machine machine, Path folder) throws IOException {
    if (!Files.exists(folder.resolve(RUN_FILE))) {

      return new Archive(
          folder, new Run(machine, new TreeMap<>(), new TreeSet<>(), new TreeMap<>()));
    }
    Archive saved = load(folder);
    if (!saved.run.machine().equals(machine)) {
      throw new IOException(
          "%s holds results from another machine (%s). Delete it or choose another --output."
              .formatted(folder, saved.run.machine()));
    }
    return saved;
  }

  public static Archive load(Path folder) throws IOException {
    Path runFile = folder.resolve(RUN_FILE);
    if (!Files.exists(runFile)) {
      throw new IOException("no saved results: " + runFile + " does not exist");
    }
    Path file = runFile;
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "jdk-[0-9][0-9].json")) {
      Archive archive = new Archive(folder, read(runFile, Run.class));
      for (Path next : files) {
        file = next;
        int release = Integer.parseInt(next.getFileName().toString().replaceAll("\\D", ""));
        List.of(read(next, Measurement[].class)).forEach(archive.jdk(release)::put);
      }
      return archive;
    } catch (RuntimeException e) {
      throw new IOException(
          file + " is damaged, or was written by another release. Choose another --output.", e);
    }
  }

  private static <T> T read(Path file, Class<T> type) throws IOException {
    return requireNonNull(Json.GSON.fromJson(Files.readString(file), type));
  }

  public Path folder() {
    return folder;
  }

  public Run run() {
    return run;
  }

  public JdkResults jdk(int release) {
    return byRelease.computeIfAbsent(release, JdkResults::new);
  }

  /** The JDKs with results. The one with the most, which the report describes, is first. */
  public List<JdkResults> jdks() {
    return byRelease.values().stream()
        .filter(jdk -> !jdk.measurements().isEmpty())
        .sorted(comparingInt(jdk -> -jdk.cells().size()))
        .toList();
  }

  public void save() throws IOException {
    Files.createDirectories(folder);
    replace(RUN_FILE, Json.GSON.newBuilder().setPrettyPrinting().create().toJson(run) + "\n");
    for (JdkResults jdk : byRelease.values()) {
      replace(
          "jdk-" + jdk.release() + ".json",
          jdk.measurements().stream()
              .map(Json.GSON::toJson)
              .collect(joining(",\n", "[\n", "\n]\n")));
    }
  }

  /** An interrupted run must not damage what earlier runs saved. */
  private void replace(String name, String text) throws IOException {
    Path temporary = Files.writeString(folder.resolve(name + ".tmp"), text);
    Files.move(temporary, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
  }
}
