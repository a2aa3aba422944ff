package org.blockzoo.cli.evidence;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.regex.Pattern;

/**
 * Tells whether bytes can be ciphertext at all. Evidence means something only then: a pattern in
 * the input, such as a run of zeros, comes through some modes under any key.
 */
public final class Randomness {
  /** A magic word or an IV may look like anything. */
  private static final int EDGE_BYTES = 16;

  private static final int JUDGED_BYTES = 4096;
  private static final double PATTERN_BITS = 32;
  private static final Pattern RUN = Pattern.compile("(.)\\1{7}", Pattern.DOTALL);

  private Randomness() {}

  public static boolean repeatsABlock(byte[] bytes) {
    return !Repeats.blocksIn(bytes, Long.BYTES).isEmpty();
  }

  public static boolean couldBeCiphertext(byte[] bytes) {
    int from = Math.min(bytes.length, EDGE_BYTES);
    byte[] body = Arrays.copyOfRange(bytes, from, Math.min(bytes.length, JUDGED_BYTES));
    int end = Math.min(bytes.length - from, 4 * EDGE_BYTES);
    String judged =
        new String(body, ISO_8859_1) + new String(bytes, bytes.length - end, end, ISO_8859_1);
    Blocks repeating = new Blocks(Long.BYTES, true, Blocks.IvReach.NONE);
    return !RUN.matcher(judged).find() && Plausibility.bits(body, repeating) < PATTERN_BITS;
  }
}
