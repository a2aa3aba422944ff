package org.blockzoo.benchmarks.report;

import static org.blockzoo.benchmarks.workload.Implementation.SCALAR;
import static org.blockzoo.benchmarks.workload.Implementation.VECTOR;

import java.util.List;
import org.blockzoo.benchmarks.results.Figure;
import org.blockzoo.benchmarks.results.Results;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.benchmarks.workload.Operation;

/** The modes that the table of all ciphers leaves out. */
final class OtherModes {
  private static final List<Operation> OPERATIONS =
      List.of(
          Operation.ECB,
          Operation.CBC_DECRYPT,
          Operation.CFB,
          Operation.CFB_DECRYPT,
          Operation.OFB,
          Operation.PCBC,
          Operation.CTS,
          Operation.EAX,
          Operation.GCM,
          Operation.MGM,
          Operation.CTR_ACPKM,
          Operation.GOFB,
          Operation.GCFB);

  private OtherModes() {}

  static void write(Page page, Results results) {
    page.text(
        """
        ## The other modes

        All ciphers share the code of these modes, so one cipher stands for them unless others are
        named. The figures are MB/s, with the ratio to the fastest other provider. EAX, GCM and MGM
        include an `init` for each buffer, since a nonce must not repeat.
        """);
    Table table = new Table(List.of("Cipher", "Work"), List.of(SCALAR.label(), VECTOR.label()));
    for (String name : Zoo.names().toList()) {
      for (Operation operation : OPERATIONS) {
        Cell cell = Cell.bulk(name, operation);
        table.row(
            List.of(name, operation.label()),
            List.of(
                Zoo.rateAndRatio(results, cell),
                KuznyechikPaper.shows(cell)
                    ? Figure.DASH
                    : Zoo.rateAndRatio(results, cell.on(VECTOR))));
      }
    }
    page.table(table);
  }
}
