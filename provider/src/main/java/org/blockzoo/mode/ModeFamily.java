package org.blockzoo.mode;

import java.security.NoSuchAlgorithmException;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads the names of one mode, such as CFB, CFB8 and CFB16, for any block size that it fits. */
public record ModeFamily(String name, int onlyBlockBytes, Reader reader) {
  private static final int ANY_BLOCK = 0;

  /** Returns the mode that a name in any letter case means, or null if it is another family's. */
  public interface Reader {
    @Nullable Mode read(String name, int blockBytes) throws NoSuchAlgorithmException;
  }

  /** Describes a mode under the given name. */
  public interface Plain {
    Mode describe(String name, int blockBytes);
  }

  /** Describes a mode under the given name, or refuses its size. */
  public interface Sized {
    Mode describe(String name, int blockBytes, int size) throws NoSuchAlgorithmException;
  }

  public static ModeFamily of(String name, Plain mode) {
    return new ModeFamily(
        name,
        ANY_BLOCK,
        (asked, blockBytes) ->
            asked.equalsIgnoreCase(name) ? mode.describe(name, blockBytes) : null);
  }

  /** A family whose name may be followed by the separator and a number. */
  public static ModeFamily sized(
      String name, String separator, IntUnaryOperator defaultSizeForBlock, Sized mode) {
    String prefix = name + separator;
    Reader reader =
        (asked, blockBytes) -> {
          int defaultSize = defaultSizeForBlock.applyAsInt(blockBytes);
          if (asked.equalsIgnoreCase(name)) {
            return mode.describe(name, blockBytes, defaultSize);
          }
          if (!asked.regionMatches(true, 0, prefix, 0, prefix.length())
              || !asked.substring(prefix.length()).matches("[0-9]{1,9}")) {
            return null;
          }
          int size = Integer.parseInt(asked.substring(prefix.length()));
          return mode.describe(size == defaultSize ? name : prefix + size, blockBytes, size);
        };
    return new ModeFamily(name, ANY_BLOCK, reader);
  }

  public ModeFamily alias(String alias) {
    return new ModeFamily(
        name,
        onlyBlockBytes,
        (asked, blockBytes) ->
            reader.read(asked.equalsIgnoreCase(alias) ? name : asked, blockBytes));
  }

  public ModeFamily onlyForBlocksOf(int bytes) {
    return new ModeFamily(name, bytes, reader);
  }

  boolean fitsBlock(int blockBytes) {
    return onlyBlockBytes == ANY_BLOCK || onlyBlockBytes == blockBytes;
  }
}
