package org.blockzoo.cli.container;

import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.evidence.Expectation;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;
import org.blockzoo.cli.recipe.Iv;
import org.blockzoo.cli.recipe.Secret;
import org.blockzoo.cli.secret.SecretFormat;
import org.jspecify.annotations.Nullable;

/**
 * All that the owner of the data knows.
 *
 * @param given the options that {@code recover} shares with {@code decrypt}
 */
public record Clues(Secret secret, Arguments given, Expectation expectation) {
  /** Reads the options, so that a mistake in one shows before any secret is asked for. */
  public static Arguments check(@Nullable String iv, @Nullable String iterations) throws Failure {
    Arguments given =
        Arguments.NONE
            .andIf(iv != null, Option.IV, String.valueOf(iv))
            .andIf(iterations != null, Option.ITERATIONS, String.valueOf(iterations));
    Iv.parse(given.value(Option.IV).orElse(""));
    given.count(Option.ITERATIONS, 1);
    return given;
  }

  /** The secret in a format, if it can be read so. */
  public Optional<byte[]> secretAs(SecretFormat format) {
    try {
      return Optional.of(secret.as(format));
    } catch (UncheckedIOException notInThisFormat) {
      return Optional.empty();
    }
  }

  /** The count that was given, or else the usual ones. */
  List<Integer> iterationsOr(List<Integer> usual) {
    return given
        .value(Option.ITERATIONS)
        .map(count -> List.of(Integer.valueOf(count)))
        .orElse(usual);
  }
}
