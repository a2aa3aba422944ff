package org.blockzoo.benchmarks.report;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.blockzoo.benchmarks.results.Archive;
import org.blockzoo.benchmarks.results.Figure;
import org.blockzoo.benchmarks.results.JdkResults;
import org.blockzoo.benchmarks.results.Measurement;

/** How the figures were made and how far they can be trusted, read from the results themselves. */
final class Method {
  private Method() {}

  static void write(Page page, Archive archive) {
    List<Measurement> all =
        archive.jdks().stream().flatMap(jdk -> jdk.measurements().stream()).toList();
    List<Measurement> warm = all.stream().filter(Method::isWarm).toList();
    page.text(
        """
        ## Method

        - JMH %s times one thread through the JCA. Throughput is `doFinal` on 16 KiB unless a section
          says otherwise. A MB is 1,000,000 bytes. All implementations of a job had to give the same bytes.
        - Each pass through the whole plan gives every measurement a JVM of its own. Passes: %s. A JVM
          warms up and then gives %s. A fresh JVM gives one timing.
        - A figure is the median of all those timings. Its spread leaves out the fastest and the slowest
          tenth, and ± is the distance to the spread's farther end. It is no confidence interval.
        - "Vector API" runs with `--add-modules jdk.incubator.vector -Dblockzoo.backend=vector`, once
          its kernel is compiled. Bouncy Castle gets a longer warm-up. Its throughput, and everyone's
          short calls, run under `-Xmn16m`, so that they are not timed touching new memory.
        - Our cycles per byte are estimates, from a chain of dependent instructions that ran at %s MHz.
          The papers' figures come from other machines, and are no measure of Java against C.
        """,
        values(all, Measurement::jmhVersion),
        values(all, m -> String.valueOf(m.forks())),
        values(
            warm, m -> m.measurementIterations() + " timings of at least " + m.measurementTime()),
        archive.jdks().get(0).megahertz().number());
    for (JdkResults jdk : archive.jdks()) {
      Figure spreads = spreads(jdk);
      if (spreads.isPresent()) {
        page.text(
            "On %s, half of the warm figures have a spread within ±%.0f%%, and nine in ten within ±%.0f%%.",
            jdk.jdk(), 100 * spreads.value(), 100 * spreads.high());
      }
    }
  }

  /** The relative spreads of a JDK's warm figures, summed up as a figure of their own. */
  static Figure spreads(JdkResults jdk) {
    return Figure.medianOf(
        jdk.measurements().stream()
            .filter(Method::isWarm)
            .map(m -> m.micros().relativeSpread())
            .toList());
  }

  private static boolean isWarm(Measurement measurement) {
    return !measurement.cell().task().needsFreshJvm();
  }

  /** The distinct values of a setting, which may differ between merged runs. */
  static String values(
      Collection<Measurement> measurements, Function<Measurement, String> setting) {
    String values = measurements.stream().map(setting).distinct().sorted().collect(joining(" or "));
    return values.isEmpty() ? Figure.DASH : Page.literal(values);
  }
}
