package org.blockzoo.cli.evidence;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * The values of a table, read as text of the one form that fits most of them best.
 *
 * @param clean those that are text of that form
 * @param bits the evidence in those, less what it is worth to pick them from the rest
 */
record TextRows(TextForm form, List<byte[]> clean, double bits) {
  private static final int BITS_PER_BAD_ROW = 4;

  /** No more of a value is weighed. It is even, for UTF-16. */
  private static final int WEIGHED_BYTES = 256;

  static TextRows of(List<byte[]> values) {
    TextRows best = null;
    for (TextForm form : TextForm.values()) {
      List<byte[]> clean = values.stream().filter(form::isClean).toList();
      int choiceBits = Math.min(values.size(), BITS_PER_BAD_ROW * (values.size() - clean.size()));
      TextRows rows = new TextRows(form, clean, form.fit(join(clean)).bits() - choiceBits);
      // Noise is seldom clean UTF-8, even of the oddest look, but often has no flaw in the other
      // forms.
      boolean counts =
          4 * clean.size() >= values.size() && (form == TextForm.UTF_8 || rows.bits > 0);
      if (counts && (best == null || rows.bits > best.bits + 1)) {
        best = rows;
      }
    }
    return best != null ? best : new TextRows(TextForm.UTF_8, List.of(), 0);
  }

  static byte[] join(List<byte[]> values) {
    ByteArrayOutputStream joined = new ByteArrayOutputStream();
    values.forEach(value -> joined.write(value, 0, Math.min(value.length, WEIGHED_BYTES)));
    return joined.toByteArray();
  }

  /**
   * The evidence that chance could not have repeated.
   *
   * @param oneKeystream whether the values were added to the same keystream. A wrong one that
   *     happens to leave one readable then does so for all, so only the longest counts.
   */
  double proofBits(boolean oneKeystream) {
    List<byte[]> counted =
        oneKeystream
            ? clean.stream().max(Comparator.comparingInt(value -> value.length)).stream().toList()
            : clean;
    Repeats repeats = new Repeats();
    BitSet repeated = new BitSet();
    int offset = 0;
    for (byte[] value : counted) {
      int start = offset;
      int length = Math.min(value.length, WEIGHED_BYTES);
      repeats.in(Arrays.copyOf(value, length)).stream().forEach(at -> repeated.set(start + at));
      offset += length;
    }
    return Math.min(bits, form.fit(join(counted), 0, repeated).bits());
  }

  /** Under a wrong IV that all rows share, their first blocks may pass for another alphabet. */
  boolean haveStrangeStarts(int blockBytes) {
    int strange = 0;
    boolean goOn = false;
    for (byte[] value : clean) {
      int cut = Math.min(value.length, blockBytes);
      if (!form.isAscii(Arrays.copyOfRange(value, cut, value.length))) {
        return false;
      }
      goOn |= cut < value.length;
      strange += form.isAscii(value) ? 0 : 1;
    }
    return form != TextForm.UTF_8 && goOn && strange > 1 && 4 * strange > 3 * clean.size();
  }
}
