package org.blockzoo.cli.recover;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.blockzoo.cli.container.Clues;
import org.blockzoo.cli.error.ExitCode;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.evidence.Verdict;
import org.blockzoo.cli.layout.BadRows;
import org.blockzoo.cli.layout.Columns;
import org.blockzoo.cli.option.Option;
import org.blockzoo.cli.recipe.Recipe;
import org.blockzoo.cli.secret.SecretOptions;
import org.blockzoo.mode.Transformation;

/** Puts an outcome into words. They hold no secret, and plaintext only as a preview on request. */
public record Report(
    Outcome outcome,
    Source file,
    Clues clues,
    SecretOptions secret,
    String fileName,
    boolean preview) {
  private static final int MAX_LISTED = 4;

  /** Chance itself comes about so near to the proof, so a weaker reading says nothing. */
  private static final int CHANCE_BITS = 21;

  /** Settings that give the same bytes are named unless they are much rarer. */
  private static final double ALIKE_BITS = 5.5;

  /** Readings that give other bytes are listed unless they are far behind. */
  private static final int LISTED_BITS = 30;

  public List<String> lines() throws IOException {
    Ranking ranking = outcome.ranking;
    Advice advice = new Advice(outcome, clues);
    List<String> lines = new ArrayList<>();
    if (outcome.winner().isPresent()) {
      lines.addAll(List.of("This command opens the data:", "", "  " + command(ranking.best()), ""));
      lines.addAll(details(ranking.best()));
    } else if (outcome.isProven()) {
      lines.add("The secret fits, but not every byte is settled. This is the likeliest reading:");
      list(ranking.best(), lines);
      lines.add("");
      lines.addAll(advice.forBest());
      lines.addAll(caveats(ranking.best()));
      lines.add(
          "To accept this reading, run its command."
              + (preview ? "" : " --preview shows how it begins."));
      Stream<Reading> near =
          ranking.readings().stream()
              .filter(
                  other ->
                      other.proofBits() >= ranking.neededBits()
                          && other.score() > ranking.best().score() - LISTED_BITS);
      List<Reading> others =
          different(
              Stream.of(Stream.of(ranking.best()), outcome.otherLayout.stream(), near)
                  .flatMap(some -> some));
      if (others.size() > 1) {
        lines.addAll(List.of("", "These give other bytes:"));
      }
      for (Reading other : others.subList(1, others.size())) {
        list(other, lines);
      }
    } else {
      List<Reading> nearest =
          different(
              ranking.readings().stream()
                  .filter(reading -> reading.proofBits() > ranking.neededBits() - CHANCE_BITS));
      for (Reading reading : nearest) {
        lines.addAll(
            lines.isEmpty()
                ? List.of("No reading is clearly better than chance. These are the nearest:")
                : List.of());
        list(reading, lines);
      }
      lines.addAll(nearest.isEmpty() ? List.of() : List.of(""));
      lines.addAll(advice.forNothingFound());
    }
    return lines;
  }

  /**
   * Whether {@code decrypt} would take this content for noise, which other evidence has shown it
   * not to be.
   */
  public boolean needsUnchecked(Recipe recipe) throws IOException {
    try (InputStream in = file.open()) {
      recipe.decrypt(in, clues.secret(), true, new BadRows(line -> {}));
      return false;
    } catch (Failure e) {
      return e.exitCode() == ExitCode.WRONG_SECRET;
    }
  }

  private static List<Reading> different(Stream<Reading> readings) {
    List<Reading> listed = new ArrayList<>();
    readings.forEach(
        reading -> {
          if (listed.size() < MAX_LISTED && listed.stream().noneMatch(reading::hasSameBytes)) {
            listed.add(reading);
          }
        });
    return listed;
  }

  private void list(Reading reading, List<String> lines) throws IOException {
    lines.addAll(List.of("", "  " + command(reading), "    " + evidence(reading)));
    if (preview) {
      lines.add("    begins: " + reading.verdict().plaintext().preview());
    }
  }

  private List<String> details(Reading best) {
    List<String> lines = new ArrayList<>();
    lines.add("JCA transformation: " + best.recipe().settings().transformation());
    lines.addAll(caveats(best));
    lines.add("Content: " + evidence(best));
    if (preview) {
      lines.add("Begins: " + best.verdict().plaintext().preview());
    }
    lines.add("Habits:");
    best.habits().stream()
        .filter(habit -> !habit.description().isEmpty())
        .forEach(habit -> lines.add("  " + habit.description() + " (" + habit.programs() + ")"));
    return lines;
  }

  /** What holds even for a winner, if its command is to serve other data. */
  private List<String> caveats(Reading best) {
    List<String> lines = new ArrayList<>();
    List<Transformation> alike =
        outcome.ranking.contenders().stream()
            .filter(other -> other.hasSameBytes(best) && other.score() > best.score() - ALIKE_BITS)
            .map(other -> other.recipe().settings().transformation())
            .toList();
    String choices =
        Stream.<Function<Transformation, Object>>of(Transformation::mode, Transformation::padding)
            .map(part -> alike.stream().map(part).map(String::valueOf).distinct().toList())
            .filter(names -> names.size() > 1)
            .map(
                names ->
                    names.get(0) + " from " + String.join(" or ", names.subList(1, names.size())))
            .collect(joining(", nor "));
    if (!choices.isEmpty()) {
      lines.add(
          "This data cannot tell "
              + choices
              + ". They give the same bytes here, but may not on other data.");
    }
    for (Option option : clues.given().options()) {
      if (!best.recipe().arguments().has(option) && !option.equals(Option.ITERATIONS)) {
        lines.add("This reading has no use for " + option + ".");
      }
    }
    List<String> opened = best.recipe().arguments().values(Columns.OPTION);
    outcome.samples.all().stream()
        .flatMap(sample -> sample.layout().arguments().values(Columns.OPTION).stream())
        .filter(column -> !opened.isEmpty() && !opened.contains(column))
        .forEach(
            column ->
                lines.add(
                    "These settings do not open the column "
                        + column
                        + ", which stays as it is. It may hold hashes, or have settings of its own."));
    if (best.coverage() != Reading.Coverage.ALL) {
      lines.add("Only part of this long input was judged. With -o, all of it is.");
    }
    return lines;
  }

  private String evidence(Reading reading) {
    Verdict verdict = reading.verdict();
    String flaw =
        verdict.has(Verdict.Doubt.LACKS_EXPECTED)
            ? " without the expected text"
            : verdict.isGarbledAtStart()
                ? " with a garbled start"
                : verdict.has(Verdict.Doubt.GARBLED) ? " that is garbled in part" : "";
    return verdict.content().name()
        + flaw
        + ", on "
        + Math.round(verdict.proofBits())
        + " bits of evidence where "
        + (outcome.ranking.neededBits() + reading.rarityBits())
        + " are needed";
  }

  /** Text goes to standard output, and anything else to a file beside the input. */
  private String command(Reading reading) throws IOException {
    String name = fileName.length() > 1 && fileName.startsWith("-") ? "./" + fileName : fileName;
    Verdict verdict = reading.verdict();
    Recipe recipe = reading.recipe();
    List<String> words = new ArrayList<>(List.of("blockzoo", "decrypt"));
    words.addAll(recipe.arguments().words());
    words.addAll(secret.asArguments(recipe.settings().keying().secretFormat()));
    if (reading.proofBits() >= outcome.ranking.neededBits()
        && !verdict.has(Verdict.Doubt.GARBLED)
        && needsUnchecked(recipe)) {
      words.add("--unchecked");
    }
    String suffix = verdict.content().suffix();
    words.addAll(List.of("-o", suffix.isEmpty() || name.equals("-") ? "-" : name + suffix, name));
    return words.stream().map(ShellWord::quote).collect(joining(" "));
  }
}
