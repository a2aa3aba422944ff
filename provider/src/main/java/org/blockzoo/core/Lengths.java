package org.blockzoo.core;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The lengths that a key, an IV or a tag may have. One value gives the check, the default and the
 * wording of the error, so that they cannot disagree.
 */
public final class Lengths {
  /** For a mode that has no IV, or no tag. */
  public static final Lengths NONE = of(0);

  private static final int UNBOUNDED = Integer.MAX_VALUE;

  private final int minBytes;
  private final int maxBytes;
  private final int stepBytes;
  private final int @Nullable [] listed;
  private final int defaultBytes;

  private Lengths(
      int minBytes, int maxBytes, int stepBytes, int @Nullable [] listed, int defaultBytes) {
    this.minBytes = minBytes;
    this.maxBytes = maxBytes;
    this.stepBytes = stepBytes;
    this.listed = listed;
    this.defaultBytes = defaultBytes;
  }

  /** The given lengths in ascending order, with the longest as the default. */
  public static Lengths of(int... validBytes) {
    int longest = validBytes[validBytes.length - 1];
    return new Lengths(validBytes[0], longest, 1, validBytes, longest);
  }

  /** Every length between two inclusive bounds, with the longest as the default. */
  public static Lengths range(int minBytes, int maxBytes) {
    return new Lengths(minBytes, maxBytes, 1, null, maxBytes);
  }

  /** This length, which is the default, or any longer one. */
  public static Lengths atLeast(int minBytes) {
    return range(minBytes, UNBOUNDED).withDefault(minBytes);
  }

  /** This length, which is the default, or any multiple of it. */
  public static Lengths multiplesOf(int unitBytes) {
    return new Lengths(unitBytes, UNBOUNDED, unitBytes, null, unitBytes);
  }

  public Lengths withDefault(int bytes) {
    return new Lengths(minBytes, maxBytes, stepBytes, listed, bytes);
  }

  public int defaultBytes() {
    return defaultBytes;
  }

  public boolean isNone() {
    return maxBytes == 0;
  }

  public boolean accepts(int bytes) {
    return bytes >= minBytes
        && bytes <= maxBytes
        && bytes % stepBytes == 0
        && (listed == null || Arrays.binarySearch(listed, bytes) >= 0);
  }

  /** Every length in ascending order. There must be a longest. */
  public List<Integer> validBytes() {
    if (maxBytes == UNBOUNDED) {
      throw new IllegalStateException("There is no end to " + inWords());
    }
    return IntStream.rangeClosed(minBytes, maxBytes).filter(this::accepts).boxed().toList();
  }

  /** For a sentence: "8 or 16 bytes", "4 to 8 bytes" or "16 bytes or more". */
  public String inWords() {
    if (maxBytes == UNBOUNDED) {
      return minBytes
          + (minBytes == 1 ? " byte" : " bytes")
          + (accepts(minBytes + 1) ? " or more" : " or a multiple of that");
    }
    return join(1, " to ", " or ") + " bytes";
  }

  /** For a sentence about a tag, which the JCA measures in bits: "32 to 64 bits". */
  public String inBits() {
    return join(Byte.SIZE, " to ", " or ") + " bits";
  }

  /** For a table: "16, 24, 32" or "5-16". */
  @Override
  public String toString() {
    return maxBytes == UNBOUNDED ? inWords() : join(1, "-", ", ");
  }

  private String join(int factor, String rangeWord, String lastWord) {
    List<String> all = validBytes().stream().map(bytes -> String.valueOf(factor * bytes)).toList();
    int last = all.size() - 1;
    if (last == 0) {
      return all.get(0);
    }
    return last == maxBytes - minBytes
        ? all.get(0) + rangeWord + all.get(last)
        : String.join(", ", all.subList(0, last)) + lastWord + all.get(last);
  }
}
