package org.blockzoo.catalog;

import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.crypto.NoSuchPaddingException;
import org.blockzoo.cipher.blowfish.Blowfish;
import org.blockzoo.cipher.blowfish.LittleEndianBlowfish;
import org.blockzoo.cipher.cast5.Cast5;
import org.blockzoo.cipher.des.Des;
import org.blockzoo.cipher.idea.Idea;
import org.blockzoo.cipher.kuznyechik.Kuznyechik;
import org.blockzoo.cipher.magma.Gost28147;
import org.blockzoo.cipher.magma.Magma;
import org.blockzoo.cipher.pages.Pages;
import org.blockzoo.cipher.pp2.Pp2;
import org.blockzoo.cipher.rc6.Rc6;
import org.blockzoo.cipher.safer.McryptSaferPlus;
import org.blockzoo.cipher.safer.SaferPlus;
import org.blockzoo.core.Algorithm;
import org.blockzoo.mode.ModeSet;
import org.blockzoo.mode.Transformation;
import org.jspecify.annotations.Nullable;

/** Every block cipher in the zoo. The provider, CLI, tests and benchmarks all follow this list. */
public final class Catalog {
  private Catalog() {}

  /**
   * The lines are numbered from 0 without a gap. A search loads them in turn until it has found its
   * cipher, so the usual ones come first.
   */
  private static @Nullable Line line(int number) {
    return switch (number) {
      case 0 -> new Line(Des.ALGORITHMS, Modes.common());
      case 1 -> new Line(LittleEndianBlowfish.ALGORITHMS, Modes.common());
      case 2 -> new Line(Blowfish.ALGORITHMS, Modes.common());
      case 3 -> new Line(Cast5.ALGORITHMS, Modes.common());
      case 4 -> new Line(Idea.ALGORITHMS, Modes.common());
      case 5 -> new Line(Rc6.ALGORITHMS, Modes.common());
      case 6 -> new Line(Gost28147.ALGORITHMS, Modes.gost1989());
      case 7 -> new Line(Magma.ALGORITHMS, Modes.gost2015());
      case 8 -> new Line(Kuznyechik.ALGORITHMS, Modes.gost2015());
      case 9 -> new Line(McryptSaferPlus.ALGORITHMS, Modes.common());
      case 10 -> new Line(SaferPlus.ALGORITHMS, Modes.common());
      case 11 -> new Line(Pp2.ALGORITHMS, Modes.common());
      case 12 -> new Line(Pages.ALGORITHMS, Modes.common());
      default -> null;
    };
  }

  /** From the last line to the first. */
  public static List<Algorithm> algorithms() {
    List<Algorithm> all = new ArrayList<>();
    Line line;
    for (int i = 0; (line = line(i)) != null; i++) {
      all.addAll(0, line.algorithms());
    }
    return List.copyOf(all);
  }

  /** Looks up a name or an alias, in any letter case. */
  public static Optional<Algorithm> find(String name) {
    Line line;
    for (int i = 0; (line = line(i)) != null; i++) {
      for (Algorithm algorithm : line.algorithms()) {
        if (algorithm.isNamed(name)) {
          return Optional.of(algorithm);
        }
      }
    }
    return Optional.empty();
  }

  /** Looks up a cipher that our own code names. */
  public static Algorithm get(String name) {
    Optional<Algorithm> found = find(name);
    if (found.isEmpty()) {
      throw new IllegalArgumentException("No cipher is named " + name);
    }
    return found.get();
  }

  public static ModeSet modesOf(Algorithm algorithm) {
    Line line;
    for (int i = 0; (line = line(i)) != null; i++) {
      if (line.algorithms().contains(algorithm)) {
        return line.modes();
      }
    }
    throw new IllegalArgumentException(algorithm + " is not in the catalogue");
  }

  /** Reads {@code MODE/PADDING} in any letter case, such as {@code CFB8/NoPadding}. */
  public static Transformation transformation(Algorithm algorithm, String modeAndPadding)
      throws NoSuchAlgorithmException, NoSuchPaddingException {
    return modesOf(algorithm).parse(algorithm, modeAndPadding);
  }

  /** Reads a {@code CIPHER/MODE/PADDING} that our own code names. */
  public static Transformation transformation(String name) {
    String[] parts = name.split("/", 2);
    try {
      return transformation(get(parts[0]), parts[1]);
    } catch (NoSuchAlgorithmException | NoSuchPaddingException e) {
      throw new IllegalArgumentException("No transformation is named " + name, e);
    }
  }

  private record Line(List<Algorithm> algorithms, ModeSet modes) {}
}
