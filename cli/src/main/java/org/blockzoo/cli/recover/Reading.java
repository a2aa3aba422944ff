package org.blockzoo.cli.recover;

import java.util.List;
import org.blockzoo.cli.container.Guess;
import org.blockzoo.cli.container.Habit;
import org.blockzoo.cli.evidence.Verdict;
import org.blockzoo.cli.layout.Layout;
import org.blockzoo.cli.recipe.Recipe;

/**
 * One way to read the file, and the verdict on what it gives.
 *
 * @param rarityBits how much more evidence than the commonest reading it needs
 * @param habits all that it takes for granted
 * @param blocks how many its longest message has
 * @param coverage how much of the file the verdict is on
 * @param badRows the rows of a table that it does not open, with the reasons
 */
record Reading(
    Sample sample,
    Guess guess,
    Verdict verdict,
    int rarityBits,
    List<Habit<?>> habits,
    long blocks,
    Coverage coverage,
    List<String> badRows) {

  /**
   * Chance gives a block so much evidence too seldom to matter, among the few IVs that are tried.
   */
  private static final int SURE_BLOCK_BITS = 16;

  /** Enough for a block that only has to bear the user out. */
  private static final int LIKELY_BLOCK_BITS = 4;

  /**
   * A garbled block costs a long text little, since the rest of it teaches the model to bear it.
   */
  private static final int GARBLED_BITS = 20;

  enum Coverage {
    EXCERPT,
    /** As much as a run without an output has time for. */
    START,
    ALL
  }

  Recipe recipe() {
    return new Recipe(sample.layout(), sample.notation(), guess.settings().with(verdict.ending()));
  }

  /** What one reading is compared with another by. */
  double score() {
    return verdict.bits() - rarityBits - (verdict.has(Verdict.Doubt.GARBLED) ? GARBLED_BITS : 0);
  }

  /** What it is compared with chance by. */
  double proofBits() {
    return verdict.proofBits() - rarityBits;
  }

  /** What the guess left open, and the evidence has not settled. */
  Guess.Unsettled unsettled() {
    Verdict.Opening opening = verdict.opening();
    boolean isSettled =
        switch (guess.unsettled()) {
          case NOTHING -> true;
          case UNCHECKED_IV ->
              !verdict.content().equals(Verdict.Content.UNKNOWN)
                  || opening.bits() >= LIKELY_BLOCK_BITS;
          case FIRST_BLOCK -> opening.bits() >= SURE_BLOCK_BITS || opening.isFixed();
          case FIRST_BITS -> opening.isFixed();
          case ONLY_BLOCK -> blocks > 1 || opening.isFixed();
          case LOST_BLOCK -> opening.isStart();
        };
    return isSettled ? Guess.Unsettled.NOTHING : guess.unsettled();
  }

  /** What the evidence leaves open. A container's own ending settles that zeros are content. */
  List<Verdict.Doubt> doubts() {
    boolean endsAsUsual =
        guess.settings().keying().hasUsualPadding()
            && verdict.ending().equals(guess.settings().ending());
    return verdict.doubts().stream()
        .filter(doubt -> !endsAsUsual || doubt != Verdict.Doubt.ZEROS_AT_END)
        .toList();
  }

  boolean isFlawless() {
    return doubts().isEmpty() && badRows.isEmpty() && unsettled() == Guess.Unsettled.NOTHING;
  }

  boolean hasSameBytes(Reading other) {
    return verdict.plaintext().hasSameBytes(other.verdict.plaintext());
  }

  Reading audited(Layout layout, Coverage covered, List<String> bad) {
    return new Reading(
        sample.with(layout), guess, verdict, rarityBits, habits, blocks, covered, bad);
  }
}
