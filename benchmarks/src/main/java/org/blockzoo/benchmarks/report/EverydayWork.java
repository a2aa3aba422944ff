package org.blockzoo.benchmarks.report;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.blockzoo.benchmarks.results.Results;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.benchmarks.workload.Operation;
import org.blockzoo.benchmarks.workload.Task;

/**
 * Short values, streams, mixed calls, start-up and passwords, which long arrays say nothing about.
 */
final class EverydayWork {
  private static final int VALUE_BYTES = 32;
  private static final int MAC_BYTES = 64;
  private static final List<String> MACS = List.of("ISO9797ALG3MAC", "DESEDEMAC", "GOST28147MAC");
  private static final List<String> PASSWORD_CIPHERS =
      List.of("PBEWithMD5AndDES", "PBEWithSHA1AndDESede", "PBEWithHmacSHA512AndDESede");

  private EverydayWork() {}

  /** Our own long calls on arrays, whose speed a cell should come close to. */
  static Optional<Cell> limitOf(Cell cell) {
    if (cell.task().isLongEverydayWork()) {
      return Optional.of(Cell.bulk(cell.algorithm(), Operation.CTR));
    }
    return cell.equals(Cell.bulk(cell.algorithm(), Operation.CTR_ACPKM))
        ? Optional.of(Cell.bulk(cell.algorithm(), Operation.ECB))
        : Optional.empty();
  }

  static void write(Page page, Results results) {
    page.text(
        """
        ## Everyday work

        Our speed is a multiple of the fastest other provider's. For streams, direct buffers and mixed calls
        it is a multiple of our own on arrays of 16 KiB, and for CTR-ACPKM of our own in ECB. The short calls
        are another caller's, of 512 bytes, and are not timed. A fresh JVM must first make the provider.
        """);
    Table table = new Table(List.of("Algorithm", "Work"), List.of("µs", "Our speed"));
    for (Cell cell : cells().toList()) {

      table.row(
          List.of(cell.algorithm(), cell.work()),
          List.of(
              results.micros(cell).number(),
              limitOf(cell)
                  .map(limit -> results.speedup(cell, limit).times())
                  .orElseGet(() -> Page.ratio(Zoo.toBestPeer(results, cell)))));
    }
    page.table(table);
  }

  private static Stream<Cell> cells() {
    return Stream.of(
            Zoo.names().flatMap(EverydayWork::cellsOf),
            Stream.of(Cell.FIRST_MESSAGE),
            Stream.of(Task.DIGEST, Task.HMAC)
                .map(task -> Cell.streebog(task).withBytes(VALUE_BYTES)),
            MACS.stream().map(name -> Cell.everyday(Task.MAC, name, MAC_BYTES)),
            PASSWORD_CIPHERS.stream().map(name -> Cell.everyday(Task.PASSWORD, name, 0)))
        .flatMap(Function.identity());
  }

  private static Stream<Cell> cellsOf(String name) {
    return Stream.of(
        Cell.everyday(Task.NEW_CIPHER, name, VALUE_BYTES),
        Cell.value(name, VALUE_BYTES),
        Cell.everyday(Task.STREAM, name, Cell.BUFFER_BYTES),
        Cell.everyday(Task.DIRECT_BUFFERS, name, Cell.BUFFER_BYTES),
        Cell.everyday(Task.AMONG_SHORT_CALLS, name, Cell.BUFFER_BYTES),
        Cell.bulk(name, Operation.CTR_ACPKM));
  }
}
