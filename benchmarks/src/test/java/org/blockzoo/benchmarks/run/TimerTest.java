package org.blockzoo.benchmarks.run;

import static org.blockzoo.benchmarks.workload.Implementation.VECTOR;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.blockzoo.benchmarks.SavedResults;
import org.blockzoo.benchmarks.results.Archive;
import org.blockzoo.benchmarks.results.JdkResults;
import org.blockzoo.benchmarks.results.Machine;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.benchmarks.workload.Operation;
import org.blockzoo.benchmarks.workload.Task;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real forks, far too brief to measure anything. */
class TimerTest {
  private static final int JDK = Runtime.version().feature();

  private final StringWriter progress = new StringWriter();
  @TempDir Path folder;

  @Test
  void forksGetTheirOptionsAndAreSavedWithoutPaths() throws Exception {
    Cell scalar = Cell.bulk("PAGES-256", Operation.CTR).withKeyBytes(32);
    Cell mixed = Cell.everyday(Task.AMONG_SHORT_CALLS, "PAGES-256", Cell.BUFFER_BYTES);
    Cell cold = Cell.coldStart("PAGES-256", 65_536, "-XX:+UseSerialGC").on(VECTOR);
    List<Cell> cells = List.of(scalar, scalar.on(VECTOR), mixed, cold);

    assertEquals(Set.of(), time(1, cells), progress::toString);

    assertEquals(cells, saved().cells());
    assertEquals(2, saved().measurements().size());
    assertEquals(3, saved().measurements().get(0).primaryMetric().rawData().get(0).size());
    assertEquals(100, saved().vectorPercent(cold).value(), 1);
    String json = Files.readString(folder.resolve("jdk-" + JDK + ".json"));
    assertFalse(json.contains(System.getProperty("java.home")), json);
  }

  @Test
  void aRerunReplacesItsOwnCellsAndKeepsTheRest() throws Exception {
    Cell kept = Cell.bulk("IDEA", Operation.CTR);
    Archive earlier = Archive.openFor(Machine.current(), folder);
    earlier.jdk(JDK).put(SavedResults.measurement(kept, 100));
    earlier.jdk(JDK).put(SavedResults.measurement(Cell.CLOCK, 100));
    earlier.save();

    time(2, List.of(Cell.CLOCK));

    assertEquals(List.of(kept, Cell.CLOCK), saved().cells());
    assertEquals(100, saved().micros(kept).value(), 0.01);
    assertEquals(2, saved().micros(Cell.CLOCK).passes().size());
  }

  @Test
  void aVectorCellOnWhichOnlyScalarCodeRunsFailsAndIsNotSaved() throws Exception {
    List<Cell> cells =
        List.of(Cell.bulk("DES", Operation.CBC).on(VECTOR), Cell.FIRST_MESSAGE.on(VECTOR));

    assertEquals(Set.copyOf(Heat.of(cells)), time(2, cells));

    assertEquals(
        2,
        progress
            .toString()
            .lines()
            .filter(line -> line.contains("FAILED") && line.contains("no vector kernel ran"))
            .count());
    assertEquals(List.of(), saved().cells());
  }

  private Set<Heat> time(int forks, List<Cell> cells) throws Exception {
    Effort effort = new Effort(forks, 1, 1, Integer.MAX_VALUE);
    Archive archive = Archive.openFor(Machine.current(), folder);
    return new Timer(effort, archive, new PrintWriter(progress)).run(Heat.of(cells));
  }

  private JdkResults saved() throws Exception {
    return Archive.load(folder).jdk(JDK);
  }
}
