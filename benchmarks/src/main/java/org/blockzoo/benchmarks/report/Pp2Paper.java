package org.blockzoo.benchmarks.report;

import static org.blockzoo.benchmarks.workload.Implementation.BC;
import static org.blockzoo.benchmarks.workload.Operation.ECB;

import java.util.List;
import org.blockzoo.benchmarks.results.Figure;
import org.blockzoo.benchmarks.results.Results;
import org.blockzoo.benchmarks.workload.Cell;

/** Tables IV and VI of the PP-2 paper, which are for 64-bit code. */
final class Pp2Paper {
  private static final String PP2 = "PP2-64";

  /**
   * In 2^20 bytes a second: only so does the paper's key set-up take as long as 9.5 bytes, as it
   * says.
   */
  private record Row(int bytes, double pp1, double pp2, double aes) {}

  private static final List<Row> ROWS =
      List.of(
          new Row(32, 3.38, 19.35, 21.26),
          new Row(64, 4.50, 21.47, 22.5),
          new Row(512, 6.43, 25.06, 23.31),
          new Row(1024, 6.60, 25.16, 23.54));

  private Pp2Paper() {}

  static void write(Page page, Results results) {
    page.text(
        """
        ## PP-2 beside AES

        Bucholc, Chmiel, Grocholewska-Czuryło and Stokłosa, *PP-2 Block Cipher*, timed unoptimised C
        beside a partly optimised AES on an AMD Phenom II X4 965 at 3.4 GHz. We quote their 64-bit code
        and convert its binary megabytes. Blockzoo lacks PP-1, the forerunner. Ours is PP2-64, whose
        key schedule is partly reconstructed, beside Bouncy Castle's table-driven AES. Both have
        128-bit keys, and run in ECB with a new key for each message.
        """);
    Table table =
        new Table(
            List.of("Message", "Paper's PP-1", "Paper's PP-2", "Paper's AES"),
            List.of("Our PP2-64", "Bouncy Castle's AES", "PP2-64's speed to AES's"));
    for (Row row : ROWS) {
      Figure pp2 = results.megabytesPerSecond(Cell.message(PP2, ECB, row.bytes()));
      Figure aes = results.megabytesPerSecond(Cell.message(Cell.AES, ECB, row.bytes()).on(BC));
      table.row(
          List.of(
              row.bytes() + " bytes, MB/s",
              decimal(row.pp1()),
              decimal(row.pp2()),
              decimal(row.aes())),
          List.of(pp2.number(), aes.number(), Page.ratio(pp2.over(aes))));
    }
    Figure pp2 = results.micros(Cell.keySchedule(PP2));
    Figure aes = results.micros(Cell.keySchedule(Cell.AES).on(BC));
    table.row(
        List.of("Key set-up (ours with one block), µs", "1.56", "0.36", "0.15"),
        List.of(pp2.number(), aes.number(), Page.ratio(aes.over(pp2))));
    page.table(table);
  }

  private static String decimal(double mebibytes) {
    return Figure.exactly(mebibytes * Quotes.MB_PER_MIB).number();
  }
}
