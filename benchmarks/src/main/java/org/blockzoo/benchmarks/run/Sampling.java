package org.blockzoo.benchmarks.run;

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

  private Sampling() {}

  static boolean includes(Experiment experiment, Cell cell) {
    String cipher = cell.algorithm();
    Implementation implementation = cell.implementation();
    if (PlainCiphers.variantNames().contains(cipher)) {
      return false;
    }
    return switch (experiment) {
      case ZOO -> !implementation.isPlain() || isCloseRival(cell);
      case TARGETS -> cell.task() != Task.MESSAGE;
      case IAIK -> !List.of(VECTOR, Implementation.SUN).contains(implementation);
      case PAGES -> !implementation.equals(VECTOR);
      case MODES ->
          cipher.equals(cell.operation().isOfGost28147() ? "GOST28147" : "Kuznyechik")
              && !implementation.equals(VECTOR);
      case COLD -> List.of("PAGES-512", "DES").contains(cipher) && cell.jvmOption().isEmpty();
      case EVERYDAY ->
          switch (cell.task()) {
            case NEW_CIPHER -> List.of("DESede", "Blowfish", "RC6").contains(cipher);
            case VALUE -> cipher.equals("Blowfish");
            case BULK -> cipher.equals(cell.operation() == Operation.CTR ? "RC6" : "Magma");
            default -> !cell.task().isLongEverydayWork() || cipher.equals("RC6");
          };
      case ROUNDS, KUZNYECHIK, PP2, SAFER -> true;
    };
  }

  /** Of the plain versions, only those of PAGES come near the provider on one block at a time. */
  private static boolean isCloseRival(Cell plain) {
    return plain.operation() == Operation.CBC && plain.algorithm().startsWith("PAGES");
  }
}
