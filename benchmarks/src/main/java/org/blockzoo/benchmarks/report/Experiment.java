package org.blockzoo.benchmarks.report;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.blockzoo.benchmarks.results.Figure;
import org.blockzoo.benchmarks.results.Results;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.benchmarks.workload.Implementation;

/** A section of the report. What it needs measured is whatever it reads. */
public enum Experiment {
  IAIK,
  ROUNDS,
  PAGES,
  KUZNYECHIK,
  PP2,
  SAFER,
  ZOO,
  TARGETS,
  MODES,
  EVERYDAY,
  COLD;

  /** The cells that the section shows if they exist, found by writing it without results. */
  public Set<Cell> cells(List<Implementation> peers) {
    Recorder recorder = new Recorder("", peers, new LinkedHashSet<>());
    write(new Page(), List.of(recorder));
    return recorder.cells();
  }

  /** Only two sections show more than the first JDK. */
  void write(Page page, List<? extends Results> jdks) {
    Results results = jdks.get(0);
    switch (this) {
      case IAIK -> IaikStudy.write(page, results);
      case PAGES -> PagesPaper.write(page, results);
      case KUZNYECHIK -> KuznyechikPaper.write(page, results);
      case PP2 -> Pp2Paper.write(page, results);
      case SAFER -> SaferComment.write(page, results);
      case ZOO -> Zoo.write(page, results);
      case EVERYDAY -> EverydayWork.write(page, results);
      case MODES -> OtherModes.write(page, results);
      case ROUNDS -> RoundsAndKeys.write(page, results);
      case TARGETS -> BesideBouncyCastle.write(page, jdks);
      case COLD -> ColdStart.write(page, jdks);
    }
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }

  private record Recorder(String jdk, List<Implementation> peers, Set<Cell> cells)
      implements Results {
    @Override
    public Figure micros(Cell cell) {
      cells.add(cell);
      return Figure.MISSING;
    }
  }
}
