package org.blockzoo.benchmarks.report;

import static org.blockzoo.benchmarks.workload.Implementation.SCALAR;

import java.util.List;
import org.blockzoo.benchmarks.results.Figure;
import org.blockzoo.benchmarks.results.Results;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.benchmarks.workload.Operation;

/** The software figures in Cylink's comment to NIST on SAFER+. */
final class SaferComment {
  private static final String SAFER = "SAFER+";
  private static final int BLOCK_BYTES = 16;

  private record Row(String code, int megabits, double cyclesPerByte, boolean estimated) {}

  private static final List<Row> CYLINK =
      List.of(
          // The comment gives no cycle count for Java, so this one comes from the clock rate.
          new Row("Java, Pentium Pro 200 MHz", 11, 200.0 * Byte.SIZE / 11, true),
          new Row("C, Pentium Pro 200 MHz", 29, 859.0 / BLOCK_BYTES, false),
          new Row("C with rotations, Pentium Pro 200 MHz", 33, 751.0 / BLOCK_BYTES, false),
          new Row("C, UltraSPARC II 300 MHz", 45, 810.0 / BLOCK_BYTES, false));

  private SaferComment() {}

  static void write(Page page, Results results) {
    page.text(
        """
        ## SAFER+ beside Cylink's figures

        Cylink's comment to NIST of 14 April 1999 times single blocks under a 128-bit key, in ANSI C
        and on Microsoft's Java virtual machine. Compare those with our CBC encryption, which also takes one
        block at a time.
        """);
    Table table = new Table(List.of("Whose", "Code"), List.of("MB/s", "Cycles/byte"));
    for (Operation operation : List.of(Operation.CBC, Operation.CTR)) {
      table.row(
          List.of(SCALAR.label(), operation.label()),
          Quotes.rateAndCycles(results, Cell.bulk(SAFER, operation)));
    }
    if (table.isEmpty()) {
      return;
    }
    for (Row row : CYLINK) {
      Figure cycles = Figure.exactly(row.cyclesPerByte());
      table.row(
          List.of("Cylink", row.code()),
          List.of(
              Figure.exactly(row.megabits()).over(Byte.SIZE).number(),
              (row.estimated() ? "est. " : "") + cycles.number()));
    }
    page.table(table);
  }
}
