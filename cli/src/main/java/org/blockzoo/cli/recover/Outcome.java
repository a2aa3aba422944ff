package org.blockzoo.cli.recover;

import java.io.IOException;
import java.util.Optional;
import org.blockzoo.cli.evidence.Verdict;
import org.blockzoo.cli.recipe.Recipe;
import org.blockzoo.mode.Padding;

/** Decides whether every byte is settled. */
public final class Outcome {
  final Ranking ranking;
  final Samples samples;
  final int attempts;

  /** The same text read as rows, where the best reading is one message, or the other way round. */
  final Optional<Reading> otherLayout;

  private final boolean hasOutput;

  private Outcome(
      Ranking ranking,
      Samples samples,
      int attempts,
      boolean hasOutput,
      Optional<Reading> otherLayout) {
    this.hasOutput = hasOutput;
    this.ranking = ranking;
    this.samples = samples;
    this.attempts = attempts;
    this.otherLayout = otherLayout;
  }

  /**
   * In ECB, CBC and CFB, the lines of a wrapped text can be read one by one too, and rows can be
   * read as one text. Their evidence cannot be compared, so paddings and the look of the file
   * decide.
   */
  static Outcome of(Ranking all, Samples samples, int attempts, Audit audit) throws IOException {
    // One key may open several columns, which are no rivals.
    Optional<Sample> table =
        all.readings().stream().map(Reading::sample).filter(Sample::isTable).findFirst();
    Ranking rows =
        audit.run(
            all.with(
                all.readings().stream()
                    .filter(reading -> table.equals(Optional.of(reading.sample())))));
    Ranking whole =
        all.with(all.readings().stream().filter(reading -> !reading.sample().isTable()));
    boolean rowsArePadded = rows.isProven() && rows.best().verdict().paddedShare() > 0.5;
    boolean areRows = rowsArePadded && rows.best().verdict().ending().padding() != Padding.SPACE;
    whole = areRows ? whole : audit.run(whole);
    Optional<Reading> other = Optional.empty();
    if (!rows.isProven() || !whole.isProven()) {
      areRows = !whole.isProven() && rows.proofBits() > whole.proofBits();
    } else if (!areRows) {
      Verdict message = whole.best().verdict();
      boolean isOneText =
          message.content().isKnownFile()
              || (message.paddedShare() > 0 && !message.ending().isLossy())
              || !rows.best().badRows().isEmpty()
              || (samples.isSurelyWrapped() && !rowsArePadded);
      if (message.has(Verdict.Doubt.GARBLED)) {
        areRows = !isOneText || !samples.isSurelyWrapped();
      } else if (!isOneText) {
        areRows = rowsArePadded || !samples.isLikelyWrapped();
        other = Optional.of((areRows ? whole : rows).best());
      }
    }
    return new Outcome(areRows ? rows : whole, samples, attempts, audit.hasOutput(), other);
  }

  /** Whether the secret at least is right. */
  public boolean isProven() {
    return ranking.isProven();
  }

  /** The recipe whose every byte is settled, if there is one. */
  public Optional<Recipe> winner() {
    boolean isSettled =
        isProven()
            && ranking.best().isFlawless()
            && ranking.rivals().isEmpty()
            && otherLayout.isEmpty()
            && (!hasOutput || ranking.best().coverage() == Reading.Coverage.ALL);
    return isSettled ? Optional.of(ranking.best().recipe()) : Optional.empty();
  }
}
