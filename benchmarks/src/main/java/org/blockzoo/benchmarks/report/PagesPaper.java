package org.blockzoo.benchmarks.report;

import static org.blockzoo.benchmarks.workload.Implementation.VECTOR;
import static org.blockzoo.benchmarks.workload.Operation.CBC;
import static org.blockzoo.benchmarks.workload.Operation.CTR;

import java.util.List;
import org.blockzoo.benchmarks.results.Figure;
import org.blockzoo.benchmarks.results.Results;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.benchmarks.workload.Operation;

/** The tables in sections 2.5, 3.5 and 4.5 of IACR ePrint 2015/1025. */
final class PagesPaper {
  /** The paper's faster column, compiled with {@code -O -funroll-loops}. */
  private record Row(String cipher, int keyBits, int rounds, int megabits, double cyclesPerByte) {
    Cell cell(Operation operation) {
      return Cell.bulk(cipher, operation).withKeyBytes(keyBits / Byte.SIZE);
    }
  }

  private static final List<Row> ROWS =
      List.of(
          new Row("PAGES+512", 1024, 64, 341, 42.2),
          new Row("PAGES+512", 1536, 96, 234, 61.5),
          new Row("PAGES+512", 2048, 128, 174, 82.8),
          new Row("PAGES-256", 256, 32, 1928, 7.5),
          new Row("PAGES-256", 384, 48, 1285, 11.2),
          new Row("PAGES-256", 512, 64, 978, 14.7),
          new Row("PAGES-256", 768, 96, 655, 22.0),
          new Row("PAGES-256", 1024, 128, 489, 29.4),
          new Row("PAGES-512", 512, 32, 1598, 9.0),
          new Row("PAGES-512", 768, 48, 1092, 13.2),
          new Row("PAGES-512", 1024, 64, 799, 18.0),
          new Row("PAGES-512", 1536, 96, 529, 27.2),
          new Row("PAGES-512", 2048, 128, 405, 35.6));

  private PagesPaper() {}

  /** For each family, its cells in the order of their key sizes. */
  static List<List<Cell>> byKeySize(Operation operation) {
    return ROWS.stream()
        .map(Row::cipher)
        .distinct()
        .map(
            cipher ->
                ROWS.stream()
                    .filter(row -> row.cipher().equals(cipher))
                    .map(row -> row.cell(operation))
                    .toList())
        .toList();
  }

  static void write(Page page, Results results) {
    page.text(
        """
        ## PAGES by key size

        Schmidt (IACR ePrint 2015/1025) timed C on an AMD A6-6310 at 1.8 GHz, and we quote his faster
        build. His programs chain each block to the one before, so compare them with our CBC encryption.
        PAGES+512 is his PAGES+, PAGES-256 his PAGES- and PAGES-512 his PAGES--.
        """);
    Table table =
        new Table(
            List.of("Cipher", "Key bits", "Rounds", "Paper, MB/s", "Paper, cycles/byte"),
            List.of(
                "CBC, est. cycles/byte",
                "CBC, MB/s",
                "CTR, MB/s",
                "CTR with the Vector API, MB/s"));
    for (Row row : ROWS) {
      table.row(
          List.of(
              row.cipher(),
              String.valueOf(row.keyBits()),
              String.valueOf(row.rounds()),
              Figure.exactly(row.megabits()).over(Byte.SIZE).number(),
              String.valueOf(row.cyclesPerByte())),
          List.of(
              results.cyclesPerByte(row.cell(CBC)).number(),
              results.megabytesPerSecond(row.cell(CBC)).number(),
              results.megabytesPerSecond(row.cell(CTR)).number(),
              isUsual(row)
                  ? Figure.DASH
                  : results.megabytesPerSecond(row.cell(CTR).on(VECTOR)).number()));
    }
    page.table(table);
  }

  /** The table of all ciphers has this row's vector kernel. */
  private static boolean isUsual(Row row) {
    return row.cell(CTR).equals(Cell.bulk(row.cipher(), CTR));
  }
}
