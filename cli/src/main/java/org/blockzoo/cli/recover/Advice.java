package org.blockzoo.cli.recover;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.blockzoo.cli.container.Clues;
import org.blockzoo.cli.evidence.Verdict;
import org.blockzoo.cli.option.Option;
import org.blockzoo.cli.recipe.CipherMode;
import org.blockzoo.cli.secret.KeyFormat;

/** Says which bytes rest on which guess, and what would settle them. */
record Advice(Outcome outcome, Clues clues) {
  List<String> forBest() {
    Reading best = outcome.ranking.best();
    List<String> lines = new ArrayList<>();
    if (!best.verdict().isGarbledAtStart()) {
      onIv(best).ifPresent(lines::add);
    }
    best.doubts().forEach(doubt -> lines.add(on(doubt, best)));
    if (!best.badRows().isEmpty()) {
      lines.add(
          "These settings do not open every row. With --rejects FILE, the command sets the others aside:");
      best.badRows().forEach(row -> lines.add("  " + row));
    }
    if (outcome.otherLayout.isPresent()) {
      lines.add(
          "The lines may be rows of one width or one wrapped text, and every line break of the result rests on that. --lines says that they are rows.");
    }
    if (lines.isEmpty()) {
      lines.add(
          outcome.ranking.rivals().stream().allMatch(rival -> rival.guess().equals(best.guess()))
              ? "The last bytes rest on a guess at the padding. The length, given to decrypt with --length, would settle them."
              : "Another reading has nearly as much evidence. Some of the plaintext, given with --expect, may settle it.");
    }
    return lines;
  }

  private Optional<String> onIv(Reading best) {
    int block = best.guess().settings().cipher().blocks().bytes();
    String bytes =
        "The first " + block + " bytes" + (best.sample().isTable() ? " of each value" : "");
    String iv =
        best.recipe()
            .arguments()
            .value(Option.IV)
            .map(word -> "the guess --iv " + word)
            .orElse("the guess that the IV comes from the password too");
    String settle =
        " The IV, given with --iv, would settle them, and so would those bytes, given with --expect.";
    return switch (best.unsettled()) {
      case NOTHING -> Optional.empty();
      case UNCHECKED_IV ->
          Optional.of(
              bytes
                  + " look random, as they would under a wrong IV. If the IV is right and so are they, nothing more can settle them.");
      case FIRST_BLOCK ->
          Optional.of(
              bytes
                  + " rest on "
                  + iv
                  + ", and are too unlike text or a header to confirm it."
                  + settle);
      case FIRST_BITS ->
          Optional.of(
              bytes
                  + " rest on "
                  + iv
                  + ". An IV that differs a little gives other bytes that look as good."
                  + settle);
      case ONLY_BLOCK ->
          Optional.of(
              "All of it is one block, which rests on the guess that the mode is ECB. CBC under a small IV gives other bytes that look as good."
                  + " A longer value from the same program would settle it, and so would --expect.");
      case LOST_BLOCK ->
          Optional.of(
              bytes
                  + " of ciphertext were taken for the IV. If the IV was kept elsewhere, they are content, and the result lacks its first "
                  + block
                  + " bytes. Settle it with --iv prefix, with the IV itself, or with the very start of the plaintext in --expect.");
    };
  }

  private String on(Verdict.Doubt doubt, Reading best) {
    Verdict verdict = best.verdict();
    String ending = verdict.ending().padding().toString();
    return switch (doubt) {
      case LACKS_EXPECTED ->
          "No reading has the text of --expect near its start. Check its spelling and case.";
      case GARBLED -> {
        if (verdict.isGarbledAtStart()
            && best.guess().settings().cipher().blocks().ivSpoilsOnlyTheStart()) {
          yield clues.given().has(Option.IV)
              ? "The first block is garbled. It depends on the IV, which may be wrong: check it, or leave out --iv."
              : "The first block is garbled, so the IV is none of those that were tried. Give it with --iv.";
        }
        yield "The result is garbled"
            + (verdict.garbledAt() < 0 ? " in part" : " at byte " + (verdict.garbledAt() + 1))
            + ". The data may be damaged or cut short, or have a mode or a padding that was not tried.";
      }
      case ZEROS_AT_END ->
          "The zeros at the end may be padding or content, and rest on the guess "
              + ending
              + ". The length, given to decrypt with --length, would settle them.";
      case SPACES_AT_END ->
          "The spaces at the end may be padding or content. "
              + ending
              + " drops them, and NoPadding keeps them.";
      case ODD_END ->
          "No known padding marks the end, so the last bytes may be a filling of the program's own. The length, given to decrypt with --length, would settle them.";
    };
  }

  List<String> forNothingFound() {
    if (outcome.samples.all().isEmpty()) {
      return List.of(outcome.samples.whyNone());
    }
    List<String> lines = new ArrayList<>();
    lines.add(
        "Tried "
            + outcome.attempts
            + " combinations of habits: the secret as a key in each notation, its hashes, the usual"
            + " derivations, and each format that fits. 'blockzoo list --habits' shows them.");
    lines.add("The key or password may be wrong, or the cipher may be one that Blockzoo lacks.");
    if (outcome.samples.all().stream()
        .anyMatch(
            sample -> sample.messages().stream().allMatch(message -> message.length() % 32 == 0))) {
      lines.add("The length would suit " + CipherMode.RIJNDAEL_256 + ".");
    }
    String secret = new String(clues.secretAs(KeyFormat.TEXT).orElse(new byte[0]), UTF_8);
    if (!secret.equals(secret.strip())) {
      lines.add("The secret begins or ends with white space, which counts as part of a password.");
    }
    if (!clues.given().has(Option.IV)) {
      lines.add("If there was an IV, give it with --iv: OFB and CTR show nothing without it.");
    }
    if (!clues.given().has(Option.SALT)) {
      lines.add(
          "Look in the program's source or settings for a salt, as in a call of Rfc2898DeriveBytes or PBEParameterSpec, and give it with --salt.");
    }
    if (!clues.given().has(Option.ITERATIONS)) {
      lines.add("Look there for a count of iterations too, and give it with --iter.");
    }
    lines.add("If the plaintext is very short or looks random, give some of it with --expect.");
    return lines;
  }
}
