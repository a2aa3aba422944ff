package org.blockzoo.cli.recover;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.blockzoo.cli.container.Guess;
import org.blockzoo.cli.evidence.Verdict;

/** Readings in order, the best first, and what it takes for one to be more than chance. */
final class Ranking {
  /** Among all the attempts, chance reaches the proof about once in 2^20 runs. */
  private static final int SAFETY_BITS = 20;

  /**
   * The judges choose among a few forms of text and a few paddings, which gives chance more tries.
   */
  private static final int JUDGES_CHOICE_BITS = 3;

  /** How far the best reading must be ahead of any that gives other bytes. */
  private static final int MARGIN_BITS = 12;

  private final List<Reading> readings;
  private final double chances;
  private final int neededBits;

  Ranking(List<Reading> readings, double chances) {
    this.chances = chances;
    neededBits =
        (int) Math.ceil(Math.log(Math.max(1, chances)) / Math.log(2))
            + JUDGES_CHOICE_BITS
            + SAFETY_BITS;
    this.readings =
        readings.stream()
            .sorted(Comparator.comparing(this::standing).thenComparing(Reading::score).reversed())
            .toList();
  }

  List<Reading> readings() {
    return readings;
  }

  Reading best() {
    return readings.get(0);
  }

  Ranking with(Stream<Reading> others) {
    return new Ranking(others.toList(), chances);
  }

  /** For the commonest reading. A rarer one needs more. */
  int neededBits() {
    return neededBits;
  }

  /** Whether the best reading is more than chance, so that the secret at least is right. */
  boolean isProven() {
    return proofBits() >= neededBits;
  }

  double proofBits() {
    return readings.isEmpty() ? 0 : best().proofBits();
  }

  /** Another derivation may give the same key with a better IV. */
  boolean needsNoOtherKey() {
    return isProven()
        && !best().verdict().isGarbledAtStart()
        && best().unsettled() != Guess.Unsettled.FIRST_BLOCK;
  }

  /** The best reading, and those that have nearly its evidence. */
  List<Reading> contenders() {
    return readings.stream()
        .filter(
            other ->
                standing(other) == standing(best()) && other.score() > best().score() - MARGIN_BITS)
        .toList();
  }

  /** The contenders that give other bytes than the best. */
  List<Reading> rivals() {
    return contenders().stream().filter(other -> !other.hasSameBytes(best())).toList();
  }

  /**
   * Scores are compared only within one standing. A file with a garbled or missing first block can
   * outscore the whole file, since it is then judged as text, by a finer model.
   */
  private int standing(Reading reading) {
    Verdict verdict = reading.verdict();
    if (reading.proofBits() < neededBits - MARGIN_BITS) {
      return 0;
    }
    if (verdict.has(Verdict.Doubt.LACKS_EXPECTED)) {
      return 1;
    }
    return verdict.content().isKnownFile()
            && !verdict.has(Verdict.Doubt.GARBLED)
            && reading.proofBits() >= neededBits
        ? 3
        : 2;
  }
}
