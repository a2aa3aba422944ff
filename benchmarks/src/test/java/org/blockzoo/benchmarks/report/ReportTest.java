package org.blockzoo.benchmarks.report;

import static org.blockzoo.benchmarks.SavedResults.heat;
import static org.blockzoo.benchmarks.SavedResults.measurement;
import static org.blockzoo.benchmarks.workload.Implementation.AUTO;
import static org.blockzoo.benchmarks.workload.Implementation.BC;
import static org.blockzoo.benchmarks.workload.Implementation.PLAIN;
import static org.blockzoo.benchmarks.workload.Implementation.SUN;
import static org.blockzoo.benchmarks.workload.Implementation.VECTOR;
import static org.blockzoo.benchmarks.workload.Operation.CBC;
import static org.blockzoo.benchmarks.workload.Operation.CTR;
import static org.blockzoo.benchmarks.workload.Operation.ECB;
import static org.blockzoo.benchmarks.workload.Operation.ECB_DECRYPT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.blockzoo.benchmarks.results.Archive;
import org.blockzoo.benchmarks.results.Figure;
import org.blockzoo.benchmarks.results.Machine;
import org.blockzoo.benchmarks.run.Plan;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.benchmarks.workload.Operation;
import org.blockzoo.benchmarks.workload.Task;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The report writer, on invented results that are saved and read back. */
class ReportTest {
  private static final Machine MACHINE = new Machine("Abacus <b>|", 2, "Sand");

  @TempDir Path output;
  private Archive archive;

  @BeforeEach
  void openArchive() throws IOException {
    archive = Archive.openFor(MACHINE, output.resolve(Report.FOLDER));
  }

  @Test
  void aFullPlanFillsEverySectionAndChart() throws IOException {
    for (Cell cell : Plan.cells(List.of(Experiment.values()), List.of(), List.of(BC, SUN))) {
      put(cell, 100);
    }
    String report = write(Experiment.values());

    assertEquals(Experiment.values().length + 2, report.split("\n## ", -1).length - 1);
    assertFalse(report.contains("NaN") || report.contains("Warning"), report);
    assertContains(report, "Abacus \\<b\\>\\|, 2 cores, Sand");
    assertContains(report, "half of the ratios to other providers stay within ±0%");
    List<String> charts =
        Pattern.compile("]\\((\\S+\\.svg)\\)")
            .matcher(report)
            .results()
            .map(m -> m.group(1))
            .toList();
    assertEquals(3, charts.size());
    for (String chart : charts) {
      assertContains(Files.readString(output.resolve(chart)), "viewBox");
    }
    String headline = Files.readString(output.resolve(charts.get(0)));
    for (String text : List.of("PP2-256", "43", "164")) {
      assertContains(headline, ">" + text + "<");
    }
    assertFalse(headline.contains("AES"));
    assertContains(
        Files.readString(output.resolve("benchmarks/results.csv")),
        "\n17,BULK,SAFER+,256,16,CTR,16384,scalar,,100.0003,98.0400,102.0000,163.84\n");
  }

  @Test
  void theZooComparesWithTheBestPeerAndShowsALoss() throws IOException {
    Cell blowfish = Cell.bulk("Blowfish", CTR);
    put(blowfish, 163.84);
    put(blowfish.on(BC), 327.68);
    put(blowfish.on(SUN), 81.92);
    String report = write(Experiment.ZOO);

    assertContains(report, "| Blowfish | 100 (**0.50×**) |");
    assertContains(report, "| Blowfish | CTR encryption of 16,384 bytes | SunJCE | 0.50×");
    assertFalse(report.contains("## A fresh JVM"));
  }

  @Test
  void aLossToThePlainVersionIsListed() throws IOException {
    Cell pages = Cell.bulk("PAGES+512", CTR);
    put(pages, 150);
    put(pages.on(PLAIN), 100);

    assertContains(write(Experiment.ZOO), "| Plain version | 0.67×");
  }

  @Test
  void everydayWorkLosesToAPeerOrToOurOwnLongCalls() throws IOException {
    put(Cell.FIRST_MESSAGE, 300);
    put(Cell.FIRST_MESSAGE.on(SUN), 100);
    put(Cell.bulk("IDEA", CTR), 100);
    put(Cell.everyday(Task.AMONG_SHORT_CALLS, "IDEA", Cell.BUFFER_BYTES), 500);
    put(Cell.everyday(Task.DIRECT_BUFFERS, "IDEA", Cell.BUFFER_BYTES), 110);
    String report = write(Experiment.EVERYDAY);
    String losses = report.substring(0, report.indexOf("## Everyday work"));

    assertContains(losses, "32 bytes in a fresh JVM | SunJCE | 0.33×");
    assertContains(losses, "among short ones | Our CTR on arrays | 0.20×");
    assertFalse(losses.contains("in direct buffers"));
    assertContains(report, "in direct buffers | 110 | 0.91× |");
  }

  @Test
  void aRatioIsTakenInEachPassAndIsATieIfEachSideWonOne() throws IOException {
    Cell rc6 = Cell.bulk("RC6", CTR);
    List<Cell> rivals = List.of(rc6, rc6.on(BC));
    archive.jdk(17).put(heat(rivals, List.of(List.of(130.0, 100.0), List.of(99.0, 100.0))));
    // The machine's speed halves from pass to pass.
    archive.jdk(25).put(heat(rivals, List.of(List.of(10.0, 15.0), List.of(20.0, 30.0))));

    String report = write(Experiment.TARGETS);

    assertContains(report, "| RC6 | tie | 1.5× |");
    assertContains(report, "There were no losses.");
  }

