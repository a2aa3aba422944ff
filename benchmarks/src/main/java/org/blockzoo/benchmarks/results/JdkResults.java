package org.blockzoo.benchmarks.results;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.benchmarks.workload.Implementation;

/** The measurements of one JDK release, at most one for each cell. */
public final class JdkResults implements Results {
  private final int release;
  private final Map<Cell, Measurement> byCell = new LinkedHashMap<>();
  private final Map<Cell, Figure> micros = new HashMap<>();

  JdkResults(int release) {
    this.release = release;
  }

  public int release() {
    return release;
  }

  /** Adds a measurement in place of those that share a cell with it. */
  public void put(Measurement measurement) {
    remove(measurement.cells());
    measurement.cells().forEach(cell -> byCell.put(cell, measurement));
    micros.putAll(measurement.micros());
  }

  /** Cells that took turns with these go too, since their ratios to new ones would mean little. */
  public void remove(List<Cell> cells) {
    measurements().stream()
        .map(Measurement::cells)
        .filter(heat -> !Collections.disjoint(heat, cells))
        .forEach(heat -> heat.forEach(byCell::remove));
    micros.keySet().retainAll(byCell.keySet());
  }

  public List<Measurement> measurements() {
    return byCell.values().stream().distinct().toList();
  }

  public List<Cell> cells() {
    return List.copyOf(byCell.keySet());
  }

  @Override
  public String jdk() {
    return "JDK " + release;
  }

  @Override
  public List<Implementation> peers() {
    return Stream.concat(
            Stream.of(Implementation.BC, Implementation.SUN),
            byCell.keySet().stream().map(Cell::implementation).filter(Implementation::isPeer))
        .distinct()
        .toList();
  }

  @Override
  public Figure micros(Cell cell) {
    return micros.getOrDefault(cell, Figure.MISSING);
  }

  @Override
  public Figure vectorPercent(Cell cell) {
    Measurement measurement = byCell.get(cell);
    return measurement == null ? Figure.MISSING : measurement.vectorPercent();
  }
}
