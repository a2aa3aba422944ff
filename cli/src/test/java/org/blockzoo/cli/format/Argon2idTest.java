package org.blockzoo.cli.format;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import org.bouncycastle.crypto.generators.Argon2BytesGenerator;
import org.bouncycastle.crypto.params.Argon2Parameters;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Argon2idTest {
  private static final byte[] NONE = {};

  /** RFC 9106, section 5.3. */
  @Test
  void givesTheStandardsExample() {
    byte[] tag =
        new Argon2id(32, 3, 4).hash(filled(32, 1), filled(16, 2), filled(8, 3), filled(12, 4), 32);
    assertEquals(
        "0d640df58d78766c08c037a34a8b53c9d01ef0452d75b65eb52520e96b01e659",
        HexFormat.of().formatHex(tag));
  }

  /** Memory is rounded down to whole segments, and one of over 128 blocks needs new addresses. */
  @ParameterizedTest
  @CsvSource({
    "8, 1, 1, 32",
    "11, 16, 1, 32",
    "13, 2, 1, 4",
    "512, 1, 1, 64",
    "516, 2, 1, 65",
    "1031, 3, 1, 97",
    "1600, 2, 3, 32",
    "65536, 3, 1, 32"
  })
  void agreesWithBouncyCastleAtEachCost(int memoryKib, int passes, int lanes, int tagBytes) {
    assertAgrees(memoryKib, passes, lanes, 9, tagBytes);
  }

  @Test
  void agreesWithBouncyCastleWhereverThePasswordEndsInABlock() {
    for (int passwordBytes = 0; passwordBytes < 300; passwordBytes++) {
      assertAgrees(8, 1, 1, passwordBytes, 32);
    }
  }

  private static void assertAgrees(
      int memoryKib, int passes, int lanes, int passwordBytes, int tagBytes) {
    Random random = new Random(passwordBytes);
    byte[] password = new byte[passwordBytes];
    byte[] salt = new byte[32];
    random.nextBytes(password);
    random.nextBytes(salt);
    Argon2BytesGenerator peer = new Argon2BytesGenerator();
    peer.init(
        new Argon2Parameters.Builder(Argon2Parameters.ARGON2_id)
            .withMemoryAsKB(memoryKib)
            .withIterations(passes)
            .withParallelism(lanes)
            .withSalt(salt)
            .build());
    byte[] expected = new byte[tagBytes];
    peer.generateBytes(password, expected);

    assertArrayEquals(
        expected,
        new Argon2id(memoryKib, passes, lanes).hash(password, salt, NONE, NONE, tagBytes));
  }

  private static byte[] filled(int length, int value) {
    byte[] bytes = new byte[length];
    Arrays.fill(bytes, (byte) value);
    return bytes;
  }
}
