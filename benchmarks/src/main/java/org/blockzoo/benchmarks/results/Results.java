package org.blockzoo.benchmarks.results;

import java.util.ArrayList;
import java.util.List;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.benchmarks.workload.Clock;
import org.blockzoo.benchmarks.workload.Implementation;

/** What was measured on one JDK. */
public interface Results {
  /** For example, "JDK 17". */
  String jdk();

  /** The other JCA providers. */
  List<Implementation> peers();

  /** Microseconds a call, or {@link Figure#MISSING}. */
  Figure micros(Cell cell);

  /** Both of Blockzoo's backends, then the peers. */
  default List<Implementation> implementations() {
    List<Implementation> all =
        new ArrayList<>(List.of(Implementation.SCALAR, Implementation.VECTOR));
    all.addAll(peers());
    return all;
  }

  /** For a fresh JVM's job, the percentage of its blocks that a vector kernel processed. */
  default Figure vectorPercent(Cell cell) {
    return Figure.MISSING;
  }

  default Figure megabytesPerSecond(Cell cell) {
    // A cell that names no length has a whole buffer.
    int bytes = cell.bytes() == 0 ? Cell.BUFFER_BYTES : cell.bytes();
    return Figure.exactly(bytes).over(micros(cell));
  }

  /** How many times as fast as the other cell the first one is. */
  default Figure speedup(Cell cell, Cell other) {
    return megabytesPerSecond(cell).over(megabytesPerSecond(other));
  }

  default Figure megahertz() {
    return Figure.exactly(Clock.CYCLES).over(micros(Cell.CLOCK));
  }

  default Figure cyclesPerByte(Cell cell) {
    return megahertz().over(megabytesPerSecond(cell));
  }
}
