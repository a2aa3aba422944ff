package org.blockzoo.jca.password;

import java.security.InvalidAlgorithmParameterException;

/** How much work and memory a file may ask of a derivation. Real files stay far below. */
final class Limits {
  /** Twice what the JDK's key store allows. */
  static final int MAX_ITERATIONS = 10_000_000;

  static final int MAX_SALT_BYTES = 64 * 1024;
  static final int MAX_KEY_BYTES = 1024;

  /** The most iterations, for the longest key that a container gives a cipher. */
  static final long MAX_ITERATIONS_TIMES_BYTES = 32L * MAX_ITERATIONS;

  private Limits() {}

  /** For a key whose length the file chooses freely. Each further block repeats all the work. */
  static void checkAnyLength(byte[] salt, int iterations, int keyBytes)
      throws InvalidAlgorithmParameterException {
    check(salt, iterations);
    if (keyBytes > MAX_KEY_BYTES) {
      throw new InvalidAlgorithmParameterException(
          "A derived key may have at most %d bytes, not %d".formatted(MAX_KEY_BYTES, keyBytes));
    }
    if ((long) iterations * keyBytes > MAX_ITERATIONS_TIMES_BYTES) {
      throw new InvalidAlgorithmParameterException(
          "A key of %d bytes may take at most %d iterations, not %d"
              .formatted(keyBytes, MAX_ITERATIONS_TIMES_BYTES / keyBytes, iterations));
    }
  }

  /** For a key of a few blocks at most. */
  static void check(byte[] salt, int iterations) throws InvalidAlgorithmParameterException {
    if (iterations < 1 || iterations > MAX_ITERATIONS) {
      throw new InvalidAlgorithmParameterException(
          "The iteration count must be from 1 to %d, not %d".formatted(MAX_ITERATIONS, iterations));
    }
    if (salt.length > MAX_SALT_BYTES) {
      throw new InvalidAlgorithmParameterException(
          "The salt may have at most %d bytes, not %d".formatted(MAX_SALT_BYTES, salt.length));
    }
  }
}
