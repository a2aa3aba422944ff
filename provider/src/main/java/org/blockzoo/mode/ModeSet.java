package org.blockzoo.mode;

import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.crypto.NoSuchPaddingException;
import org.blockzoo.core.Algorithm;
import org.jspecify.annotations.Nullable;

/**
 * The modes that a cipher offers. The later ones are loaded only when a name is not among the
 * first, since each costs a fresh JVM a few milliseconds.
 */
public record ModeSet(List<ModeFamily> families, @Nullable Supplier<ModeSet> later) {
  public static ModeSet of(ModeFamily... families) {
    return new ModeSet(List.of(families), null);
  }

  /** Adds further families. One that has the name of an earlier one is hidden by it. */
  public ModeSet then(Supplier<ModeSet> further) {
    return new ModeSet(families, further);
  }

  /** The names of the families that fit this cipher's block. */
  public List<String> namesFor(Algorithm algorithm) {
    return Stream.concat(
            families.stream()
                .filter(family -> family.fitsBlock(algorithm.blockBytes()))
                .map(ModeFamily::name),
            later == null ? Stream.empty() : later.get().namesFor(algorithm).stream())
        .distinct()
        .toList();
  }

  /** Looks up a mode or its streaming form by its name, in any letter case. */
  public Mode find(Algorithm algorithm, String name) throws NoSuchAlgorithmException {
    Mode mode = read(name, algorithm.blockBytes());
    int end = name.length() - Mode.STREAMING.length();
    if (mode == null && name.regionMatches(true, end, Mode.STREAMING, 0, Mode.STREAMING.length())) {
      Mode plain = find(algorithm, name.substring(0, end));
      return plain
          .streaming()
          .orElseThrow(() -> new NoSuchAlgorithmException(plain + " has no streaming form"));
    }
    if (mode == null) {
      throw new NoSuchAlgorithmException(
          "%s has no mode '%s'; its modes are %s".formatted(algorithm, name, namesFor(algorithm)));
    }
    return mode;
  }

  private @Nullable Mode read(String name, int blockBytes) throws NoSuchAlgorithmException {
    for (ModeFamily family : families) {
      Mode mode = family.fitsBlock(blockBytes) ? family.reader().read(name, blockBytes) : null;
      if (mode != null) {
        return mode;
      }
    }
    return later == null ? null : later.get().read(name, blockBytes);
  }

  /** Reads {@code MODE/PADDING} in any letter case, such as {@code CFB8/NoPadding}. */
  public Transformation parse(Algorithm algorithm, String modeAndPadding)
      throws NoSuchAlgorithmException, NoSuchPaddingException {
    int slash = modeAndPadding.indexOf('/');
    if (slash < 0) {
      throw new NoSuchAlgorithmException(
          "Expected MODE/PADDING, such as CBC/PKCS5Padding, not '" + modeAndPadding + "'");
    }
    return Transformation.of(algorithm, find(algorithm, modeAndPadding.substring(0, slash).strip()))
        .withPadding(modeAndPadding.substring(slash + 1).strip());
  }
}
