package org.blockzoo.benchmarks.run;

import static org.blockzoo.benchmarks.workload.Implementation.AUTO;
import static org.blockzoo.benchmarks.workload.Implementation.BC;
import static org.blockzoo.benchmarks.workload.Implementation.PLAIN;
import static org.blockzoo.benchmarks.workload.Implementation.SUN;
import static org.blockzoo.benchmarks.workload.Implementation.VECTOR;
import static org.blockzoo.benchmarks.workload.Operation.CBC;
import static org.blockzoo.benchmarks.workload.Operation.CTR;
import static org.blockzoo.benchmarks.workload.Operation.GCM;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Set;
import org.blockzoo.benchmarks.report.Experiment;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.benchmarks.workload.CrossCheck;
import org.blockzoo.benchmarks.workload.Operation;
import org.blockzoo.benchmarks.workload.Task;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.core.Algorithm;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;

class PlanTest {
  @Test
  void everyCellOfTheWholeCatalogueRunsAndAgreesWithItsPeers() throws GeneralSecurityException {
    List<Cell> planned = plan("all", Experiment.values());
    Set<Cell> checked = Set.copyOf(CrossCheck.runnable(planned, Assertions::fail));

    assertEquals(planned.size(), Set.copyOf(planned).size());
    for (Algorithm algorithm : Catalog.algorithms()) {
      Cell ctr = Cell.bulk(algorithm.name(), CTR);
      assertTrue(checked.contains(ctr), algorithm.name());
      assertEquals(algorithm.kernels().hasVector(), checked.contains(ctr.on(VECTOR)));
      assertFalse(checked.contains(Cell.bulk(algorithm.name(), CBC).on(VECTOR)));
    }
    assertTrue(checked.contains(Cell.bulk("Kuznyechik", GCM).on(BC)));
    assertTrue(checked.contains(Cell.bulk("DESede", CTR).on(SUN)));
    assertTrue(checked.contains(Cell.bulk("PAGES+512", CBC).on(PLAIN)));
    assertFalse(checked.contains(Cell.bulk("RC6", CTR).on(SUN)));
    Cell mixed = Cell.everyday(Task.AMONG_SHORT_CALLS, "RC6", Cell.BUFFER_BYTES);
    assertTrue(checked.contains(mixed));
    assertFalse(checked.contains(mixed.on(BC)), "Its fork would fail");
  }

  @Test
  void aChosenCipherBringsTheReferenceAndNothingElse() {
    assertEquals(
        List.of(Cell.CLOCK.algorithm(), "AES", "PP2-64"),
        plan("pp-2", Experiment.ZOO).stream().map(Cell::algorithm).distinct().sorted().toList());
  }

  @Test
  void aNamedCipherReplacesTheSample() {
    Cell cell = Cell.coldStart("PAGES-256", 10_000_000, "").on(AUTO);

    assertFalse(Plan.cells(List.of(Experiment.COLD), List.of(), List.of()).contains(cell));
    assertTrue(plan("PAGES-256", Experiment.COLD).contains(cell));
  }

  @Test
  void whatTheReportComparesTakesTurnsInOneJvm() {
    Cell rc6 = Cell.bulk("RC6", CTR);
    Cell kuznyechik = Cell.bulk("Kuznyechik", CTR);
    Cell file = Cell.message("IDEA", Operation.ECB, 10_000_000);
    List<Heat> heats =
        Heat.of(Plan.cells(List.of(Experiment.values()), List.of(), List.of(BC, SUN)));

    for (List<Cell> rivals :
        List.of(
            List.of(rc6, rc6.on(BC), rc6.withRounds(8), rc6.withRounds(12)),
            List.of(
                kuznyechik, kuznyechik.on(VECTOR), Cell.bulk("Kuznyechik", Operation.CTR_ACPKM)),
            List.of(Cell.bulk("PP2-192", CTR), Cell.bulk("PP2-256", CTR)),
            List.of(file, file.on(BC), Cell.message("DES", Operation.ECB, 10_000_000).on(BC)),
            List.of(Cell.keySchedule("PP2-64"), Cell.keySchedule(Cell.AES).on(BC)))) {
      assertTrue(
          heats.stream().anyMatch(heat -> heat.cells().containsAll(rivals)), rivals::toString);
    }
  }

  @Test
  void aRerunBringsTheSavedCellsOfItsHeatsAndNoOthers() {
    Cell ctr = Cell.bulk("IDEA", CTR);
    Cell cbc = Cell.bulk("IDEA", CBC);

    assertEquals(
        List.of(ctr, cbc),
        Plan.withSavedRivals(List.of(ctr), List.of(cbc, ctr, Cell.bulk("DES", CTR))));
  }

  private static List<Cell> plan(String algorithm, Experiment... experiments) {
    return Plan.cells(List.of(experiments), List.of(algorithm), List.of(BC, SUN));
  }
}
