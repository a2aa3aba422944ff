package org.blockzoo.benchmarks.report;

import java.util.ArrayList;
import java.util.List;
import org.blockzoo.benchmarks.results.Archive;
import org.blockzoo.benchmarks.results.JdkResults;

/** Reasons not to trust a run, for the top of its report and for whoever started it. */
public final class Warnings {
  private static final int MIN_FORKS = 3;
  private static final int MAX_OTHER_LOAD_PERCENT = 15;
  private static final double MAX_USUAL_SPREAD = 0.15;

  private Warnings() {}

  public static List<String> about(Archive archive) {
    List<String> warnings = new ArrayList<>();
    for (JdkResults jdk : archive.jdks()) {
      int load = archive.run().otherLoadPercent().getOrDefault(jdk.jdk(), 0);
      if (load > MAX_OTHER_LOAD_PERCENT) {
        warnings.add(
            "Other programs used %d%% of the processors during a run on %s. Repeat it in a new folder on an idle machine."
                .formatted(load, jdk.jdk()));
      }
      double spread = Method.spreadOfRatios(jdk, 0.5);
      if (spread > MAX_USUAL_SPREAD) {
        warnings.add(
            "The machine was noisy: on %s half of the ratios vary by %d%% or more."
                .formatted(jdk.jdk(), Math.round(100 * spread)));
      }
      if (jdk.measurements().stream().anyMatch(measurement -> measurement.forks() < MIN_FORKS)) {
        warnings.add(
            "Some figures on %s come from fewer than %d JVMs, so their spreads are too narrow to judge by."
                .formatted(jdk.jdk(), MIN_FORKS));
      }
    }
    return warnings;
  }
}
