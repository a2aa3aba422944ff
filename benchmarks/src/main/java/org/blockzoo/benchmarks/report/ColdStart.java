package org.blockzoo.benchmarks.report;

import static org.blockzoo.benchmarks.workload.Implementation.AUTO;
import static org.blockzoo.benchmarks.workload.Implementation.VECTOR;

import java.util.List;
import java.util.Locale;
import org.blockzoo.benchmarks.results.Figure;
import org.blockzoo.benchmarks.results.Results;
import org.blockzoo.benchmarks.workload.Cell;

/** Whether a fresh JVM that has the Vector API chooses well between its kernels. */
final class ColdStart {
  private static final List<Integer> MEGABYTES = List.of(10, 100, 1000);

  /** Under these a forced vector kernel would take minutes, so only {@code auto} is timed. */
  private static final List<String> DEGRADING_OPTIONS =
      List.of("-XX:TieredStopAtLevel=1", "-XX:UseAVX=0");

  private static final int DEGRADED_MEGABYTES = 100;
  private static final double MOST_SLOWDOWN = 1.5;

  private ColdStart() {}

  static void write(Page page, List<? extends Results> jdks) {
    page.text(
        """
        ## A fresh JVM

        A vector kernel is slow until it is compiled, so forcing it hurts a short job, and doing without
        it hurts a long one. With the Vector API on, the default backend `auto` should take at most 1.5
        times as long as the better of the two. The figures are milliseconds from loading the provider
        to the end of one job in CTR. The vector share is the least part of the job that `auto` gave that kernel.
        """);
    Table table =
        new Table(
            List.of("Cipher and JDK", "Job"),
            List.of(
                "`scalar`",
                "`vector`",
                "`auto`",
                "Vector share",
                "`auto` to the better",
                "Within 1.5×"));
    for (String cipher : Zoo.names().toList()) {
      for (Results jdk : jdks) {
        MEGABYTES.forEach(megabytes -> addRow(table, jdk, cipher, megabytes, ""));
        DEGRADING_OPTIONS.forEach(option -> addRow(table, jdk, cipher, DEGRADED_MEGABYTES, option));
      }
    }
    page.table(table);
  }

  private static void addRow(
      Table table, Results jdk, String cipher, int megabytes, String option) {
    Cell cell = Cell.coldStart(cipher, 1_000_000 * megabytes, option);
    Figure scalar = jdk.micros(cell).over(1000);
    Figure vector = option.isEmpty() ? jdk.micros(cell.on(VECTOR)).over(1000) : Figure.MISSING;
    Figure auto = jdk.micros(cell.on(AUTO)).over(1000);
    Figure share = jdk.vectorPercent(cell.on(AUTO));
    Figure slowdown = auto.over(vector.value() < scalar.value() ? vector : scalar);
    table.row(
        List.of(
            cipher + ", " + jdk.jdk(),
            String.format(Locale.ROOT, "%,d MB", megabytes)
                + (option.isEmpty() ? "" : ", `" + option + "`")),
        List.of(
            scalar.number(),
            vector.number(),
            auto.number(),
            share.isPresent() ? Math.round(share.low()) + "%" : Figure.DASH,
            slowdown.times(),
            verdict(slowdown)));
  }

  private static String verdict(Figure slowdown) {
    if (!slowdown.isPresent()) {
      return Figure.DASH;
    }
    return slowdown.isClearlyBelow(MOST_SLOWDOWN)
        ? "yes"
        : slowdown.isClearlyAbove(MOST_SLOWDOWN) ? "**no**" : "undecided";
  }
}
