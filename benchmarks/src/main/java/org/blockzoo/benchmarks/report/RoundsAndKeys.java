package org.blockzoo.benchmarks.report;

import static java.util.stream.Collectors.joining;
import static org.blockzoo.benchmarks.workload.Operation.CTR;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.blockzoo.benchmarks.results.Figure;
import org.blockzoo.benchmarks.results.Results;
import org.blockzoo.benchmarks.workload.Cell;

/** What more rounds and longer keys cost. */
final class RoundsAndKeys {
  private RoundsAndKeys() {}

  static void write(Page page, Results results) {
    page.text(
        """
        ## Speed by rounds and by key size

        The IAIK-JCE study announces both comparisons, but our copy has neither. A longer key
        slows a cipher only where it brings more rounds. RC6 takes its round count as a parameter. The
        figures are CTR with no JVM option; those of PAGES are in [its own table](#pages-by-key-size).
        """);
    List<Cell> rc6 = Stream.of(8, 12, 0, 32, 64).map(Cell.bulk("RC6", CTR)::withRounds).toList();
    List<Cell> safer = byKeyBits("SAFER+", 128, 192, 256);
    List<Cell> pp2 = byKeyBits("PP2-64", 64, 128, 256);
    List<Cell> cast5 = byKeyBits("CAST5", 80, 128);

    Table table = new Table(List.of("Cipher", "Key bits", "Rounds"), List.of("MB/s"));
    for (List<Cell> row :
        List.of(
            rc6, byKeyBits("RC6", 128, 2040), byKeyBits("Blowfish", 128, 448), cast5, safer, pp2)) {
      List<String> rates =
          row.stream().map(cell -> results.megabytesPerSecond(cell).number()).toList();
      table.row(
          List.of(row.get(0).algorithm(), distinctFacts(row, 1), distinctFacts(row, 2)),
          List.of(
              rates.stream().allMatch(Figure.DASH::equals)
                  ? Figure.DASH
                  : String.join("; ", rates)));
    }

    LineChart chart = new LineChart("Speed by rounds, in CTR", "Rounds", "MB/s");
    List<List<Cell>> lines = new ArrayList<>(List.of(rc6, safer, pp2, cast5));
    lines.addAll(PagesPaper.byKeySize(CTR));
    for (List<Cell> line : lines) {
      Map<Double, Figure> points = new TreeMap<>();
      line.forEach(
          cell ->
              points.put(
                  (double) Zoo.rounds(cell).orElseThrow(), results.megabytesPerSecond(cell)));
      chart.add(line.get(0).algorithm(), points);
    }
    page.chart("rounds", chart);
    page.table(table);
  }

  private static String distinctFacts(List<Cell> cells, int fact) {
    return cells.stream().map(cell -> Zoo.facts(cell).get(fact)).distinct().collect(joining("; "));
  }

  private static List<Cell> byKeyBits(String cipher, Integer... keyBits) {
    return Stream.of(keyBits)
        .map(bits -> Cell.bulk(cipher, CTR).withKeyBytes(bits / Byte.SIZE))
        .toList();
  }
}
