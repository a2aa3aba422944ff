package org.blockzoo.cli.format;

import org.blockzoo.cli.error.ExitCode;
import org.blockzoo.cli.error.Failure;

/** How the user's secret becomes the 32 bytes from which a file's keys derive. */
public sealed interface KeySource {
  int SECRET_BYTES = 32;

  byte[] stretch(byte[] secret, byte[] salt);

  /** A random key, which needs no stretching. */
  record KeyFile() implements KeySource {
    @Override
    public byte[] stretch(byte[] key, byte[] salt) {
      return key;
    }

    @Override
    public String toString() {
      return "key file";
    }
  }

  /** A password, hashed with Argon2id version 0x13. */
  record Password(int memoryKib, int passes) implements KeySource {
    /** The second recommendation of RFC 9106, in one lane. */
    public static final Password DEFAULT = new Password(64 * 1024, 3);

    private static final int MIN_MEMORY_KIB = 8;
    private static final int MAX_MEMORY_KIB = 1024 * 1024;
    private static final int MAX_PASSES = 16;
    private static final int LANES = 1;

    /** Checks costs that came from a file. */
    static Password withCosts(long memoryKib, int passes) throws Failure {
      if (memoryKib < MIN_MEMORY_KIB || passes < 1) {
        throw Failure.damaged("the header is damaged: its Argon2id costs are impossibly low");
      }
      if (memoryKib > MAX_MEMORY_KIB || passes > MAX_PASSES) {
        throw new Failure(
            ExitCode.UNSUPPORTED,
            "the header demands %s KiB and %s passes of Argon2id; the limits are %s KiB and %s"
                .formatted(memoryKib, passes, MAX_MEMORY_KIB, MAX_PASSES));
      }
      return new Password((int) memoryKib, passes);
    }

    /** The memory is one array, and some collectors give such an array two thirds of the heap. */
    public void checkFitsIn(long heapBytes) throws Failure {
      long neededMib = memoryKib / 1024 * 3L / 2 + 16;
      if (heapBytes >> 20 < neededMib) {
        throw new Failure(
            ExitCode.UNSUPPORTED,
            "hashing the password needs %s MiB of heap, and has %s; use the launcher or java -Xmx%sm"
                .formatted(neededMib, heapBytes >> 20, neededMib * 9 / 8));
      }
    }

    @Override
    public byte[] stretch(byte[] password, byte[] salt) {
      byte[] none = {};
      return new Argon2id(memoryKib, passes, LANES).hash(password, salt, none, none, SECRET_BYTES);
    }

    @Override
    public String toString() {
      return "password (Argon2id, %s KiB, %s passes)".formatted(memoryKib, passes);
    }
  }
}
