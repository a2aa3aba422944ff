package org.blockzoo.mode;

import java.security.SecureRandom;
import java.util.concurrent.atomic.AtomicLong;
import org.blockzoo.core.Words;

/**
 * Hands out IVs of 32 bits, each at most once. Random ones would repeat within some 65,000
 * messages.
 *
 * <p>A counter mode needs its IV to be new, not unpredictable. So these walk one fixed cycle from a
 * random start, and two JVMs meet only if their stretches of it overlap.
 */
final class ShortIvs {
  static final int BYTES = Integer.BYTES;
  static final ShortIvs OF_THIS_JVM = new ShortIvs(new SecureRandom().nextInt(), 0);

  /**
   * Any odd step visits every value. A large one keeps neighbours from sharing their first bytes.
   */
  private static final int STEP = 0x9e3779b9;

  private final int start;
  private final AtomicLong drawn;

  ShortIvs(int start, long alreadyDrawn) {
    this.start = start;
    this.drawn = new AtomicLong(alreadyDrawn);
  }

  void drawInto(byte[] iv) {
    long index = drawn.getAndIncrement();
    if (index >= 1L << Integer.SIZE) {
      throw new IllegalStateException(
          "This JVM has drawn all 2^32 IVs of half a 64-bit block; give your own, or use a mode with a longer one");
    }
    Words.putIntBe(iv, 0, start + STEP * (int) index);
  }
}
