package org.blockzoo.benchmarks.report;

import java.util.Locale;
import org.blockzoo.benchmarks.results.Archive;
import org.blockzoo.benchmarks.results.Figure;
import org.blockzoo.benchmarks.results.JdkResults;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.benchmarks.workload.Task;

/** Every measurement on a line of its own. No field can hold a comma, so none is quoted. */
final class Csv {
  static final String FILE = "results.csv";

  private Csv() {}

  static String of(Archive archive) {
    StringBuilder text =
        new StringBuilder(
            "jdk,task,algorithm,key_bits,rounds,operation,bytes,implementation,jvm_option,"
                + "mean_us,low_us,high_us,mean_mb_per_s\n");
    for (JdkResults jdk : archive.jdks()) {
      for (Cell cell : jdk.cells()) {
        Figure micros = jdk.micros(cell);
        boolean hasRate =
            cell.bytes() > 0 || cell.task() == Task.DIGEST || cell.task() == Task.HMAC;
        text.append(
            String.format(
                Locale.ROOT,
                "%d,%s,%s,%d,%s,%s,%d,%s,%s,%.4f,%.4f,%.4f,%s\n",
                jdk.release(),
                cell.task(),
                cell.algorithm(),
                Byte.SIZE * cell.keyBytes(),
                Zoo.rounds(cell).map(String::valueOf).orElse(""),
                cell.operation(),
                cell.bytes(),
                cell.implementation().id(),
                cell.jvmOption(),
                micros.value(),
                micros.low(),
                micros.high(),
                hasRate
                    ? String.format(Locale.ROOT, "%.2f", jdk.megabytesPerSecond(cell).value())
                    : ""));
      }
    }
    return text.toString();
  }
}
