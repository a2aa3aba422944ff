package org.blockzoo.cli.recover;

import java.io.IOException;
import java.io.InputStream;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.blockzoo.cli.encoding.Encoding;
import org.blockzoo.cli.encoding.Transfer;
import org.blockzoo.cli.error.Messages;
import org.blockzoo.cli.evidence.Verdict;
import org.blockzoo.cli.evidence.Verdict.Doubt;
import org.blockzoo.cli.foreign.CipherFormat;
import org.blockzoo.cli.foreign.ForeignFormat;
import org.blockzoo.cli.foreign.KnownLength;
import org.blockzoo.cli.foreign.LineFormat;
import org.blockzoo.cli.foreign.TextFormat;
import org.blockzoo.mode.Transformation;
import org.blockzoo.password.JdkAes;

/** One way to read the file, and the verdict on what it gives. */
public final class Reading {
  /**
   * A garbled block costs a long text little, since the rest of it teaches the model to bear it.
   */
  private static final int GARBLED_START_BITS = 20;

  final Sample sample;
  final Attempt attempt;
  final Verdict verdict;

  /** The plaintext's length with its padding, if it is one message and that is known. */
  final OptionalLong paddedBytes;

  Reading(Sample sample, Attempt attempt, Verdict verdict, OptionalLong paddedBytes) {
    this.sample = sample;
    this.attempt = attempt;
    this.verdict = verdict;
    this.paddedBytes = paddedBytes;
  }

  /** Does what the command with these {@link #options} does. */
  public Transfer decrypt(InputStream file, Messages messages) throws IOException {
    CipherFormat unpadded = attempt.format();
    CipherFormat cipher =
        new CipherFormat(
            transformation(), unpadded.keying(), unpadded.schedule(), unpadded.shortCounter());
    ForeignFormat format = cipher;
    if (sample.encoding().isPresent()) {
      Encoding encoding = sample.encoding().get().value();
      format =
          sample.isRows()
              ? new LineFormat(cipher, encoding, messages)
              : new TextFormat(cipher, encoding);
    }
    Transfer plaintext = format.decrypt(file);
    return length().isEmpty()
        ? plaintext
        : KnownLength.cut(plaintext, length().getAsLong(), cipher.algorithm().blockBytes());
  }

  /** What one reading is compared with another by. */
  double score() {
    return verdict.bits()
        - attempt.rarityBits()
        - (has(Doubt.GARBLED_START) ? GARBLED_START_BITS : 0);
  }

  boolean has(Doubt doubt) {
    return verdict.doubts().contains(doubt);
  }

  boolean isAes() {
    return attempt.format().algorithm().equals(JdkAes.ALGORITHM);
  }

  Transformation transformation() {
    try {
      return attempt.format().transformation().withPadding(verdict.ending().padding().toString());
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("Every habitual mode takes a padding", e);
    }
  }

  /** The length to cut the plaintext to, where no padding can say where it ends. */
  OptionalLong length() {
    int cutBytes = verdict.ending().cutBytes();
    return cutBytes > 0 && paddedBytes.isPresent()
        ? OptionalLong.of(paddedBytes.getAsLong() - cutBytes)
        : OptionalLong.empty();
  }

  /** The options of {@code decrypt}, apart from its files. */
  List<String> options() {
    List<String> options = new ArrayList<>(attempt.options().apply(transformation()));
    if (attempt.mode().shortCounter()) {
      options.add("--short-counter");
    }
    length().ifPresent(bytes -> options.addAll(List.of("--length", String.valueOf(bytes))));
    sample
        .encoding()
        .ifPresent(text -> options.add(text.value() == Encoding.HEX ? "--hex" : "--base64"));
    if (sample.isRows()) {
      options.add(Habits.LINES.value());
    }
    return options;
  }

  List<Habit<?>> habits() {
    List<Habit<?>> habits = new ArrayList<>();
    sample.encoding().ifPresent(habits::add);
    if (sample.isRows()) {
      habits.add(Habits.LINES);
    }
    habits.addAll(attempt.habits());
    Habits.PADDINGS.stream()
        .filter(padding -> padding.value() == verdict.ending().padding())
        .forEach(habits::add);
    return habits;
  }
}
