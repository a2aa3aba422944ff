package org.blockzoo.cli.evidence;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.regex.Pattern;
import org.blockzoo.cli.evidence.Verdict.Content;

/** The ways in which text becomes bytes, and how well some bytes fit each. */
enum TextForm {
  UTF_8("UTF-8 text", StandardCharsets.UTF_8),
  CODE_PAGE("text in an 8-bit code page", ISO_8859_1),
  UTF_16LE("UTF-16 text", StandardCharsets.UTF_16LE),
  UTF_16BE("UTF-16 text", StandardCharsets.UTF_16BE);

  static final int BYTE_ORDER_MARK = 0xfeff;
  private static final double BYTE_ORDER_MARK_BITS = 10;

  /** Any end but a line break, or a single letter, digit or closing mark. */
  private static final Pattern MAY_BE_FILLED =
      Pattern.compile("([^\\p{L}\\p{N}\\r\\n.!?\"')\\]}>;]|([^\\n])\\2)\\z");

  private static final Pattern IS_FILLED = Pattern.compile("([{*#~^]|([^\\n])\\2\\2)\\z");

  /**
   * @param garbledAt -1 if it is not garbled
   * @param isMostlyText whether it is text with some damage rather than binary data with some text
   */
  record Fit(
      TextForm form,
      double bits,
      double bitsIn8,
      double bitsIn16,
      int garbledAt,
      boolean isMostlyText,
      boolean hasNul) {
    double openingBits(int blockBytes) {
      return blockBytes > Long.BYTES ? bitsIn16 : bitsIn8;
    }
  }

  private final String description;

  @SuppressWarnings("ImmutableEnumChecker") // A Charset is immutable.
  private final Charset charset;

  TextForm(String description, Charset charset) {
    this.description = description;
    this.charset = charset;
  }

  static Fit bestFit(byte[] bytes) {
    return bestFit(bytes, 0);
  }

  /** The gap is where the middle of a long text was left out, or 0. */
  static Fit bestFit(byte[] bytes, int gapAt) {
    Fit best = UTF_8.fit(bytes, gapAt, new BitSet());
    // Nothing fits clean UTF-8 better, unless it is UTF-16.
    if (best.garbledAt >= 0 || best.hasNul || best.bits < bytes.length) {
      for (TextForm form : new TextForm[] {CODE_PAGE, UTF_16LE, UTF_16BE}) {
        Fit fit = form.fit(bytes, gapAt, new BitSet());
        best = fit.bits > best.bits ? fit : best;
      }
    }
    return best;
  }

  static boolean isWideText(byte[] bytes) {
    Fit fit = bestFit(Arrays.copyOf(bytes, Math.min(bytes.length, Decryption.START_BYTES)));
    return fit.form.isWide() && fit.bits > 0 && fit.garbledAt < 0;
  }

  static boolean hasNul(byte[] bytes) {
    return new String(bytes, ISO_8859_1).indexOf(0) >= 0;
  }

  Content content() {
    return new Content(description, "");
  }

  boolean isWide() {
    return this == UTF_16LE || this == UTF_16BE;
  }

  String decode(byte[] bytes) {
    return new String(bytes, charset);
  }

  boolean isAscii(byte[] bytes) {
    return decode(bytes).chars().allMatch(c -> c <= Byte.MAX_VALUE);
  }

  boolean isClean(byte[] bytes) {
    return flawsIn(bytes).endsCleanly();
  }

  /** The position of the first flaw, or -1. The last character may be incomplete. */
  long flawIn(byte[] bytes) {
    return flawsIn(bytes).first();
  }

  /**
   * Whether the text ends as if a program had filled it up with some character. Where the mode has
   * no need of that, only a filling that is hard to mistake counts.
   */
  boolean endsOddly(byte[] bytes, boolean needsPadding) {
    String end = decode(Arrays.copyOfRange(bytes, Math.max(0, bytes.length - 8), bytes.length));
    return (needsPadding ? MAY_BE_FILLED : IS_FILLED).matcher(end).find();
  }

  Fit fit(byte[] bytes) {
    return fit(bytes, 0, new BitSet());
  }

  private FlawFinder flawsIn(byte[] bytes) {
    FlawFinder flaws = new FlawFinder(this);
    flaws.write(bytes, 0, bytes.length);
    return flaws;
  }

  /** The characters at the skipped positions earn nothing. */
  Fit fit(byte[] bytes, int gapAt, BitSet skipped) {
    int length = bytes.length;
    TextModel model = new TextModel(new Scripts(this == CODE_PAGE));
    TextTally tally = new TextTally(this, length, gapAt);
    for (int at = 0, size; at < length && !tally.isHopeless(at); at += size) {
      size = Math.min(sizeAt(bytes, at, length), length - at);
      int character = characterAt(bytes, at, size);
      if (character == TextModel.INVALID) {
        size = Math.min(size, isWide() ? 2 : 1);
      }
      boolean isMark = at == 0 && character == BYTE_ORDER_MARK;
      double bits = isMark ? BYTE_ORDER_MARK_BITS : model.see(character, size);
      tally.add(at, character, skipped.get(at + size - 1) ? 0 : bits);
    }
    return tally.fit();
  }

  /** How many bytes the character that begins here claims to have. */
  private int sizeAt(byte[] bytes, int at, int length) {
    return switch (this) {
      case CODE_PAGE -> 1;
      case UTF_8 -> Math.max(1, Math.min(4, Integer.numberOfLeadingZeros(~bytes[at] << 24)));
      case UTF_16LE, UTF_16BE -> {
        int high = this == UTF_16BE ? at : at + 1;
        yield high < length && (bytes[high] & 0xfc) == 0xd8 ? 4 : 2;
      }
    };
  }

  private int characterAt(byte[] bytes, int at, int size) {
    if (size == 1 && !isWide() && (bytes[at] >= 0 || this == CODE_PAGE)) {
      return bytes[at] & 0xff;
    }
    int character = new String(bytes, at, size, charset).codePointAt(0);
    boolean usable =
        character != 0xfffd
            && character < Scripts.END
            && Character.getType(character) != Character.PRIVATE_USE;
    return usable ? character : TextModel.INVALID;
  }
}
