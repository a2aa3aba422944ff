package org.blockzoo.benchmarks.report;

import static java.util.Comparator.comparingDouble;
import static org.blockzoo.benchmarks.workload.Implementation.BC;
import static org.blockzoo.benchmarks.workload.Implementation.PLAIN;
import static org.blockzoo.benchmarks.workload.Implementation.SUN;
import static org.blockzoo.benchmarks.workload.Implementation.VECTOR;
import static org.blockzoo.benchmarks.workload.Operation.CBC;
import static org.blockzoo.benchmarks.workload.Operation.CTR;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.blockzoo.benchmarks.plain.PlainCiphers;
import org.blockzoo.benchmarks.results.Figure;
import org.blockzoo.benchmarks.results.Results;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.core.Algorithm;

/** Every cipher of the catalogue in the main modes, with AES as a reference. */
final class Zoo {
  private static final List<String> FACTS = List.of("Block", "Key", "Rounds");
  private static final int AES_ROUNDS = 10;

  private Zoo() {}

  /** Ranks the ciphers by what they do with no JVM option. AES would dwarf them all. */
  static DotChart chart(Results results) {
    DotChart chart =
        new DotChart(
            "Every cipher in CTR mode, on one thread of " + results.jdk(),
            "MB/s, on a logarithmic scale. Block and key are in bits.",
            FACTS,
            results.implementations());
    names()
        .map(name -> Cell.bulk(name, CTR))
        .sorted(comparingDouble(cell -> -results.megabytesPerSecond(cell).value()))
        .forEach(
            cell ->
                chart.row(
                    cell.algorithm(),
                    facts(cell),
                    implementation -> results.megabytesPerSecond(cell.on(implementation))));
    return chart;
  }

  static void write(Page page, Results results) {
    Cell aes = Cell.bulk(Cell.AES, CTR);
    page.text(
        """
        ## The whole zoo

        The figures are MB/s under the key sizes of the chart above, and in brackets the ratio to the fastest
        other provider that has the cipher. CTR can work on many blocks at once, and CBC encryption cannot.
        """);
    Figure hardware = results.megabytesPerSecond(aes.on(SUN));
    Figure tables = results.megabytesPerSecond(aes.on(BC));
    if (hardware.isPresent() && tables.isPresent()) {
      page.text(
          """
          For reference, AES-128 in CTR runs at %s in SunJCE, which uses the processor's AES
          instructions, and at %s in Bouncy Castle, which uses tables.
          """,
          hardware.number(), tables.number());
    }
    Table table = new Table(List.of("Cipher"), List.of("CTR", "CTR, Vector API", CBC.label()));
    Table plain = new Table(List.of("Plain version of"), List.of("CTR", CBC.label()));
    for (String name : names().toList()) {
      Cell ctr = Cell.bulk(name, CTR);
      Cell cbc = Cell.bulk(name, CBC);
      table.row(
          List.of(name),
          Stream.of(ctr, ctr.on(VECTOR), cbc).map(cell -> rateAndRatio(results, cell)).toList());
      plain.row(
          List.of(name),
          Stream.of(ctr, cbc)
              .map(cell -> results.megabytesPerSecond(cell.on(PLAIN)).number())
              .toList());
    }
    page.table(table);
    page.table(plain);
  }

  static Stream<String> names() {
    return Catalog.algorithms().stream().map(Algorithm::name);
  }

  /** Known only for a cipher that has a plain version, and for the reference. */
  static Optional<Integer> rounds(Cell cell) {
    if (cell.rounds() != 0 || cell.algorithm().equals(Cell.AES)) {
      return Optional.of(cell.rounds() != 0 ? cell.rounds() : AES_ROUNDS);
    }
    int keyBytes = cell.keyBytes() != 0 ? cell.keyBytes() : Cell.usualKeyBytes(cell.algorithm());
    return PlainCiphers.find(cell.algorithm())
        .map(schedule -> schedule.apply(new byte[keyBytes]).rounds());
  }

  /** Block bits, key bits and rounds. */
  static List<String> facts(Cell cell) {
    return List.of(
        String.valueOf(Byte.SIZE * Cell.blockBytes(cell.algorithm())),
        String.valueOf(Byte.SIZE * cell.keyBytes()),
        rounds(cell).map(String::valueOf).orElse("?"));
  }

  static String rateAndRatio(Results results, Cell ours) {
    Figure ratio = toBestPeer(results, ours);
    String rate = results.megabytesPerSecond(ours).number();
    return ratio.isPresent() ? rate + " (" + Page.ratio(ratio) + ")" : rate;
  }

  static Figure toBestPeer(Results results, Cell ours) {
    return results.peers().stream()
        .map(peer -> results.speedup(ours, ours.on(peer)))
        .filter(Figure::isPresent)
        .min(comparingDouble(Figure::value))
        .orElse(Figure.MISSING);
  }
}
