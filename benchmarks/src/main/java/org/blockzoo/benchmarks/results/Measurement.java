package org.blockzoo.benchmarks.results;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.blockzoo.benchmarks.jmh.VectorShareProfiler;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.benchmarks.workload.Implementation;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;

/**
 * An entry of JMH's JSON, without the percentiles or the JVM's path, so that it can be published.
 */
public record Measurement(
    String jmhVersion,
    String benchmark,
    String mode,
    int forks,
    List<String> jvmArgs,
    String jdkVersion,
    int warmupIterations,
    String warmupTime,
    int measurementIterations,
    String measurementTime,
    Map<String, String> params,
    Metric primaryMetric,
    Map<String, Metric> secondaryMetrics) {

  /** The raw data are a list of iterations for each fork. */
  public record Metric(
      double score, double scoreError, String scoreUnit, List<List<Double>> rawData) {
    /** The score in each fork of one of several cells that took turns. */
    Figure ofTurns(int first, int cells) {
      return new Figure(
          rawData.stream()
              .map(
                  fork ->
                      meanOfMiddleHalf(
                          IntStream.iterate(first, turn -> turn < fork.size(), turn -> turn + cells)
                              .mapToDouble(fork::get)
                              .sorted()
                              .toArray()))
              .toList());
    }

    /**
     * It ignores stray timings, and unlike a median does not jump between a machine's two speeds.
     */
    private static double meanOfMiddleHalf(double[] sorted) {
      int quarter = sorted.length / 4;
      return Arrays.stream(sorted, quarter, sorted.length - quarter).average().orElseThrow();
    }
  }

  public Measurement {

    secondaryMetrics = secondaryMetrics == null ? Map.of() : secondaryMetrics;

    forks = primaryMetric.rawData().size();
    if (!primaryMetric.scoreUnit().equals("us/op")) {
      throw new IllegalArgumentException("scores must be in us/op");
    }
  }

  /** Joins forks of one heat that ran at different times. */
  public static Measurement of(List<BenchmarkResult> forks) {
    ByteArrayOutputStream json = new ByteArrayOutputStream();
    ResultFormatFactory.getInstance(ResultFormatType.JSON, new PrintStream(json, true, UTF_8))
        .writeOut(List.of(new RunResult(forks.get(0).getParams(), forks)));
    return Json.GSON.fromJson(json.toString(UTF_8), Measurement[].class)[0];
  }

  public boolean isOfFreshJvms() {
    return !params.containsKey("cells");
  }

  /** The cells that took turns, or the one job of a fresh JVM. */
  public List<Cell> cells() {
    if (!isOfFreshJvms()) {
      return Cell.parseAll(param("cells"));
    }
    String option = jvmArgs.stream().filter(arg -> arg.startsWith("-XX:")).findFirst().orElse("");
    return List.of(
        Cell.coldStart(param("algorithm"), Integer.parseInt(param("bytes")), option)
            .on(new Implementation(param("implementation"))));
  }

  private String param(String name) {
    return requireNonNull(params.get(name));
  }

  Map<Cell, Figure> micros() {
    List<Cell> cells = cells();
    Map<Cell, Figure> micros = new LinkedHashMap<>();
    for (int turn = 0; turn < cells.size(); turn++) {
      micros.put(cells.get(turn), primaryMetric.ofTurns(turn, cells.size()));
    }
    return micros;
  }

  Figure vectorPercent() {
    Metric share = secondaryMetrics.get(VectorShareProfiler.LABEL);
    return share == null ? Figure.MISSING : share.ofTurns(0, 1);
  }
}
