package org.blockzoo.cipher.safer;

import static org.blockzoo.cipher.safer.Boxes.exp;

import java.util.Arrays;
import org.blockzoo.core.Words;

/**
 * The two key schedules of SAFER+. Each returns the 16-byte subkeys in order, a byte to an int: two
 * for each of the 8, 12 or 16 rounds, and one for the output.
 */
final class KeySchedule {
  private static final int SUBKEY_BYTES = 16;
  private static final int MAX_SUBKEYS = 33;

  /** The bias of each subkey byte. The first subkey has none. */
  private static final int[] BIAS = new int[MAX_SUBKEYS * SUBKEY_BYTES];

  static {
    for (int i = 2; i <= MAX_SUBKEYS; i++) {
      for (int j = 1; j <= SUBKEY_BYTES; j++) {
        int power = exp(17 * i + j);
        BIAS[SUBKEY_BYTES * (i - 1) + j - 1] = i <= 17 ? exp(power) : power;
      }
    }
  }

  private KeySchedule() {}

  static int[] original(byte[] key) {
    int[] register = register(key);
    return draw(register, register, key.length + 1);
  }

  /**
   * The schedule as reconstructed in docs/algorithms.md. Stored data depends on every choice made
   * here, so none may change.
   */
  static int[] unified(byte[] key) {
    byte[] first = Arrays.copyOf(key, 16);
    byte[] second = key.length == 16 ? first : Arrays.copyOfRange(key, 16, 32);
    if (key.length == 24) {
      Words.xor(key, 0, key, 8, second, 8, 8);
      Words.xor(second, 8, key, 16, second, 8, 8);
    }
    return draw(register(first), register(second), key.length + 1);
  }

  /**
   * The bytes and their parity byte, repeated so that no subkey has to wrap round. Each is doubled
   * to 16 bits, which turns its rotation into a shift.
   */
  private static int[] register(byte[] bytes) {
    int[] register = new int[MAX_SUBKEYS + SUBKEY_BYTES];
    for (int j = 0; j < bytes.length; j++) {
      register[j] = (bytes[j] & 0xff) * 0x101;
      register[bytes.length] ^= register[j];
    }
    for (int j = bytes.length + 1; j < register.length; j++) {
      register[j] = register[j - bytes.length - 1];
    }
    return register;
  }

  /** Each subkey starts one byte later than the one before, and is rotated three bits further. */
  private static int[] draw(int[] firstRegister, int[] secondRegister, int count) {
    int[] subkeys = new int[count * SUBKEY_BYTES];
    for (int i = 0; i < count; i++) {
      int[] register = i % 2 == 0 ? firstRegister : secondRegister;
      int shift = 8 - 3 * i % 8;
      for (int j = 0; j < SUBKEY_BYTES; j++) {
        int at = SUBKEY_BYTES * i + j;
        subkeys[at] = ((register[i + j] >>> shift) + BIAS[at]) & 0xff;
      }
    }
    return subkeys;
  }
}
