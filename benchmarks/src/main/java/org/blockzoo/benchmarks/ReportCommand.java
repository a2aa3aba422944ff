package org.blockzoo.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.Provider;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.Set;
import java.util.stream.Stream;
import org.blockzoo.benchmarks.report.Experiment;
import org.blockzoo.benchmarks.report.Report;
import org.blockzoo.benchmarks.report.Warnings;
import org.blockzoo.benchmarks.results.Archive;
import org.blockzoo.benchmarks.results.Machine;
import org.blockzoo.benchmarks.run.Effort;
import org.blockzoo.benchmarks.run.Heat;
import org.blockzoo.benchmarks.run.Plan;
import org.blockzoo.benchmarks.run.ProviderJars;
import org.blockzoo.benchmarks.run.Timer;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.benchmarks.workload.CrossCheck;
import org.blockzoo.benchmarks.workload.Implementation;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

@Command(
    name = "report",
    description =
        "Repeats the papers' experiments in JMH, and writes Markdown, charts, CSV and JSON.",
    abbreviateSynopsis = true)
final class ReportCommand extends Subcommand {
  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description =
          "Where benchmarks.md and the folder benchmarks go. A run adds to the results saved there."
              + " Default: ${DEFAULT-VALUE}.")
  Path output = Path.of("target", "report");

  @Option(
      names = {"-e", "--experiment"},
      paramLabel = "NAME",
      split = ",",
      description = "Any of ${COMPLETION-CANDIDATES}. Default: all of them.")
  List<Experiment> experiments = List.of(Experiment.values());

  @Option(
      names = {"-a", "--algorithms"},
      paramLabel = "NAME",
      split = ",",
      description = "Every measurement of these ciphers, Streebog or all. Default: a sample.")
  List<String> algorithms = new ArrayList<>();

  @Option(names = "--quick", description = "One fork, fewer turns and no job of 100 MB or more.")
  boolean quick;

  @Option(
      names = "--forks",
      paramLabel = "N",
      description = "JVMs for each measurement. Default: 4.")
  @Nullable Integer forks;

  @Option(
      names = "--warmup",
      paramLabel = "MS",
      description = "Warm-up for each measurement in a fork. Default: 240.")
  @Nullable Integer warmUpMillis;

  @Option(names = "--provider-jar", paramLabel = "JAR", description = "Adds a JCA provider's jar.")
  List<Path> providerJars = new ArrayList<>();

  @Option(
      names = "--provider-class",
      paramLabel = "CLASS",
      description = "Names a provider that its jar does not declare as a service.")
  List<String> providerClasses = new ArrayList<>();

  @Option(names = "--dry-run", description = "Checks the providers and estimates the duration.")
  boolean dryRun;

  @Option(names = "--redraw", description = "Writes the report from the saved JSON.")
  boolean redraw;

  @Override
  public Integer call() throws IOException, GeneralSecurityException {
    try (ProviderJars jars = new ProviderJars(providerJars)) {
      if (redraw) {
        drawSavedResults();
        return ExitCode.OK;
      }
      return measure(peers(jars));
    } catch (ServiceConfigurationError e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  private int measure(List<Implementation> peers) throws IOException, GeneralSecurityException {
    Effort effort = effort();
    List<Cell> planned = plan(peers).stream().filter(effort::includes).toList();
    Archive archive = Archive.openFor(Machine.current(), output.resolve(Report.FOLDER));
    List<Cell> saved = archive.jdk(Runtime.version().feature()).cells();
    List<Cell> cells = CrossCheck.runnable(Plan.withSavedRivals(planned, saved), out()::println);
    List<Heat> heats = Heat.of(cells);
    Duration estimate = effort.estimate(heats);
    out()
        .printf(
            "The providers agree. %d measurements will take about %d min %d s.%n",
            cells.size(), estimate.toMinutes(), estimate.toSecondsPart());
    if (dryRun) {
      return ExitCode.OK;
    }

    experiments.forEach(experiment -> archive.run().experiments().add(experiment.toString()));
    for (Implementation each :
        Stream.concat(Stream.of(Implementation.SCALAR), peers.stream()).toList()) {
      // SunJCE has no version but the JDK's.
      if (!each.equals(Implementation.SUN)) {
        archive.run().providers().put(each.label(), each.provider().getVersionStr());
      }
    }
    Set<Heat> failed = new Timer(effort, archive, out()).run(heats);
    failed.forEach(heat -> err().println("report: failed: " + heat.name()));
    drawSavedResults();
    return failed.isEmpty() ? ExitCode.OK : ExitCode.SOFTWARE;
  }

  private void drawSavedResults() throws IOException {
    Archive archive = Archive.load(output.resolve(Report.FOLDER));
    out().println("Wrote " + Report.write(archive));
    Warnings.about(archive).forEach(warning -> err().println("report: warning: " + warning));
  }

  private Effort effort() {
    Effort usual = quick ? Effort.QUICK : Effort.FULL;
    Effort effort =
        new Effort(
            forks == null ? usual.forks() : forks,
            warmUpMillis == null ? usual.warmUpMillis() : warmUpMillis,
            usual.measuredMillis(),
            usual.mostBytes());
    if (effort.forks() < 1 || effort.warmUpMillis() < 1) {
      throw usageError("--forks and --warmup must be at least 1");
    }
    return effort;
  }

  private List<Cell> plan(List<Implementation> peers) {
    try {
      List<Cell> cells = Plan.cells(experiments, algorithms, peers);
      if (cells.isEmpty()) {
        throw usageError("these experiments measure none of these algorithms");
      }
      return cells;
    } catch (IllegalArgumentException e) {
      throw usageError(String.valueOf(e.getMessage()));
    }
  }

  private List<Implementation> peers(ProviderJars jars) throws GeneralSecurityException {
    List<Implementation> added = new ArrayList<>(jars.declaredProviders());
    providerClasses.forEach(name -> added.add(new Implementation(name)));
    if (added.isEmpty() && !providerJars.isEmpty()) {
      throw usageError("the jar declares no new provider; name its class with --provider-class");
    }
    for (Implementation peer : added) {
      Provider provider = peer.provider();
      out().println("Adding " + provider.getName() + " " + provider.getVersionStr());
    }
    return Stream.concat(Stream.of(Implementation.BC, Implementation.SUN), added.stream())
        .distinct()
        .toList();
  }
}
