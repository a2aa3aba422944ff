package org.blockzoo.benchmarks.report;

import static org.blockzoo.benchmarks.workload.Implementation.LS_TABLES;
import static org.blockzoo.benchmarks.workload.Implementation.L_TABLES;
import static org.blockzoo.benchmarks.workload.Implementation.PLAIN;
import static org.blockzoo.benchmarks.workload.Implementation.VECTOR;

import java.util.ArrayList;
import java.util.List;
import org.blockzoo.benchmarks.results.Figure;
import org.blockzoo.benchmarks.results.JdkResults;
import org.blockzoo.benchmarks.results.Measurement;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.benchmarks.workload.Implementation;

/** Every measurement in which another provider, or our own plain version, clearly did better. */
final class Losses {
  /** Everyday work that is slower than this share of our own long calls has lost too. */
  private static final double NEAR = 0.85;

  private Losses() {}

  static void write(Page page, List<JdkResults> jdks) {
    Table losses =
        new Table(
            List.of("Cipher", "Work", "Faster"), List.of("Ours, µs", "Theirs, µs", "Our speed"));
    for (JdkResults jdk : jdks) {
      List<Implementation> rivals = new ArrayList<>(jdk.peers());
      rivals.addAll(List.of(PLAIN, L_TABLES, LS_TABLES));
      for (Measurement measurement : jdk.measurements()) {
        Cell ours = measurement.cell();
        if (ours.implementation().isBlockzoo()) {
          String work =
              ours.work()
                  + (ours.implementation().equals(VECTOR) ? " with the Vector API" : "")
                  + (jdk.equals(jdks.get(0)) ? "" : " on " + jdk.jdk());
          for (Implementation rival : rivals) {
            addIfBelow(1, losses, jdk, ours, work, ours.on(rival), rival.label());
          }
          EverydayWork.limitOf(ours)
              .ifPresent(
                  limit -> addIfBelow(NEAR, losses, jdk, ours, work, limit, "Our " + limit.work()));
        }
      }
    }
    page.text("## Where Blockzoo loses");
    page.text(
        "Another provider, or our own [plain version](diffusion.md#the-plain-versions), did the same work clearly faster in %s."
            + " Streams, direct buffers, mixed calls and CTR-ACPKM are listed too if they fall below %s of our speed on long arrays.",
        losses.isEmpty() ? "none of the measurements" : "these measurements", NEAR);
    page.table(losses);
  }

  private static void addIfBelow(
      double bound, Table losses, JdkResults jdk, Cell ours, String work, Cell other, String who) {
    Figure ratio = jdk.speedup(ours, other);
    if (ratio.isClearlyBelow(bound)) {
      losses.row(
          List.of(Page.literal(ours.algorithm()), Page.literal(work), Page.literal(who)),
          List.of(jdk.micros(ours).text(), jdk.micros(other).text(), ratio.times()));
    }
  }
}
