package org.blockzoo.benchmarks.report;

import java.util.List;
import org.blockzoo.benchmarks.results.Figure;
import org.blockzoo.benchmarks.results.Results;
import org.blockzoo.benchmarks.workload.Cell;

/** What it takes to set our figures beside a paper's. */
final class Quotes {
  /** Two of the papers count 2^20 bytes to the megabyte. */
  static final double MB_PER_MIB = 1.048576;

  private Quotes() {}

  /** MB/s, and cycles per byte marked as an estimate. */
  static List<String> rateAndCycles(Results results, Cell cell) {
    Figure cycles = results.cyclesPerByte(cell);
    return List.of(
        results.megabytesPerSecond(cell).number(),
        cycles.isPresent() ? "est. " + cycles.number() : Figure.DASH);
  }
}
