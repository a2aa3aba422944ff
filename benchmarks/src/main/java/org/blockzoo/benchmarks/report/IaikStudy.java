package org.blockzoo.benchmarks.report;

import static org.blockzoo.benchmarks.workload.Implementation.VECTOR;
import static org.blockzoo.benchmarks.workload.Operation.ECB;
import static org.blockzoo.benchmarks.workload.Operation.ECB_DECRYPT;

import java.util.List;
import java.util.function.Function;
import org.blockzoo.benchmarks.results.Figure;
import org.blockzoo.benchmarks.results.Results;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.benchmarks.workload.Implementation;
import org.blockzoo.benchmarks.workload.Operation;

/** The five-cipher comparison of Aggarwal, Saini and Verma. */
final class IaikStudy {
  static final List<String> CIPHERS = List.of("RC6", "Blowfish", "CAST5", "IDEA", "DES");
  static final List<Integer> FILE_BYTES = List.of(100_000, 10_000_000);

  private static final List<Operation> DIRECTIONS = List.of(ECB, ECB_DECRYPT);
  private static final int CHARTED_BYTES = 10_000_000;

  private IaikStudy() {}

  static void write(Page page, Results results) {
    page.text(
        """
        ## Five ciphers: the IAIK-JCE study

        Aggarwal, Saini and Verma, *Performance Evaluation of RC6, Blowfish, DES, IDEA, CAST-128
        Block Ciphers*, averaged ten runs of IAIK-JCE on an Intel Core i3 M 370 at 2.4 GHz. Our copy
        lacks the figures and file sizes and names no mode, so we take 100 KB and 10 MB in ECB, under
        the study's key sizes. A file is an array in memory, put through `init` and one `doFinal`.
        CAST5 is CAST-128. IAIK-JCE is commercial; `--provider-jar` adds it.
        """);
    IaikConclusions.write(page, results);
    page.chart("iaik-throughput", throughput(results));
    page.text(
        """
        The smaller file gives these MB/s. Setting a key is `init` and one block, and drawing one is
        `generateKey`; both are in microseconds.
        """);
    page.table(details(results));
  }

  static Cell file(String cipher, Operation operation, int bytes) {
    return Cell.message(cipher, operation, bytes).withKeyBytes(keyBytes(cipher));
  }

  static Cell keySchedule(String cipher) {
    return Cell.keySchedule(cipher).withKeyBytes(keyBytes(cipher));
  }

  private static int keyBytes(String cipher) {
    return cipher.equals("DES") ? 8 : 16;
  }

  private static DotChart throughput(Results results) {
    DotChart chart =
        new DotChart(
            "A file of 10 MB in ECB",
            "MB/s, on a logarithmic scale",
            List.of(),
            results.implementations());
    for (String cipher : CIPHERS) {
      for (Operation direction : DIRECTIONS) {
        Cell cell = file(cipher, direction, CHARTED_BYTES);
        chart.row(
            cipher + (direction.decrypts() ? " decryption" : " encryption"),
            List.of(),
            implementation -> results.megabytesPerSecond(cell.on(implementation)));
      }
    }
    return chart;
  }

  private static Table details(Results results) {
    Table table =
        new Table(
            List.of("Cipher", "Provider"),
            List.of("Encryption", "Decryption", "Setting a key", "Drawing a key"));
    for (String cipher : CIPHERS) {
      for (Implementation each : results.implementations()) {
        Function<Operation, String> rate =
            way ->
                results.megabytesPerSecond(file(cipher, way, FILE_BYTES.get(0)).on(each)).number();
        Function<Cell, String> micros =
            cell -> each.equals(VECTOR) ? Figure.DASH : results.micros(cell.on(each)).number();
        table.row(
            List.of(cipher, Page.literal(each.label())),
            List.of(
                rate.apply(ECB),
                rate.apply(ECB_DECRYPT),
                micros.apply(keySchedule(cipher)),
                micros.apply(Cell.generateKey(cipher, keyBytes(cipher)))));
      }
    }
    return table;
  }
}
