package org.blockzoo.benchmarks.run;

import static org.blockzoo.benchmarks.workload.Implementation.BC;
import static org.blockzoo.benchmarks.workload.Implementation.SUN;
import static org.blockzoo.benchmarks.workload.Implementation.VECTOR;

import java.util.List;
import org.blockzoo.benchmarks.plain.PlainCiphers;
import org.blockzoo.benchmarks.report.Experiment;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.benchmarks.workload.Implementation;
import org.blockzoo.benchmarks.workload.Operation;
import org.blockzoo.benchmarks.workload.Task;

/** What a run measures when no cipher is named. Everything would take hours. */
final class Sampling {
  private static final int PEERS_FILE_BYTES = 1_000_000;

  private Sampling() {}

  static boolean includes(Experiment experiment, Cell cell) {
    String cipher = cell.algorithm();
    Implementation implementation = cell.implementation();
    if (PlainCiphers.variantNames().contains(cipher)) {
      return false;
    }
    return switch (experiment) {
      case ZOO -> cell.operation() == Operation.CTR || isSerialRival(cell);
      case TARGETS -> cell.task() != Task.MESSAGE;
      // A provider that the user added is what the run is for, so it gets every file.
      case IAIK ->
          !implementation.equals(VECTOR)
              && (!List.of(BC, SUN).contains(implementation)
                  || !isFile(cell)
                  || cell.bytes() == PEERS_FILE_BYTES);
      case PAGES -> !implementation.equals(VECTOR);
      case MODES -> cipher.equals("Kuznyechik") && !implementation.equals(VECTOR);
      case COLD -> List.of("PAGES-512", "DES").contains(cipher) && cell.jvmOption().isEmpty();
      case EVERYDAY ->
          switch (cell.task()) {
            case NEW_CIPHER -> List.of("DESede", "Blowfish", "RC6").contains(cipher);
            case BULK ->
                cell.operation() == Operation.CTR ? cipher.equals("IDEA") : cipher.equals("Magma");
            default -> !cell.task().isLongEverydayWork() || cipher.equals("IDEA");
          };
      case ROUNDS, KUZNYECHIK, PP2, SAFER -> true;
    };
  }

  /** Of the plain versions, only those of PAGES come near the provider on one block at a time. */
  private static boolean isSerialRival(Cell cell) {
    return !cell.implementation().isPlain() || cell.algorithm().startsWith("PAGES");
  }

  private static boolean isFile(Cell cell) {
    return cell.bytes() > Cell.BUFFER_BYTES;
  }
}
