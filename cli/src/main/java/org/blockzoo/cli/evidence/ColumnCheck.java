package org.blockzoo.cli.evidence;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Learns from the values of a column what the others should be like. */
public final class ColumnCheck {
  /** A wrong key leaves this much evidence in a value, or in its padding, too seldom to matter. */
  private static final double SURE_BITS = 14;

  /** The same for a value that is to show the form of a whole column. */
  private static final double LEADING_BITS = 26;

  /** Noise of this length is as good as never clean UTF-8. */
  private static final int SURE_BYTES = 24;

  /** Two ASCII letters or digits, read as one character of UTF-16. */
  private static final int FIRST_ASCII_PAIR = 0x3030;

  private static final int LAST_ASCII_PAIR = 0x7a7a;

  private final Blocks blocks;
  private final boolean oneKeystream;
  private final boolean losesZeros;
  private TextForm form = TextForm.UTF_8;
  private boolean isText;
  private boolean isKnown;

  /** Whether a column of UTF-16 has shown the characters that pairs of ASCII bytes pass for. */
  private boolean hasHan;

  private Likeness likeness = new Likeness(new byte[0]);

  /** The more rows have failed, the more may be under another key, and pass for text by chance. */
  private long failures;

  public ColumnCheck(Blocks blocks, boolean oneKeystream, Ending ending) {
    losesZeros = ending.isLossy();
    this.blocks = blocks;
    this.oneKeystream = oneKeystream;
  }

  /** Shows the first values, and whether they were all that was tried. */
  public void begin(List<byte[]> values, boolean allOpened) {
    TextRows text = TextRows.of(values);
    form = text.form();
    isKnown = !values.isEmpty();
    isText =
        !text.clean().isEmpty()
            && (form == TextForm.UTF_8
                ? text.bits() > 0 || (allOpened && text.clean().size() == values.size())
                : text.proofBits(oneKeystream) > (allOpened ? 4 : LEADING_BITS)
                    && !text.haveStrangeStarts(blocks.bytes()));
    failures += (allOpened ? 0 : 1) + values.size() - text.clean().size();
    likeness = new Likeness(TextRows.join(text.clean()));
    text.clean().forEach(this::noteScript);
  }

  public void noteFailure() {
    failures++;
  }

  /** The value as it goes into a file of text, which UTF-16 cannot. */
  public byte[] narrowed(byte[] value) {
    return isText && form.isWide() ? form.decode(whole(value)).getBytes(UTF_8) : value;
  }

  /** What speaks against a value that had so many bytes of padding, or nothing. */
  public Optional<String> objection(byte[] value, int paddingBytes) {
    // Padding speaks for a value only if it shares its block.
    int paddingBits = value.length < blocks.bytes() ? Byte.SIZE * paddingBytes : 0;
    if (!isText && value.length > 0 && ((!isKnown && failures == 0) || leads(value, paddingBits))) {
      // The first values were NULL, or under another key.
      begin(List.of(value), true);
    }
    if (isText
        && !isNarrowAmongWide(value)
        && fits(whole(value), paddingBits, Byte.SIZE * paddingBytes)) {
      likeness.learn(value);
      noteScript(value);
      return Optional.empty();
    }
    if (!isText && (value.length == 0 || value.length > Plausibility.UNJUDGED_BYTES)) {
      return Plausibility.objection(value, blocks);
    }
    return Optional.of(isText ? "its value is not text like the others" : "its value is not text");
  }

  private void noteScript(byte[] value) {
    hasHan =
        hasHan
            || (form.isWide()
                && !couldBeNarrow(value)
                && form.decode(value)
                    .chars()
                    .anyMatch(c -> c >= FIRST_ASCII_PAIR && c <= LAST_ASCII_PAIR));
  }

  /** A program that changed its encoding leaves UTF-8 in a column of UTF-16. */
  private boolean isNarrowAmongWide(byte[] value) {
    return form.isWide()
        && couldBeNarrow(value)
        && (!hasHan
            || TextForm.UTF_8.fit(start(value)).bits()
                > Math.max(0, form.fit(start(whole(value))).bits()) + SURE_BITS);
  }

  /** Several scripts of India have a tab or a line break in every second byte of UTF-16. */
  private static boolean couldBeNarrow(byte[] value) {
    return value.length > 1
        && !TextForm.hasNul(value)
        && TextForm.UTF_8.isClean(value)
        && 3 * TextForm.UTF_8.decode(value).chars().filter(c -> c < ' ').count() < value.length;
  }

  private boolean leads(byte[] value, int paddingBits) {
    TextForm.Fit fit = TextForm.bestFit(start(value));
    return !oneKeystream
        && fit.form() != TextForm.CODE_PAGE
        && fit.garbledAt() < 0
        && fit.bits() > 0
        && fit.bits() + paddingBits >= LEADING_BITS;
  }

  private boolean fits(byte[] value, int blockPaddingBits, int paddingBits) {
    boolean isUtf8 = form == TextForm.UTF_8 && form.isClean(value);
    if (isUtf8 && (failures == 0 || value.length >= SURE_BYTES)) {
      return true;
    }
    // A column whose first values are all ASCII may be in a code page.
    TextForm own = form == TextForm.UTF_8 && !isUtf8 ? TextForm.CODE_PAGE : form;
    if (!own.isClean(value)) {
      return false;
    }
    double neededBits =
        1.5 * Alphabet.log2(Math.max(1.0, (double) failures))
            - (isUtf8 ? paddingBits : blockPaddingBits);
    double likeBits = own == form ? likeness.bits(value) : -1;
    if (neededBits <= -SURE_BITS || (likeBits >= 0 && likeBits >= neededBits)) {
      return true;
    }
    TextForm.Fit fit = own.fit(start(value));
    return fit.bits() >= neededBits + (isUtf8 ? SURE_BITS / 2 : SURE_BITS) && fit.garbledAt() < 0;
  }

  private static byte[] start(byte[] value) {
    return Arrays.copyOf(value, Math.min(value.length, Decryption.START_BYTES));
  }

  /** Zero padding takes half of a last character that is too short to show that it is UTF-16. */
  private byte[] whole(byte[] value) {
    return losesZeros && form.isWide() && value.length % 2 == 1
        ? Arrays.copyOf(value, value.length + 1)
        : value;
  }
}
