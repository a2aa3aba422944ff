package org.blockzoo.cli.recover;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.blockzoo.cli.container.Clues;
import org.blockzoo.cli.error.ExitCode;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.evidence.Blocks;
import org.blockzoo.cli.evidence.Decryption;
import org.blockzoo.cli.evidence.Verdict;
import org.blockzoo.cli.layout.BadRows;
import org.blockzoo.cli.layout.Cell;
import org.blockzoo.cli.layout.Columns;
import org.blockzoo.cli.layout.Conversion;
import org.blockzoo.cli.layout.Table;
import org.blockzoo.cli.recipe.CipherMode;
import org.blockzoo.cli.recipe.MessageCipher;
import org.blockzoo.cli.recipe.Recipe;
import org.jspecify.annotations.Nullable;

/** Judges the likeliest readings again, on the whole file, since an excerpt can mislead. */
record Audit(Source file, Clues clues, boolean hasOutput) {
  /** Without an output, a longer file is judged by its start and its end. */
  static final int QUICK_BYTES = 32 << 20;

  /** The same for a table whose rows each need a key derivation. */
  private static final long QUICK_ITERATIONS = 1_000_000;

  private static final int MAX_PASSES = 8;
  private static final int NAMED_ROWS = 10;

  Ranking run(Ranking found) throws IOException {
    Ranking ranking = found;
    for (int pass = 0; pass < MAX_PASSES && ranking.isProven(); pass++) {
      Reading next =
          ranking.contenders().stream()
              .filter(reading -> reading.coverage() == Reading.Coverage.EXCERPT)
              .findFirst()
              .orElse(null);
      if (next == null) {
        break;
      }
      if (next.sample().isTable()) {
        Reading audited = table(next);
        return ranking.with(
            ranking.readings().stream()
                .map(
                    other ->
                        other.equals(next)
                            ? audited
                            : other.audited(
                                audited.sample().layout(), other.coverage(), List.of())));
      }
      if (!hasOutput && file.bytes() > QUICK_BYTES) {
        break;
      }
      List<Reading> again = message(next);
      boolean isSound =
          again.stream().anyMatch(reading -> !reading.verdict().has(Verdict.Doubt.GARBLED));
      ranking =
          ranking.with(
              Stream.concat(
                  again.stream(),
                  ranking.readings().stream().filter(other -> !isAnswered(other, next, isSound))));
    }
    return ranking;
  }

  /** Whether a reading that began like an audited one could only repeat it, or be worse. */
  private static boolean isAnswered(Reading other, Reading audited, boolean isSound) {
    return other.coverage() == Reading.Coverage.EXCERPT
        && other.verdict().plaintext().startChecksum()
            == audited.verdict().plaintext().startChecksum()
        && (isSound || modeOf(other).equals(modeOf(audited)));
  }

  private static List<Object> modeOf(Reading reading) {
    CipherMode cipher = reading.guess().settings().cipher();
    return List.of(cipher.bare().mode().name(), cipher.hasShortCounter());
  }

  private List<Reading> message(Reading reading) throws IOException {
    try (InputStream in = file.open()) {
      InputStream padded =
          new MessageCipher(reading.guess().settings(), clues.secret())
              .padded(reading.sample().notation().decode(in));
      return new Judge(clues)
          .read(
              reading.sample(), reading.guess(), Decryption.examine(padded), Reading.Coverage.ALL);
    }
  }

  /** Runs the very recipe that would be printed. */
  private Reading table(Reading reading) throws IOException {
    Recipe recipe = reading.recipe();
    Table sampled = (Table) recipe.layout();
    Conversion trial = recipe.cellDecrypter(clues.secret(), true);
    trial.preview(
        sampled
            .refined(file.tableStart(), cell -> sampled instanceof Columns)
            .firstCells(file.tableStart()));
    Table table = sampled.refined(file.tableStart(), trial::opens);
    List<String> bad = new ArrayList<>();
    Watch watch = new Watch(recipe.cellDecrypter(clues.secret(), true), reading);
    try (InputStream in = file.open()) {
      table
          .convert(in, watch, new BadRows(line -> add(bad, line)))
          .writeTo(OutputStream.nullOutputStream());
    } catch (Failure e) {
      if (e.exitCode() == ExitCode.IO_ERROR) {
        throw e;
      }
      bad.add(e.getMessage());
    }
    if (watch.mayBeFilled) {
      bad.add("some values end in spaces, which may be padding");
    }
    return reading.audited(
        table, watch.hasSkipped ? Reading.Coverage.START : Reading.Coverage.ALL, bad);
  }

  private static void add(List<String> bad, String line) {
    if (bad.size() < NAMED_ROWS) {
      bad.add(line);
    }
  }

  /** Looks for padding that the sample did not show, and keeps a run without an output short. */
  private final class Watch implements Conversion {
    private final Conversion decrypter;
    private final Blocks blocks;
    private final boolean sawNoPadding;
    private final long lastIteration = clues.secret().iterations() + QUICK_ITERATIONS;
    private long bytes;
    boolean mayBeFilled;
    boolean hasSkipped;

    Watch(Conversion decrypter, Reading reading) {
      this.decrypter = decrypter;
      blocks = reading.guess().settings().cipher().blocks();
      sawNoPadding = blocks.areWhole() && reading.verdict().paddedShare() == 0;
    }

    @Override
    public boolean givesCiphertext() {
      return false;
    }

    @Override
    public void preview(List<Cell> first) {
      decrypter.preview(first);
    }

    @Override
    public byte @Nullable [] cell(Cell cell) throws Failure {
      bytes += cell.value().length;
      hasSkipped =
          !hasOutput && (bytes > QUICK_BYTES || clues.secret().iterations() > lastIteration);
      byte[] value = hasSkipped ? null : decrypter.cell(cell);
      mayBeFilled |=
          sawNoPadding
              && value != null
              && value.length > 0
              && value[value.length - 1] == ' '
              && value.length % blocks.bytes() == 0;
      return value;
    }
  }
}
