package org.blockzoo.cli.evidence;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** Learns from the first values of a column what the others should be like. */
public final class ColumnCheck {
  /** A wrong key leaves this much evidence in a value, or in its padding, too seldom to matter. */
  private static final double SURE_BITS = 14;

  private final Blocks blocks;
  private final TextForm form;
  private final boolean isText;
  private final ToDoubleFunction<byte[]> likeness;

  public ColumnCheck(List<byte[]> firstValues, Blocks blocks, boolean oneKeystream) {
    this.blocks = blocks;
    TextRows text = TextRows.of(firstValues);
    form = text.form();
    isText =
        !text.clean().isEmpty()
            && (form == TextForm.UTF_8
                ? text.bits() > 0 || text.clean().size() == firstValues.size()
                : text.proofBits(oneKeystream) > 4 && !text.haveStrangeStarts(blocks.bytes()));
    likeness = ByteStatistics.likenessTo(TextRows.join(text.clean()));
  }

  public boolean isText() {
    return isText;
  }

  /** Whether it is text of a kind that noise does not resemble. */
  public boolean isUnicode() {
    return isText && form != TextForm.CODE_PAGE;
  }

  /** The value as it goes into a file of text, which UTF-16 cannot. */
  public byte[] narrowed(byte[] value) {
    return isText && form.isWide() ? form.decode(whole(value)).getBytes(UTF_8) : value;
  }

  /** What speaks against a value that had so many bytes of padding, or nothing. */
  public Optional<String> objection(byte[] value, int paddingBytes) {
    if (!isText) {
      boolean isJudged = value.length > Plausibility.UNJUDGED_BYTES;
      return value.length == 0 || (isJudged && TextForm.UTF_8.isClean(value))
          ? Optional.empty()
          : isJudged ? Plausibility.objection(value, blocks) : Optional.of("its value is not text");
    }
    return fits(whole(value), value.length < blocks.bytes() ? Byte.SIZE * paddingBytes : 0)
        ? Optional.empty()
        : Optional.of("its value is not text, as the others are");
  }

  /** Padding speaks for a value only if it shares its block. */
  private boolean fits(byte[] value, int paddingBits) {
    if (form == TextForm.UTF_8 && form.isClean(value)) {
      return true;
    }
    // A column whose first values are all ASCII may be in a code page.
    TextForm other = form == TextForm.UTF_8 ? TextForm.CODE_PAGE : form;
    if (!other.isClean(value)) {
      return false;
    }
    if (paddingBits >= SURE_BITS || (other == form && likeness.applyAsDouble(value) >= 0)) {
      return true;
    }
    TextForm.Fit fit =
        other.fit(Arrays.copyOf(value, Math.min(value.length, Decryption.START_BYTES)));
    return fit.bits() + paddingBits >= SURE_BITS && fit.garbledAt() < 0;
  }

  /** Zero padding takes half of a last character that is too short to show that it is UTF-16. */
  private byte[] whole(byte[] value) {
    return form.isWide() && value.length % 2 == 1 ? Arrays.copyOf(value, value.length + 1) : value;
  }
}
