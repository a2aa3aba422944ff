package org.blockzoo.benchmarks.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.blockzoo.benchmarks.jmh.VectorShareProfiler;
import org.blockzoo.benchmarks.results.Archive;
import org.blockzoo.benchmarks.results.JdkResults;
import org.blockzoo.benchmarks.results.Measurement;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.benchmarks.workload.Implementation;
import org.blockzoo.benchmarks.workload.Task;
import org.blockzoo.benchmarks.workload.Workloads;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Has JMH time cells in forks of this JVM's own {@code java}, one fork of each cell in a pass. */
public final class Timer {
  private final Effort effort;
  private final Archive archive;
  private final PrintWriter progress;
  private final JdkResults results;
  private final Map<Cell, List<BenchmarkResult>> forksByCell = new HashMap<>();
  private final Set<Cell> failed = new LinkedHashSet<>();

  public Timer(Effort effort, Archive archive, PrintWriter progress) {
    this.effort = effort;
    this.archive = archive;
    this.progress = progress;
    results = archive.jdk(Runtime.version().feature());
  }

  /** Saves after each pass. A cell that fails loses its results, and is among those returned. */
  public Set<Cell> run(Map<Cell, Long> fingerprints) throws IOException {
    long start = System.nanoTime();
    double plannedMillis = (double) effort.estimate(fingerprints.keySet()).toMillis();
    long doneMillis = 0;
    OtherLoad load = new OtherLoad();
    for (int pass = 0; pass < effort.forks(); pass++) {
      for (Map.Entry<Cell, Long> entry : fingerprints.entrySet()) {
        Cell cell = entry.getKey();
        if (!failed.contains(cell)) {
          load.sampleIfDue();
          String outcome = addFork(cell, entry.getValue());
          doneMillis += effort.forkMillis(cell);
          long seconds = (System.nanoTime() - start) / 1_000_000_000;
          progress.printf(
              "%3.0f%% %2d:%02d  %s: %s%n",
              100 * doneMillis / plannedMillis, seconds / 60, seconds % 60, cell, outcome);
        }
      }
      archive.run().otherLoadPercent().merge(results.jdk(), load.percent(), Math::max);
      archive.save();
    }
    return failed;
  }

  private String addFork(Cell cell, long fingerprint) {
    // Every vector fork prints a warning about the incubator, so output is shown only on failure.
    ByteArrayOutputStream forkOutput = new ByteArrayOutputStream();
    OutputFormat format =
        OutputFormatFactory.createFormatInstance(
            new PrintStream(forkOutput, true, UTF_8), VerboseMode.SILENT);
    RunResult run;
    try {
      run = new Runner(options(cell, fingerprint).build(), format).runSingle();
    } catch (RunnerException e) {
      failed.add(cell);
      results.remove(cell);
      return "FAILED: " + reason(e) + System.lineSeparator() + forkOutput.toString(UTF_8);
    }
    List<BenchmarkResult> forks = forksByCell.computeIfAbsent(cell, key -> new ArrayList<>());
    forks.addAll(run.getBenchmarkResults());
    results.put(Measurement.of(forks));
    return cell.task() == Task.BULK
        ? results.megabytesPerSecond(cell).text() + " MB/s"
        : results.micros(cell).text() + " us";
  }

  private ChainedOptionsBuilder options(Cell cell, long fingerprint) {
    List<String> jvmArgs = new ArrayList<>(cell.implementation().jvmArgs());
    jvmArgs.add("-D" + Workloads.FINGERPRINT_PROPERTY + "=" + fingerprint);
    if (!cell.jvmOption().isEmpty()) {
      jvmArgs.add(cell.jvmOption());
    }
    if (Effort.isShortCall(cell)
        || (cell.task() == Task.BULK && cell.implementation().equals(Implementation.BC))) {
      // New keys allocate, as does each block of Bouncy Castle's Kuznyechik. A heap that is still
      // growing would have them timed touching new pages, at up to ten times the cost.
      jvmArgs.add("-Xmn16m");
    }
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(Pattern.quote(cell.task().benchmark()) + "$")
            .forks(1)
            .jvmArgs(jvmArgs.toArray(String[]::new))
            .shouldFailOnError(true);
    cell.params().forEach(options::param);
    if (cell.task().needsFreshJvm()) {
      return cell.task() == Task.COLD_START
          ? options.addProfiler(VectorShareProfiler.class)
          : options;
    }
    return options
        .warmupIterations(1)
        .warmupTime(TimeValue.milliseconds(effort.warmUpMillis(cell)))
        .measurementIterations(effort.iterations(cell))
        .measurementTime(TimeValue.milliseconds(effort.iterationMillis()));
  }

  /** JMH attaches what a fork threw as a suppressed exception of the cause. */
  private static String reason(RunnerException failure) {
    Throwable cause = failure.getCause() == null ? failure : failure.getCause();
    return String.valueOf(cause.getSuppressed().length > 0 ? cause.getSuppressed()[0] : cause);
  }
}
