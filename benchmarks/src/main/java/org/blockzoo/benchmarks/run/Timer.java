package org.blockzoo.benchmarks.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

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
import org.blockzoo.benchmarks.jmh.ColdStartBenchmark;
import org.blockzoo.benchmarks.jmh.TurnsBenchmark;
import org.blockzoo.benchmarks.jmh.VectorShareProfiler;
import org.blockzoo.benchmarks.results.Archive;
import org.blockzoo.benchmarks.results.JdkResults;
import org.blockzoo.benchmarks.results.Measurement;
import org.blockzoo.benchmarks.workload.Cell;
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

/** Has JMH time heats in forks of this JVM's own {@code java}, one fork of each heat in a pass. */
public final class Timer {
  private final Effort effort;
  private final Archive archive;
  private final PrintWriter progress;
  private final JdkResults results;
  private final Map<Heat, List<BenchmarkResult>> forksByHeat = new HashMap<>();
  private final Set<Heat> failed = new LinkedHashSet<>();

  public Timer(Effort effort, Archive archive, PrintWriter progress) {
    this.effort = effort;
    this.archive = archive;
    this.progress = progress;
    results = archive.jdk(Runtime.version().feature());
  }

  /** Saves after each pass. A heat that fails loses its results, and is among those returned. */
  public Set<Heat> run(List<Heat> heats) throws IOException {
    // A folder that cannot be written should not cost a whole pass.
    archive.save();
    long start = System.nanoTime();
    double plannedMillis = (double) effort.estimate(heats).toMillis();
    long doneMillis = 0;
    OtherLoad load = new OtherLoad();
    for (int pass = 0; pass < effort.forks(); pass++) {
      for (Heat heat : heats) {
        if (!failed.contains(heat)) {
          load.sampleIfDue();
          String outcome = addFork(heat);
          doneMillis += effort.forkMillis(heat);
          long seconds = (System.nanoTime() - start) / 1_000_000_000;
          progress.printf(
              "%3.0f%% %2d:%02d  %s: %s%n",
              100 * doneMillis / plannedMillis, seconds / 60, seconds % 60, heat.name(), outcome);
        }
      }
      archive.run().otherLoadPercent().merge(results.jdk(), load.percent(), Math::max);
      archive.save();
    }
    return failed;
  }

  private String addFork(Heat heat) {
    // Every vector fork prints a warning about the incubator, so output is shown only on failure.
    ByteArrayOutputStream forkOutput = new ByteArrayOutputStream();
    OutputFormat format =
        OutputFormatFactory.createFormatInstance(
            new PrintStream(forkOutput, true, UTF_8), VerboseMode.SILENT);
    RunResult run;
    try {
      run = new Runner(options(heat).build(), format).runSingle();
    } catch (RunnerException e) {
      failed.add(heat);
      results.remove(heat.cells());
      return "FAILED: " + reason(e) + System.lineSeparator() + forkOutput.toString(UTF_8);
    }
    List<BenchmarkResult> forks = forksByHeat.computeIfAbsent(heat, key -> new ArrayList<>());
    forks.addAll(run.getBenchmarkResults());
    results.put(Measurement.of(forks));
    return heat.cells().size() + " timed";
  }

  private ChainedOptionsBuilder options(Heat heat) {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .forks(1)
            .jvmArgs(heat.jvmArgs().toArray(String[]::new))
            .shouldFailOnError(true);
    if (heat.needsFreshJvm()) {
      Cell cell = heat.cells().get(0);
      return options
          .include(ColdStartBenchmark.class.getName())
          .param("algorithm", cell.algorithm())
          .param("keyBytes", String.valueOf(cell.keyBytes()))
          .param("bytes", String.valueOf(cell.bytes()))
          .param("implementation", cell.implementation().id())
          .addProfiler(VectorShareProfiler.class);
    }
    TimeValue turn = TimeValue.milliseconds(Effort.TURN_MILLIS);
    return options
        .include(TurnsBenchmark.class.getName())
        .param("cells", heat.cells().stream().map(Cell::id).collect(joining(" ")))
        // With one thread there is nothing to wait for, and waiting adds untimed calls.
        .syncIterations(false)
        .warmupIterations(effort.warmUpTurns(heat))
        .warmupTime(turn)
        .measurementIterations(effort.measuredTurns(heat))
        .measurementTime(turn);
  }

  /** JMH attaches what a fork threw as a suppressed exception of the cause. */
  private static String reason(RunnerException failure) {
    Throwable cause = failure.getCause() == null ? failure : failure.getCause();
    return String.valueOf(cause.getSuppressed().length > 0 ? cause.getSuppressed()[0] : cause);
  }
}
