package org.blockzoo.benchmarks.report;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.blockzoo.benchmarks.results.Figure;
import org.blockzoo.benchmarks.results.Results;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.benchmarks.workload.Operation;
import org.blockzoo.benchmarks.workload.Task;

/** Short values, streams, mixed calls and start-up, which long arrays say nothing about. */
final class EverydayWork {
  private static final int VALUE_BYTES = 32;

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

        The figures are microseconds, and our speed as a multiple of the fastest other provider's or of
        our own on long arrays. The short calls are another caller's, of 512 bytes, and are not timed.
        """);
    Table table =
        new Table(List.of("Cipher", "Work"), List.of("µs", "To the best peer", "To long arrays"));
    for (Cell cell : cells().toList()) {
      Optional<Cell> limit = limitOf(cell);
      table.row(
          List.of(cell.algorithm(), cell.work()),
          List.of(
              results.micros(cell).text(),
              limit.isPresent() ? Figure.DASH : Page.ratio(Zoo.toBestPeer(results, cell)),
              limit.map(other -> results.speedup(cell, other).times()).orElse(Figure.DASH)));
    }
    page.table(table);
  }

  private static Stream<Cell> cells() {
    return Stream.concat(
        Zoo.names().flatMap(EverydayWork::cellsOf),
        Stream.of(
            Cell.FIRST_MESSAGE,
            Cell.streebog(Task.DIGEST).withBytes(VALUE_BYTES),
            Cell.streebog(Task.HMAC).withBytes(VALUE_BYTES)));
  }

  private static Stream<Cell> cellsOf(String name) {
    return Stream.of(
        Cell.everyday(Task.NEW_CIPHER, name, VALUE_BYTES),
        Cell.everyday(Task.STREAM, name, Cell.BUFFER_BYTES),
        Cell.everyday(Task.DIRECT_BUFFERS, name, Cell.BUFFER_BYTES),
        Cell.everyday(Task.AMONG_SHORT_CALLS, name, 0),
        Cell.everyday(Task.AFTER_SHORT_CALLS, name, 0),
        Cell.bulk(name, Operation.CTR_ACPKM));
  }
}
