package org.blockzoo.cli.recover;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.blockzoo.cli.container.Clues;
import org.blockzoo.cli.container.Container;
import org.blockzoo.cli.container.Containers;
import org.blockzoo.cli.container.Lead;

/** Follows the leads from the common to the rare, and judges the guesses that look promising. */
public final class Search {
  private static final int MAX_FINALISTS = 96;

  /**
   * If a table's first value shows nothing, it may be damaged, so the common leads get two more.
   */
  private static final int PROBED_ROWS = 3;

  static final int COMMON_LEAD_BITS = 2;

  private final Clues clues;
  private final Samples samples;
  private final List<Reading> readings = new ArrayList<>();
  private int attempts;

  /** The attempts, each counted by how common it is. Chance has so many tries. */
  private double chances;

  private Search(Clues clues, Samples samples) {
    this.clues = clues;
    this.samples = samples;
  }

  /** With an output, the winner is judged on every byte, however long the file. */
  public static Outcome run(Source file, Clues clues, boolean hasOutput) throws IOException {
    Search search = new Search(clues, new Samples(file));
    for (int row = 0; row < PROBED_ROWS && !search.ranking().isProven(); row++) {
      for (List<Sieve> equallyRare : search.sieves(row).values()) {
        search.follow(equallyRare);
        if (search.ranking().needsNoOtherKey()) {
          break;
        }
      }
    }
    return Outcome.of(
        search.ranking(), search.samples, search.attempts, new Audit(file, clues, hasOutput));
  }

  private Ranking ranking() {
    return new Ranking(readings, chances);
  }

  /** One for each lead, by its rarity. */
  private Map<Integer, List<Sieve>> sieves(int row) {
    Map<Integer, List<Sieve>> byRarity = new TreeMap<>();
    for (Sample sample : samples.all()) {
      int maxBits =
          Math.min(samples.maxLeadBits(sample), row == 0 ? Integer.MAX_VALUE : COMMON_LEAD_BITS);
      if (row >= sample.messages().size()) {
        continue;
      }
      Excerpt message = sample.messages().get(row);
      for (Container container : Containers.claiming(message.start())) {
        for (Lead lead : container.leads(message.start(), clues)) {
          if (lead.rarityBits() <= maxBits) {
            byRarity
                .computeIfAbsent(lead.rarityBits(), bits -> new ArrayList<>())
                .add(new Sieve(sample, message, lead, clues));
          }
        }
      }
    }
    return byRarity;
  }

  private void follow(List<Sieve> sieves) {
    sieves.parallelStream().forEach(Sieve::run);
    for (Sieve sieve : sieves) {
      attempts += sieve.attempts;
      chances += sieve.chances;
    }
    Judge judge = new Judge(clues);
    sieves.stream()
        .flatMap(sieve -> sieve.finalists.stream())
        .sorted(Comparator.comparingDouble(finalist -> -finalist.bits()))
        .limit(MAX_FINALISTS)
        .flatMap(finalist -> judge.read(finalist.sample(), finalist.guess()).stream())
        .filter(reading -> reading.proofBits() > 0)
        .forEach(readings::add);
    sieves.clear();
  }
}
