package org.blockzoo.cli.recipe;

import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.blockzoo.cli.error.Failure;

/** Where an IV comes from: a value of {@code --iv}, which {@code toString} gives back. */
public sealed interface Iv {
  Iv NONE = new Given("");

  static Iv of(byte[] bytes) {
    return new Given(HexFormat.of().formatHex(bytes));
  }

  static Iv parse(String word) throws Failure {
    for (Place place : Place.values()) {
      if (place.toString().equalsIgnoreCase(word)) {
        return place;
      }
    }
    try {
      return of(HexFormat.of().parseHex(word));
    } catch (IllegalArgumentException e) {
      throw Failure.usage(
          "--iv takes an even number of hex digits, or one of " + List.of(Place.values()));
    }
  }

  record Given(String hex) implements Iv {
    public byte[] bytes() {
      return HexFormat.of().parseHex(hex);
    }

    @Override
    public String toString() {
      return hex;
    }
  }

  enum Place implements Iv {
    /** In front of the ciphertext. */
    PREFIX,
    /** The start of the key, which could not be given in hex without showing it. */
    KEY;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
