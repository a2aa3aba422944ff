package org.blockzoo.cipher.idea;

import java.util.List;
import org.blockzoo.core.Algorithm;
import org.blockzoo.core.Backend;
import org.blockzoo.core.Lengths;
import org.blockzoo.core.Status;
import org.blockzoo.kernel.KernelList;

/**
 * IDEA (Lai, Massey and Murphy, 1991), with big-endian 16-bit words. It has a 64-bit block and
 * classes of weak keys; the biclique attack on the full cipher saves about two bits. It uses no
 * tables, and its multiplication does not branch on the data.
 */
public final class Idea {
  public static final List<Algorithm> ALGORITHMS =
      List.of(
          Algorithm.builder("IDEA", IdeaScalar.BLOCK_BYTES, Lengths.of(16), Status.LEGACY)
              .keyAdvice(
                  "Bouncy Castle puts zeros before a short key and keeps the first 16 bytes of a"
                      + " long one; do the same to read its data.")
              .kernels(
                  KernelList.of(IdeaScalar::new, 8192)
                      .withC2(Backend.LOOPS, 448, idea -> new IdeaLoops(idea.keys))
                      .withVector(256, idea -> new IdeaVector(idea.keys))));

  private Idea() {}
}
