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
    List<Measurement> warm = all.stream().filter(heat -> !heat.isOfFreshJvms()).toList();
    page.text(
        """
        ## Method

        - JMH %s times one thread through the JCA. Throughput is `doFinal` on 16 KiB unless a section
          says otherwise. A MB is 1,000,000 bytes. All implementations of a job had to give the same bytes.
        - Whatever a ratio compares runs in one JVM, in turns of %s, so that a drift in the machine's
          speed meets both sides. A score is the mean of the middle half of a rival's turns.
        - Each pass through the plan starts new JVMs, and there were %s. A figure is the geometric mean of
          its passes, and ± is the distance to the farthest one. The CSV file has every figure's range.
        - Jobs in a fresh JVM cannot share one, so those rivals run straight after each other. All other
          JVMs have `-Xmn16m`, so that nobody is timed touching new memory.
        - "Vector API" is a second copy of the provider under `-Dblockzoo.backend=vector`, once compiled.
        - Our cycles per byte are estimates, from a chain of dependent instructions that ran at %s MHz.
          The papers' figures come from other machines, and are no measure of Java against C.
        """,
        values(all, Measurement::jmhVersion),
        values(warm, Measurement::measurementTime),
        values(all, m -> String.valueOf(m.forks())),
        archive.jdks().get(0).megahertz().number());
    for (JdkResults jdk : archive.jdks()) {
      if (!Double.isNaN(spreadOfRatios(jdk, 0.5))) {
        page.text(
            "On %s, half of the ratios to other providers stay within ±%.0f%%, and nine in ten within ±%.0f%%.",
            jdk.jdk(), 100 * spreadOfRatios(jdk, 0.5), 100 * spreadOfRatios(jdk, 0.9));
      }
    }
  }

  /**
   * The relative spread that a share of the ratios to peers stay within, or NaN if there is none.
   */
  static double spreadOfRatios(JdkResults jdk, double share) {
    double[] spreads =
        jdk.cells().stream()
            .filter(cell -> cell.implementation().isPeer())
            .map(peer -> jdk.speedup(peer.job(), peer))
            .filter(Figure::isPresent)
            .mapToDouble(Figure::relativeSpread)
            .sorted()
            .toArray();
    return spreads.length == 0 ? Double.NaN : spreads[(int) (share * spreads.length)];
  }

  /** The distinct values of a setting, which may differ between merged runs. */
  static String values(
      Collection<Measurement> measurements, Function<Measurement, String> setting) {
    String values = measurements.stream().map(setting).distinct().sorted().collect(joining(" or "));
    return values.isEmpty() ? Figure.DASH : Page.literal(values);
  }
}
