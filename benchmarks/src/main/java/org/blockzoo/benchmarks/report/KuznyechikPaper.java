package org.blockzoo.benchmarks.report;

import static org.blockzoo.benchmarks.workload.Implementation.LS_TABLES;
import static org.blockzoo.benchmarks.workload.Implementation.L_TABLES;
import static org.blockzoo.benchmarks.workload.Implementation.PLAIN;
import static org.blockzoo.benchmarks.workload.Operation.ECB;
import static org.blockzoo.benchmarks.workload.Operation.ECB_DECRYPT;

import java.util.List;
import org.blockzoo.benchmarks.results.Figure;
import org.blockzoo.benchmarks.results.Results;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.benchmarks.workload.Implementation;
import org.blockzoo.benchmarks.workload.Task;

/** Table 3 of the paper by Borodin, Rybkin and Urivskiy, and what its method gains. */
final class KuznyechikPaper {
  private static final String PAPER = "The paper";

  private record Quoted(String whose, double megabytesPerSecond, int cyclesPerByte) {
    /** Cycles and clock rates show that all rows but Degtyarev's count 2^20 bytes to the MB. */
    static Quoted binary(String whose, int mebibytes, int cyclesPerByte) {
      return new Quoted(whose, mebibytes * Quotes.MB_PER_MIB, cyclesPerByte);
    }
  }

  private record Job(String name, Cell cell, List<Quoted> quoted) {}

  private KuznyechikPaper() {}

  static void write(Page page, Results results) {
    page.text(
        """
        ## Kuznyechik and Streebog

        Borodin, Rybkin and Urivskiy, *High-Speed Software Implementation of the Prospective 128-bit
        Block Cipher and Streebog Hash-Function*, timed C++ without SIMD, in ECB, on an Intel Core
        i7-2600 at 3.4 GHz. They quote three other Streebogs, from that processor or an i7-920 at
        2.67 GHz. We convert their binary megabytes.
        """);
    Cell encrypt = Cell.bulk("Kuznyechik", ECB);
    Table table = new Table(List.of("Job", "Whose"), List.of("MB/s", "Cycles/byte"));
    for (Job job : jobs(encrypt)) {
      for (Implementation implementation : results.implementations()) {
        Cell cell = job.cell().on(implementation);
        table.row(
            List.of(job.name(), Page.literal(implementation.label())),
            Quotes.rateAndCycles(results, cell));
      }
      for (Quoted quoted :
          results.micros(job.cell()).isPresent() ? job.quoted() : List.<Quoted>of()) {
        table.row(
            List.of(job.name(), quoted.whose()),
            List.of(
                String.valueOf(Math.round(quoted.megabytesPerSecond())),
                String.valueOf(quoted.cyclesPerByte())));
      }
    }
    page.table(table);
    writeKeyedUses(page, results);
    writeFusion(page, results, encrypt);
  }

  static boolean shows(Cell cell) {
    return cell.equals(Cell.bulk("Kuznyechik", ECB));
  }

  private static List<Job> jobs(Cell encrypt) {
    return List.of(
        new Job("Kuznyechik encryption", encrypt, List.of(Quoted.binary(PAPER, 125, 26))),
        new Job(
            "Kuznyechik decryption",
            Cell.bulk("Kuznyechik", ECB_DECRYPT),
            List.of(Quoted.binary(PAPER, 105, 31))),
        new Job(
            "Streebog-512",
            Cell.streebog(Task.DIGEST),
            List.of(
                Quoted.binary(PAPER, 92, 35),
                Quoted.binary("Kazymyrov", 38, 67),
                Quoted.binary("Lebedev, in assembler with SSE4", 94, 27),
                new Quoted("Degtyarev, with SSE4", 121, 28))));
  }

  private static void writeKeyedUses(Page page, Results results) {
    String hmac = BesideBouncyCastle.ratio(results, Cell.streebog(Task.HMAC));
    String pbkdf2 = BesideBouncyCastle.ratio(results, Cell.streebog(Task.PBKDF2));
    if (!hmac.equals(Figure.DASH)) {
      page.text(
          "Streebog's HMAC and PBKDF2, as multiples of Bouncy Castle's speed: %s and %s.",
          hmac, pbkdf2);
    }
  }

  private static void writeFusion(Page page, Results results, Cell encrypt) {
    Table steps = new Table(List.of("Kuznyechik encryption"), List.of("MB/s", "Gain"));
    Implementation before = PLAIN;
    for (Implementation step : List.of(PLAIN, L_TABLES, LS_TABLES)) {
      Figure gain =
          step.equals(before)
              ? Figure.MISSING
              : results.speedup(encrypt.on(step), encrypt.on(before));
      steps.row(
          List.of(step.label()),
          List.of(results.megabytesPerSecond(encrypt.on(step)).number(), gain.ratioText()));
      before = step;
    }
    if (!steps.isEmpty()) {
      page.text(
          """
          The paper's method has two steps: tables for the linear layer L, and then fusing the
          substitution S into them. Each row below differs from the one before by that step alone.
          """);
      page.table(steps);
    }
  }
}
