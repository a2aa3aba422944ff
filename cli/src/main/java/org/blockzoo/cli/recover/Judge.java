package org.blockzoo.cli.recover;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.blockzoo.cli.container.Clues;
import org.blockzoo.cli.container.Guess;
import org.blockzoo.cli.container.Habit;
import org.blockzoo.cli.container.Habits;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.evidence.Blocks;
import org.blockzoo.cli.evidence.Decryption;
import org.blockzoo.cli.evidence.Ending;
import org.blockzoo.cli.evidence.MessageJudge;
import org.blockzoo.cli.evidence.RowsJudge;
import org.blockzoo.cli.evidence.Verdict;
import org.blockzoo.cli.recipe.CipherMode;
import org.blockzoo.cli.recipe.Headers;
import org.blockzoo.cli.recipe.Keying;
import org.blockzoo.cli.recipe.MessageCipher;
import org.blockzoo.cli.recipe.Settings;
import org.blockzoo.mode.Padding;

/** Turns a guess into readings, one for each way in which its messages could end. */
record Judge(Clues clues) {
  /** Well past the place where most modes part. The audit sees to the others. */
  private static final int EXCERPT_BYTES = 16384;

  /** Some programs pad even where the mode has no need of it. */
  private static final int NEEDLESS_PADDING_BITS = 4;

  /** For another ending than a container's own or PKCS #5. */
  private static final int ODD_ENDING_BITS = 10;

  List<Reading> read(Sample sample, Guess guess) {
    MessageCipher cipher = new MessageCipher(guess.settings(), clues.secret());
    if (!sample.isTable()) {
      try {
        Excerpt whole = sample.messages().get(0);
        Excerpt excerpt =
            guess.settings().checksItself()
                ? whole
                : whole.shortened(EXCERPT_BYTES, Excerpt.END_BYTES);
        return read(
            sample,
            guess,
            excerpt.examine(cipher),
            excerpt.isWhole() ? Reading.Coverage.ALL : Reading.Coverage.EXCERPT);
      } catch (Failure e) {
        return List.of();
      }
    }
    List<byte[]> rows = new ArrayList<>();
    Set<ByteBuffer> ivs = new HashSet<>();
    int headerBytes = 0;
    long checkedBytes = 0;
    for (Excerpt row : sample.messages()) {
      try {
        byte[] plain = row.padded(cipher);
        Keying.Opened opened = cipher.open(row.start());
        rows.add(plain);

        ivs.add(ByteBuffer.wrap(Headers.join(opened.key(), opened.iv())));
        headerBytes = opened.headerBytes();
        checkedBytes =
            Math.max(
                checkedBytes, row.length() - headerBytes - opened.trailerBytes() - plain.length);
      } catch (Failure damaged) {
        // The audit will name it.
      }
    }
    if (4 * rows.size() < sample.messages().size()
        || (rows.size() == 1 && sample.messages().size() > 2)) {
      return List.of();
    }
    Blocks blocks = guess.settings().cipher().blocks();
    RowsJudge judge =
        new RowsJudge(
            rows, blocks, ivs.size() < rows.size() && !blocks.areWhole(), clues.expectation());
    return readings(
        sample,
        marked(guess, sample, headerBytes),
        checked(judge::judge, guess, checkedBytes),
        rows.stream().mapToInt(row -> row.length).max().orElse(0),
        Reading.Coverage.EXCERPT);
  }

  List<Reading> read(Sample sample, Guess guess, Decryption message, Reading.Coverage coverage)
      throws Failure {
    Keying.Opened opened =
        new MessageCipher(guess.settings(), clues.secret()).open(sample.messages().get(0).start());
    int headerBytes = opened.headerBytes();
    MessageJudge judge =
        new MessageJudge(
            message, guess.settings().cipher().blocks(), headerBytes, clues.expectation());
    long checkedBytes =
        sample.messages().get(0).length() - headerBytes - opened.trailerBytes() - message.length();
    return readings(
        sample,
        marked(guess, sample, headerBytes),
        checked(judge::judge, guess, checkedBytes),
        message.length(),
        coverage);
  }

  /** A field of its own shows that a block is the IV. */
  private static Guess marked(Guess guess, Sample sample, int headerBytes) {
    return guess.unsettled() == Guess.Unsettled.LOST_BLOCK && headerBytes == sample.headerBytes()
        ? new Guess(guess.settings(), guess.rarityBits(), Guess.Unsettled.NOTHING, guess.habits())
        : guess;
  }

  /** A tag or an envelope is evidence, and leaves no doubt about the end. */
  private static Function<List<Ending>, List<Verdict>> checked(
      Function<List<Ending>, List<Verdict>> judge, Guess guess, long checkedBytes) {
    Settings settings = guess.settings();
    return !settings.checksItself()
        ? judge
        : endings ->
            judge.apply(List.of(settings.ending())).stream()
                .map(
                    verdict ->
                        verdict.checked(
                            Byte.SIZE * checkedBytes, settings.cipher().isAuthenticated()))
                .toList();
  }

  private static List<Reading> readings(
      Sample sample,
      Guess guess,
      Function<List<Ending>, List<Verdict>> judge,
      long longestBytes,
      Reading.Coverage coverage) {
    CipherMode cipher = guess.settings().cipher();
    int blockBytes = cipher.blocks().bytes();
    Map<Ending, Habit<Habits.Filling>> endings = new LinkedHashMap<>();
    for (Habit<Habits.Filling> habit : Habits.PADDINGS) {
      if (cipher.allows(habit.value().padding())) {
        endings.putIfAbsent(
            new Ending(habit.value().padding(), Math.max(blockBytes, habit.value().minUnitBytes())),
            habit);
      }
    }
    List<Reading> readings = new ArrayList<>();
    for (Verdict verdict : judge.apply(List.copyOf(endings.keySet()))) {
      Habit<Habits.Filling> padding = Objects.requireNonNull(endings.get(verdict.ending()));
      List<Habit<?>> habits =
          Stream.of(
                  sample.habits(),
                  guess.habits(),
                  guess.settings().checksItself()
                      ? List.<Habit<?>>of()
                      : List.<Habit<?>>of(padding))
              .flatMap(List::stream)
              .toList();
      int rarityBits =
          sample.rarityBits() + guess.rarityBits() + rarityBits(padding, guess.settings());
      readings.add(
          new Reading(
              sample,
              guess,
              verdict,
              rarityBits,
              habits,
              Math.floorDiv(longestBytes - 1, blockBytes) + 1,
              coverage,
              List.of()));
    }
    return readings;
  }

  private static int rarityBits(Habit<Habits.Filling> habit, Settings usual) {
    Padding padding = habit.value().padding();
    if (padding == usual.ending().padding() && habit.value().minUnitBytes() == 0) {
      return 0;
    }
    return habit.rarityBits()
        + (usual.cipher().blocks().areWhole() ? 0 : NEEDLESS_PADDING_BITS)
        + (usual.keying().hasUsualPadding() && padding != Padding.PKCS5 ? ODD_ENDING_BITS : 0);
  }
}
