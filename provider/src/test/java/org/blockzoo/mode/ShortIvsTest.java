package org.blockzoo.mode;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.security.SecureRandom;
import java.util.stream.IntStream;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.core.Words;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("once")
class ShortIvsTest {
  /** About 19 of so many random ones would repeat. */
  @ParameterizedTest
  @ValueSource(strings = {"Magma/CTR/NoPadding", "Magma/CTR-ACPKM/NoPadding"})
  void neverRepeatAcrossThreads(String name) {
    Transformation transformation = Catalog.transformation(name);
    SecureRandom random = new SecureRandom();
    assertEquals(
        400_000,
        IntStream.range(0, 400_000)
            .parallel()
            .map(i -> Words.intBe(transformation.randomIv(random), 0))
            .distinct()
            .count());
  }

  @Test
  void runOutRatherThanStartAgain() {
    ShortIvs ivs = new ShortIvs(0, (1L << 32) - 1);
    ivs.drawInto(new byte[4]);
    assertThrows(IllegalStateException.class, () -> ivs.drawInto(new byte[4]));
  }
}
