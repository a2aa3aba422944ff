package org.blockzoo.benchmarks.report;

import static org.blockzoo.benchmarks.workload.Implementation.LS_TABLES;
import static org.blockzoo.benchmarks.workload.Implementation.L_TABLES;
import static org.blockzoo.benchmarks.workload.Implementation.PLAIN;
import static org.blockzoo.benchmarks.workload.Implementation.VECTOR;

import java.util.ArrayList;
import java.util.List;
import org.blockzoo.benchmarks.results.Figure;
import org.blockzoo.benchmarks.results.JdkResults;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.benchmarks.workload.Implementation;

/** Every measurement in which another provider, or our own plain version, clearly did better. */
final class Losses {
  /** Everyday work that is slower than this share of our own long calls has lost too. */
  private static final double NEAR = 0.85;

  private Losses() {}

  static void write(Page page, List<JdkResults> jdks) {
    Table losses = new Table(List.of("Algorithm", "Work", "Faster"), List.of("Our speed"));
    for (JdkResults jdk : jdks) {
      List<Implementation> rivals = new ArrayList<>(jdk.peers());
      rivals.addAll(List.of(PLAIN, L_TABLES, LS_TABLES));
      for (Cell ours : jdk.cells()) {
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
                  limit ->
                      addIfBelow(
                          NEAR,
                          losses,
                          jdk,
                          ours,
                          work,
                          limit,
                          "Our " + limit.operation().mode() + " on arrays"));
        }
      }
    }
    page.text("## Where Blockzoo loses");
    page.text(
        """
        A measurement is a loss if another provider, or our own [plain version](diffusion.md#the-plain-versions),
        did the same work faster in every pass. Streams, direct buffers, mixed calls and CTR-ACPKM also lose if
        they stay below %s of our own speed on long arrays. %s
        """,
        NEAR, losses.isEmpty() ? "There were no losses." : "");
    page.table(losses);
  }

  private static void addIfBelow(
      double bound, Table losses, JdkResults jdk, Cell ours, String work, Cell other, String who) {
    Figure ratio = jdk.speedup(ours, other);
    if (ratio.isClearlyBelow(bound)) {
      losses.row(
          List.of(Page.literal(ours.algorithm()), Page.literal(work), Page.literal(who)),
          List.of(ratio.times() + ratio.spreadText()));
    }
  }
}
