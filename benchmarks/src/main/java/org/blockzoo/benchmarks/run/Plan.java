package org.blockzoo.benchmarks.run;

import static java.util.stream.Collectors.toSet;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.blockzoo.benchmarks.plain.PlainCiphers;
import org.blockzoo.benchmarks.report.Experiment;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.benchmarks.workload.Implementation;
import org.blockzoo.benchmarks.workload.Operation;
import org.blockzoo.benchmarks.workload.Streebog;
import org.blockzoo.benchmarks.workload.Task;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.core.Algorithm;

/** Chooses the cells of a run. */
public final class Plan {
  private Plan() {}

  /**
   * Each cell once. Other providers may yet turn out to lack theirs.
   *
   * @param algorithms names, aliases or "all"; empty for the usual {@link Sampling}
   */
  public static List<Cell> cells(
      List<Experiment> experiments, List<String> algorithms, List<Implementation> peers) {
    List<String> named = algorithms.stream().flatMap(Plan::resolve).toList();
    Set<Cell> cells = new LinkedHashSet<>();
    for (Experiment experiment : experiments) {
      List<Cell> chosen =
          experiment.cells(peers).stream()
              .filter(Plan::exists)
              .filter(
                  cell ->
                      named.isEmpty()
                          ? Sampling.includes(experiment, cell)
                          : isReference(cell) || named.contains(cell.algorithm()))
              .toList();
      if (!chosen.stream().allMatch(Plan::isReference)) {
        cells.addAll(chosen);
      }
    }

    if (!cells.isEmpty()) {
      cells.add(Cell.CLOCK);
    }
    return List.copyOf(cells);
  }

  /** Adds the saved cells that took turns with the planned ones, as a heat is replaced whole. */
  public static List<Cell> withSavedRivals(List<Cell> planned, List<Cell> saved) {
    Set<String> heats = planned.stream().map(Heat::nameOf).collect(toSet());
    return Stream.concat(
            planned.stream(), saved.stream().filter(cell -> heats.contains(Heat.nameOf(cell))))
        .distinct()
        .toList();
  }

  private static boolean isReference(Cell cell) {
    return cell.algorithm().equals(Cell.AES);
  }

  private static Stream<String> allNames() {
    return Stream.concat(
        Catalog.algorithms().stream().map(Algorithm::name), Stream.of(Streebog.NAME));
  }

  private static Stream<String> resolve(String name) {
    return switch (name.strip().toLowerCase(Locale.ROOT)) {
      case "all" -> allNames();
      case "streebog", "streebog-512" -> Stream.of(Streebog.NAME);
      default ->
          Stream.of(
              Catalog.find(name.strip())
                  .map(Algorithm::name)
                  .orElseThrow(
                      () ->
                          new IllegalArgumentException(
                              "unknown algorithm '%s'; choose from all, %s"
                                  .formatted(name, String.join(", ", allNames().toList())))));
    };
  }

  /** Whether the catalogue and the plain versions have what the cell needs. */
  private static boolean exists(Cell cell) {
    Implementation implementation = cell.implementation();
    Operation operation = cell.operation();
    if (implementation.isPeer()) {
      // Bouncy Castle lacks the GOST modes, but reads the name CTR-ACPKM as plain CTR.
      return !operation.isGostMode() && (isReference(cell) || exists(cell.job()));
    }
    if (implementation.isPlain()) {
      return PlainCiphers.find(cell.algorithm()).isPresent()
          && List.of("ECB", "CBC", "CTR").contains(operation.mode());
    }
    Algorithm algorithm = Catalog.find(cell.algorithm()).orElse(null);
    if (algorithm == null) {
      return !isReference(cell) && implementation.equals(Implementation.SCALAR);
    }
    if (cell.task() == Task.COLD_START) {
      boolean x86 = System.getProperty("os.arch", "").matches("amd64|x86.*");
      return algorithm.kernels().hasVector() && (x86 || !cell.jvmOption().contains("AVX"));
    }
    return (operation == Operation.NONE
            || Catalog.modesOf(algorithm).namesFor(algorithm).contains(operation.mode()))
        && (!implementation.equals(Implementation.VECTOR)
            || (algorithm.kernels().hasVector() && operation.isParallel()));
  }
}
