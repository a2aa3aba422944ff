package org.blockzoo.benchmarks;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.blockzoo.benchmarks.jmh.VectorShareProfiler;
import org.blockzoo.benchmarks.results.Measurement;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.benchmarks.workload.Task;

/** Invented measurements, for testing what the report makes of them. */
public final class SavedResults {
  private SavedResults() {}

  /** Three passes, which lie 2% below and above a mean. */
  public static Measurement measurement(Cell cell, double micros) {
    return measurement(cell, List.of(micros / 1.02, micros, micros * 1.02));
  }

  /** Each pass has four turns, of which one is a stray at each end. */
  public static Measurement measurement(Cell cell, List<Double> passes) {
    return heat(List.of(cell), passes.stream().map(p -> List.of(p / 3, p, 3 * p, p)).toList());
  }

  public static Measurement heat(List<Cell> cells, List<List<Double>> turnsByFork) {
    Cell first = cells.get(0);
    Map<String, String> params =
        first.task() == Task.COLD_START
            ? Map.of(
                "algorithm", first.algorithm(),
                "bytes", String.valueOf(first.bytes()),
                "implementation", first.implementation().id())
            : Map.of("cells", cells.stream().map(Cell::id).collect(joining(" ")));
    return new Measurement(
        "1.37",
        "invented",
        "avgt",
        turnsByFork.size(),
        Stream.of(first.jvmOption()).filter(option -> !option.isEmpty()).toList(),
        "0.0.1",
        1,
        "20 ms",
        turnsByFork.get(0).size(),
        "20 ms",
        params,
        new Measurement.Metric(1, Double.NaN, "us/op", turnsByFork),
        Map.of(
            VectorShareProfiler.LABEL,
            new Measurement.Metric(80, Double.NaN, "%", List.of(List.of(80.0)))));
  }
}
