package org.blockzoo.cli.recipe;

import static org.blockzoo.cli.error.Failure.refuseIf;

import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.option.Option;
import org.blockzoo.cli.secret.KeyFormat;

/** Where an IV comes from: a value of {@code --iv}, which {@code toString} gives back. */
public sealed interface Iv {
  Iv NONE = new Given("");

  static Iv of(byte[] bytes) {
    return new Given(HexFormat.of().formatHex(bytes));
  }

  /** The IV itself, or one of these places. */
  static Iv parse(String word, Place... allowed) throws Failure {
    Optional<Place> place = Place.named(word);
    refuseIf(
        place.isPresent() && !List.of(allowed).contains(place.get()),
        "with this format, --iv takes the IV itself"
            + (allowed.length == 0 ? "" : " or one of " + List.of(allowed)));
    return place.isPresent() ? place.get() : of(KeyFormat.parseValue(Option.IV, word));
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
    /** In front of the ciphertext, behind any salt. */
    PREFIX,
    /** Behind the ciphertext. */
    SUFFIX,
    /** The start of the key, which could not be given in hex without showing it. */
    KEY,
    /** The bytes that a derivation gives after the key. */
    DERIVED,
    /** A block of zeros, encrypted under the key. */
    ENCRYPTED_ZEROS,
    /** In front of the ciphertext, in place of the one that a password cipher derives. */
    STORED;

    public static Optional<Place> named(String word) {
      return Stream.of(values())
          .filter(place -> place.toString().equalsIgnoreCase(word))
          .findFirst();
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }
}
