package org.blockzoo.benchmarks.report;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;
import static org.blockzoo.benchmarks.workload.Implementation.SCALAR;
import static org.blockzoo.benchmarks.workload.Operation.ECB;
import static org.blockzoo.benchmarks.workload.Operation.ECB_DECRYPT;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.blockzoo.benchmarks.results.Figure;
import org.blockzoo.benchmarks.results.Results;
import org.blockzoo.benchmarks.workload.Implementation;
import org.blockzoo.benchmarks.workload.Operation;

/** Judges each written conclusion of the IAIK-JCE study for one implementation. */
record IaikConclusions(Results results, Implementation implementation) {
  /** The most that "almost the same" and "very small" can mean. */
  private static final double SMALL = 1.15;

  private record Conclusion(String text, Function<IaikConclusions, String> verdict) {}

  private static final List<Conclusion> CONCLUSIONS =
      List.of(
          new Conclusion(
              "RC6 is the fastest of the five",
              c -> faster(c.lead("RC6", "Blowfish", "CAST5", "IDEA", "DES"))),
          new Conclusion(
              "RC6 and Blowfish are almost equally fast", c -> close(c.lead("RC6", "Blowfish"))),
          new Conclusion("Blowfish beats CAST-128", c -> faster(c.lead("Blowfish", "CAST5"))),
          new Conclusion("Blowfish beats IDEA", c -> faster(c.lead("Blowfish", "IDEA"))),
          new Conclusion("CAST-128 beats DES", c -> faster(c.lead("CAST5", "DES"))),
          new Conclusion("CAST-128 beats IDEA", c -> faster(c.lead("CAST5", "IDEA"))),
          new Conclusion(
              "CAST-128 and IDEA differ very little", c -> close(c.lead("CAST5", "IDEA"))),
          new Conclusion(
              "IDEA decrypts faster than DES", c -> faster(c.lead(ECB_DECRYPT, "IDEA", "DES"))),
          new Conclusion("DES encrypts faster than IDEA", c -> faster(c.lead(ECB, "DES", "IDEA"))),
          new Conclusion(
              "Blowfish suits keys that rarely change: its schedule is the slowest",
              c -> faster(List.of(c.blowfishScheduleCost()))));

  static void write(Page page, Results results) {
    // Not all five have a vector kernel, so a column for the Vector API would mix two backends.
    List<Implementation> columns =
        Stream.concat(Stream.of(SCALAR), results.peers().stream()).toList();
    Table table =
        new Table(
            List.of("The study says"), columns.stream().map(c -> Page.literal(c.label())).toList());
    for (Conclusion conclusion : CONCLUSIONS) {
      table.row(
          List.of(conclusion.text()),
          columns.stream()
              .map(column -> conclusion.verdict().apply(new IaikConclusions(results, column)))
              .toList());
    }
    page.text(
        table.isEmpty()
            ? "Too little was measured to judge any of its conclusions."
            : """
              A verdict must hold at both file sizes and in every pass. In brackets is the first cipher's speed
              as a multiple of the other's; the last row compares times. We read "almost equally" and "very
              little" as within 15%%.
              """);
    page.table(table);
  }

  private static String faster(List<Figure> ratios) {
    return verdict(ratios, ratio -> ratio.isClearlyAbove(1), ratio -> ratio.isClearlyBelow(1));
  }

  private static String close(List<Figure> ratios) {
    return verdict(
        ratios,
        ratio -> ratio.isClearlyAbove(1 / SMALL) && ratio.isClearlyBelow(SMALL),
        ratio -> ratio.isClearlyBelow(1 / SMALL) || ratio.isClearlyAbove(SMALL));
  }

  private static String verdict(
      List<Figure> ratios, Predicate<Figure> holds, Predicate<Figure> fails) {
    if (!ratios.stream().allMatch(Figure::isPresent)) {
      return Figure.DASH;
    }
    String word =
        ratios.stream().allMatch(holds)
            ? "yes"
            : ratios.stream().allMatch(fails) ? "**no**" : "undecided";
    List<Figure> sorted = ratios.stream().sorted(comparingDouble(Figure::value)).toList();
    return Stream.of(sorted.get(0), sorted.get(sorted.size() - 1))
        .map(Figure::times)
        .distinct()
        .collect(joining(" to ", word + " (", ")"));
  }

  /** At each size, over both directions and against the fastest rival. */
  private List<Figure> lead(String cipher, String... rivals) {
    return bySize(
        bytes ->
            least(
                Stream.of(rivals)
                    .map(rival -> bothWays(rival, bytes).over(bothWays(cipher, bytes)))));
  }

  private List<Figure> lead(Operation operation, String cipher, String rival) {
    return bySize(bytes -> micros(rival, operation, bytes).over(micros(cipher, operation, bytes)));
  }

  private static List<Figure> bySize(IntFunction<Figure> ratio) {
    return IaikStudy.FILE_BYTES.stream().map(ratio::apply).toList();
  }

  private Figure blowfishScheduleCost() {
    Function<String, Figure> time =
        name -> results.micros(IaikStudy.keySchedule(name).on(implementation));
    return least(
        IaikStudy.CIPHERS.stream()
            .filter(other -> !other.equals("Blowfish"))
            .map(other -> time.apply("Blowfish").over(time.apply(other))));
  }

  private static Figure least(Stream<Figure> ratios) {
    return ratios.reduce((a, b) -> a.with(b, Math::min)).orElseThrow();
  }

  private Figure bothWays(String cipher, int bytes) {
    return micros(cipher, ECB, bytes).with(micros(cipher, ECB_DECRYPT, bytes), Double::sum);
  }

  private Figure micros(String cipher, Operation operation, int bytes) {
    return results.micros(IaikStudy.file(cipher, operation, bytes).on(implementation));
  }
}
