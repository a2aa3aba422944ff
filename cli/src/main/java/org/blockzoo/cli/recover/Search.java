package org.blockzoo.cli.recover;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeMap;
import org.blockzoo.cli.container.Clues;
import org.blockzoo.cli.container.Container;
import org.blockzoo.cli.container.Containers;
import org.blockzoo.cli.container.Guess;
import org.blockzoo.cli.container.Lead;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.evidence.Glance;
import org.blockzoo.cli.recipe.MessageCipher;

/**
 * Follows the leads from the common to the rare, glances at every guess, and judges the promising
 * ones.
 */
public final class Search {
  /** A header, and some blocks behind it. */
  private static final int GLANCE_START_BYTES = 96;

  /** The last block, and the one that the gap spoils. */
  private static final int GLANCE_END_BYTES = 32;

  private static final int MAX_FINALISTS = 96;

  /** Rarer combinations of habits are too many, and nobody has been seen to use them. */
  private static final int MAX_RARITY_BITS = 24;

  /**
   * If a table's first value shows nothing, it may be damaged, so the common leads get two more.
   */
  private static final int PROBED_ROWS = 3;

  private static final int COMMON_LEAD_BITS = 4;

  private record Finalist(Sample sample, Guess guess, double bits) {}

  private final Clues clues;
  private final Judge judge;
  private final List<Reading> readings = new ArrayList<>();
  private final PriorityQueue<Finalist> finalists =
      new PriorityQueue<>(Comparator.comparingDouble(Finalist::bits));
  private int attempts;

  /** The attempts, each counted by how common it is. Chance has so many tries. */
  private double chances;

  private Search(Clues clues) {
    this.clues = clues;
    judge = new Judge(clues);
  }

  /** With an output, the winner is judged on every byte, however long the file. */
  public static Outcome run(Source file, Clues clues, boolean hasOutput) throws IOException {
    Samples samples = new Samples(file);
    Search search = new Search(clues);
    for (int row = 0; row < PROBED_ROWS && !search.ranking().isProven(); row++) {
      search.follow(samples.all(), row);
    }
    return Outcome.of(
        search.ranking(), samples, search.attempts, new Audit(file, clues, hasOutput));
  }

  private Ranking ranking() {
    return new Ranking(readings, chances);
  }

  private void follow(List<Sample> samples, int row) {
    Map<Integer, List<Runnable>> byRarity = new TreeMap<>();
    for (Sample sample : samples) {
      if (row >= sample.messages().size()) {
        continue;
      }
      Excerpt message = sample.messages().get(row);
      Excerpt glanced = message.shortened(GLANCE_START_BYTES, GLANCE_END_BYTES);
      for (Container container : Containers.claiming(message.start())) {
        for (Lead lead : container.leads(message.start(), clues)) {
          if (row == 0 || lead.rarityBits() <= COMMON_LEAD_BITS) {
            byRarity
                .computeIfAbsent(lead.rarityBits(), bits -> new ArrayList<>())
                .add(() -> lead.guesses().forEach(guess -> glance(sample, glanced, guess)));
          }
        }
      }
    }
    for (List<Runnable> leads : byRarity.values()) {
      leads.forEach(Runnable::run);
      for (Finalist finalist : finalists) {
        judge.read(finalist.sample, finalist.guess).stream()
            .filter(reading -> reading.proofBits() > 0)
            .forEach(readings::add);
      }
      finalists.clear();
      if (ranking().needsNoOtherKey()) {
        return;
      }
    }
  }

  private void glance(Sample sample, Excerpt message, Guess guess) {
    if (guess.rarityBits() > MAX_RARITY_BITS) {
      return;
    }
    byte[] plain;
    try {
      plain = message.padded(new MessageCipher(guess.settings(), clues.secret()));
    } catch (Failure misfit) {
      return; // The guess does not suit the data's length or its header.
    }
    attempts++;
    chances += Math.scalb(1.0, -guess.rarityBits());
    double bits = Glance.bits(plain, clues.expectation());
    if (plain.length > 0
        && Glance.isPromising(bits, plain.length)
        && isChanged(message.start(), plain)) {
      finalists.add(new Finalist(sample, guess, bits - guess.rarityBits()));
      if (finalists.size() > MAX_FINALISTS) {
        finalists.remove();
      }
    }
  }

  /**
   * Under one key in 256, OFB8 with an IV of zeros leaves a file that was never encrypted as it is.
   */
  private static boolean isChanged(byte[] message, byte[] plain) {
    int length = Math.min(plain.length, Long.BYTES);
    return length < Integer.BYTES
        || !new String(message, 0, Math.min(message.length, 32), ISO_8859_1)
            .contains(new String(plain, 0, length, ISO_8859_1));
  }
}
