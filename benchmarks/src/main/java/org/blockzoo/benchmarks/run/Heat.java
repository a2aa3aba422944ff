package org.blockzoo.benchmarks.run;

import static java.util.stream.Collectors.groupingBy;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.benchmarks.workload.Implementation;
import org.blockzoo.benchmarks.workload.Operation;
import org.blockzoo.benchmarks.workload.Task;

/**
 * Cells that are compared, and so take turns in one JVM. A job for a fresh JVM is a heat by itself.
 */
public record Heat(String name, List<Cell> cells) {
  /** Ciphers whose speeds a reader expects to stand in a certain order. */
  private static final Pattern FAMILY = Pattern.compile("(PP2|SAFER\\+).*");

  /** Sorts cells into heats. Implementations of one job take their turns one after another. */
  public static List<Heat> of(Collection<Cell> cells) {
    Map<Cell, List<Cell>> byJob =
        cells.stream().collect(groupingBy(Cell::job, LinkedHashMap::new, Collectors.toList()));
    return byJob.values().stream()
        .flatMap(List::stream)
        .collect(groupingBy(Heat::nameOf, LinkedHashMap::new, Collectors.toList()))
        .entrySet()
        .stream()
        .map(heat -> new Heat(heat.getKey(), heat.getValue()))
        .toList();
  }

  /**
   * Long calls meet others on the same cipher, since a JVM that runs many ciphers slows a provider
   * that calls them block by block. The studies that rank ciphers are the exception.
   */
  static String nameOf(Cell cell) {
    String family = FAMILY.matcher(cell.algorithm()).replaceFirst("$1");
    return switch (cell.task()) {
      case BULK, STREAM, DIRECT_BUFFERS, AMONG_SHORT_CALLS, DIGEST, HMAC, PBKDF2 -> family;
      case MESSAGE ->
          cell.operation() == Operation.CBC
              ? family + ", short values"
              : cell.bytes() > Cell.BUFFER_BYTES ? "Files" : "New keys";
      case NEW_CIPHER, VALUE -> family + ", short values";
      case GENERATE_KEY -> "New keys";
      case MAC -> "MACs";
      case PASSWORD -> "Password ciphers";
      case COLD_START, CLOCK -> cell.toString();
    };
  }

  boolean needsFreshJvm() {
    return cells.get(0).task() == Task.COLD_START;
  }

  long vectorCells() {
    return cells.stream()
        .filter(cell -> cell.implementation().equals(Implementation.VECTOR))
        .count();
  }

  List<String> jvmArgs() {
    if (needsFreshJvm()) {
      Cell cell = cells.get(0);
      return Stream.concat(cell.implementation().jvmArgs().stream(), Stream.of(cell.jvmOption()))
          .filter(option -> !option.isEmpty())
          .toList();
    }
    // Work that allocates would be timed touching new pages of a growing heap, at up to ten times
    // the cost.
    String smallHeap = "-Xmn16m";
    return vectorCells() == 0
        ? List.of(smallHeap)
        : List.of(smallHeap, Implementation.VECTOR_MODULE, "-Dblockzoo.backend=scalar");
  }
}