  @Test
  void theStudysConclusionsMustHoldAtEveryFileSize() throws IOException {
    Map<String, Double> micros =
        Map.of("RC6", 100.0, "Blowfish", 110.0, "CAST5", 200.0, "IDEA", 204.0, "DES", 50.0);
    for (int bytes : IaikStudy.FILE_BYTES) {
      for (Operation operation : List.of(ECB, ECB_DECRYPT)) {
        micros.forEach(
            (cipher, time) -> {
              put(IaikStudy.file(cipher, operation, bytes), time);
              put(
                  IaikStudy.file(cipher, operation, bytes).on(BC),
                  cipher.equals("RC6") ? 100 : 300);
            });
      }
    }
    put(IaikStudy.file("IDEA", ECB, 100_000), 25);

    String report = write(Experiment.IAIK);

    assertContains(report, "| The study says | Blockzoo | Bouncy Castle |\n");
    assertContains(report, "| RC6 is the fastest of the five | **no** (0.50×) | yes (3.0×) |");
    assertContains(
        report, "| RC6 and Blowfish are almost equally fast | yes (1.1×) | **no** (3.0×) |");
    assertContains(report, "| CAST-128 beats IDEA | undecided (0.57× to 1.0×) |");
    assertContains(report, "| IDEA decrypts faster than DES | **no** (0.25×) |");
    assertContains(report, "| DES encrypts faster than IDEA | undecided (0.50× to 4.1×) |");
    assertFalse(report.contains("its schedule is the slowest"));
  }

  @Test
  void papersAreQuotedInOurUnitsBesideTheLikeWork() throws IOException {
    put(Cell.CLOCK, 10);
    put(Cell.bulk("PAGES-256", CBC), 163.84);
    put(Cell.bulk("Kuznyechik", ECB), 163.84);
    put(Cell.message("PP2-64", ECB, 32), 1);
    String report = write(Experiment.PAGES, Experiment.KUZNYECHIK, Experiment.PP2);

    assertContains(report, "| PAGES-256 | 1024 | 128 | 61.1 | 29.4 | 20.0 | 100 |");
    assertContains(report, "| The paper | 131 | 26 |");
    assertContains(report, "| 32 bytes, MB/s | 3.54 | 20.3 | 22.3 | 32.0 |");
  }

  @ParameterizedTest
  @CsvSource({"120, 1.2× | yes", "150, 1.5× | undecided", "180, 1.8× | **no**"})
  void autoIsHeldToTheBetterOfTheOtherBackends(int millis, String verdict) throws IOException {
    Cell cell = Cell.coldStart("DES", 1_000_000_000, "");
    put(cell, 400_000);
    put(cell.on(VECTOR), 100_000);
    put(cell.on(AUTO), 1000 * millis);

    assertContains(
        write(Experiment.COLD),
        "| 1,000 MB | 400 | 100 | %d | 80%% | %s |".formatted(millis, verdict));
  }

  @Test
  void aBusyOrNoisyMachineIsAnnouncedAtTheTop() throws IOException {
    Cell des = Cell.bulk("DES", CTR);
    archive.jdk(17).put(measurement(des, List.of(100 / 1.4, 100.0, 140.0)));
    archive.jdk(17).put(measurement(des.on(BC), List.of(100.0, 100.0, 100.0)));
    archive.run().otherLoadPercent().put("JDK 17", 48);

    List<String> top = write(Experiment.ZOO).lines().limit(5).toList();

    assertContains(top.get(2), "Other programs used 48% of the processors");
    assertContains(top.get(4), "half of the ratios vary by 40% or more");
  }

  @Test
  void resultsOfAnotherMachineAreNotMerged() throws IOException {
    archive.save();
    Machine other = new Machine("Slide rule", 2, "Sand");

    assertContains(
        assertThrows(IOException.class, () -> Archive.openFor(other, archive.folder()))
            .getMessage(),
        "another machine");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "0.012345; 0; 0.0123", "99.96; 0; 100", "12345; 0; 12,300",
        "328; 0.02; 328 ±2%", "328; 0.1; 330 ±10%", "1234; 0.2; 1,200 ±20%"
      })
  void aFigureHasNoMoreDigitsThanItsSpreadAllows(double value, double spread, String text) {
    Figure figure = new Figure(List.of(value / (1 + spread), value, value * (1 + spread)));
    assertEquals(text, withSpaces(figure.number() + figure.spreadText()));
  }

  private void put(Cell cell, double micros) {
    archive.jdk(17).put(measurement(cell, micros));
  }

  private static String withSpaces(String text) {
    return text.replace('\u00a0', ' ');
  }

  private String write(Experiment... experiments) throws IOException {
    for (Experiment experiment : experiments) {
      archive.run().experiments().add(experiment.toString());
    }
    archive.save();
    return withSpaces(Files.readString(Report.write(Archive.load(archive.folder()))));
  }

  private static void assertContains(String text, String part) {
    assertTrue(text.contains(part), () -> part + "\nis not in\n" + text);
  }
}
