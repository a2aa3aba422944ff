package org.blockzoo.cipher.pages;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.blockzoo.core.Algorithm;
import org.blockzoo.core.Backend;
import org.blockzoo.core.Lengths;
import org.blockzoo.core.Status;
import org.blockzoo.kernel.KernelList;

/**
 * PAGES-, PAGES-- and PAGES+ (D. Schmidt, IACR ePrint 2015/1025), each with its forward and its
 * backward key schedule. The key length selects the number of rounds.
 *
 * <p>The paper defines no byte order. Ours is that of its listings on x86-64: word 0 first, each
 * word little-endian. We know of no cryptanalysis. The schedule has no constants, so the all-zero
 * key encrypts the zero block to itself. No branch or index depends on key or data.
 */
public final class Pages {
  public static final List<Algorithm> ALGORITHMS =
      Stream.of(
              new Family(
                  "PAGES-256",
                  List.of("PAGES-"),
                  Lengths.of(32, 48, 64, 96, 128).withDefault(64),
                  new PagesSchedule(32, 8, 61),
                  Pages256Scalar::new),
              new Family(
                  "PAGES-512",
                  List.of("PAGES--"),
                  Lengths.of(64, 96, 128, 192, 256).withDefault(128),
                  new PagesSchedule(64, 8, 61),
                  Pages512Scalar::new),
              new Family(
                  "PAGES+512",
                  List.of("PAGES+", "PAGESPlus"),
                  Lengths.of(128, 192, 256).withDefault(128),
                  new PagesSchedule(64, 16, 121),
                  PagesPlusScalar::new))
          .flatMap(family -> Stream.of(family.describe(false), family.describe(true)))
          .toList();

  private Pages() {}

  private record Family(
      String name,
      List<String> aliases,
      Lengths keySizes,
      PagesSchedule schedule,
      Function<long[], PagesScalar> kernel) {

    Algorithm describe(boolean backward) {
      // The paper's names get no suffix: "PAGES--Backward" could mean either family.
      return Algorithm.builder(
              backward ? name + "-Backward" : name,
              schedule.blockBytes(),
              keySizes,
              Status.EXPERIMENTAL)
          .aliases(backward ? new String[0] : aliases.toArray(String[]::new))
          .kernels(
              KernelList.of(
                      key -> schedule.expand(key, backward, kernel), PagesLanes.LOOP_BATCH_BYTES)
                  .withC2(Backend.LOOPS, 32 * schedule.blockBytes(), PagesScalar::newLoops)
                  .withVector(512, PagesScalar::newVectorKernel));
    }
  }
}
