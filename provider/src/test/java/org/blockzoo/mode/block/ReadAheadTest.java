package org.blockzoo.mode.block;

import static org.blockzoo.testing.Fixtures.randomBytes;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.core.Algorithm;
import org.blockzoo.core.Backend;
import org.blockzoo.core.BlockCipher;
import org.blockzoo.mode.Chaining;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Keystream that is made early, and kernels that pass from key to key, never change a byte. */
class ReadAheadTest {
  private static final int MESSAGE_BYTES = 40_000;
  private static final byte[] KEY = randomBytes(1, 32);

  /** A section of 0 is plain CTR. */
  @ParameterizedTest
  @CsvSource({
    "RC6, 0",
    "PP2-192, 0",
    "PAGES-256, 0",
    "Magma, 0",
    "Magma, 8",
    "Magma, 1000",
    "Magma, 1024",
    "Magma, 8200",
    "GOST28147, 2048",
    "Kuznyechik, 48",
    "Kuznyechik, 4096"
  })
  void anyCallsAndCheckpointsGiveTheKeystreamOfSingleBlocks(String name, int sectionBytes)
      throws InvalidKeyException {
    Algorithm algorithm = Catalog.get(name);
    byte[] iv = randomBytes(2, algorithm.blockBytes() / 2);
    byte[] expected = blockByBlock(algorithm, iv, sectionBytes);
    BlockCipher cipher = algorithm.newCipher(KEY);
    Chaining mode =
        sectionBytes == 0 ? Ctr.fromIv(cipher, iv) : new CtrAcpkm(cipher, iv, sectionBytes);
    Runnable restart = mode.checkpoint();
    Random random = new Random(3);
    for (int maxCallBytes : new int[] {9, 100, 513, 1025, 20_000}) {
      Runnable goBack = restart;
      int savedAt = 0;
      for (int at = 0, returns = 0; at < MESSAGE_BYTES; ) {
        int length = Math.min(random.nextInt(maxCallBytes), MESSAGE_BYTES - at);
        byte[] actual = new byte[length];
        mode.process(actual, 0, actual, 0, length);
        assertArrayEquals(Arrays.copyOfRange(expected, at, at + length), actual, "at " + at);
        at += length;
        if (random.nextInt(10) == 0) {
          goBack = mode.checkpoint();
          savedAt = at;
        } else if (random.nextInt(20) == 0 && returns++ < 10) {
          goBack.run();
          at = savedAt;
        }
      }
      restart.run();
    }
  }

  @Test
  @Tag("once")
  void aStreamReachesWholeBatchesButNotPastItsLimit() {
    Noting cipher = new Noting();
    Ctr ctr = new Ctr(cipher, Counter.wholeBlock(new byte[16]), 10_000);
    for (int call = 0; call < 20; call++) {
      ctr.process(new byte[500], 0, new byte[500], 0, 500);
    }
    assertEquals(List.of(512, 496, 1008, 2016, 4032, 1936), cipher.calls);
    assertThrows(IllegalStateException.class, () -> ctr.process(KEY, 0, new byte[1], 0, 1));
  }

  @Test
  @Tag("once")
  void aBodyAndItsTailWasteNothingInAnyMessage() {
    Noting cipher = new Noting();
    Ctr ctr = Ctr.fromIv(cipher, new byte[16]);
    for (int message = 0; message < 3; message++) {
      ctr.process(new byte[4096], 0, new byte[4096], 0, 4096);
      ctr.process(new byte[16], 0, new byte[16], 0, 16);
      ctr.rewind();
    }
    assertTrue(cipher.calls.size() == 6 && cipher.calls.get(5) == 16, cipher.calls::toString);
  }

  private static final class Noting implements BlockCipher {
    final List<Integer> calls = new ArrayList<>();

    @Override
    public int blockBytes() {
      return 16;
    }

    @Override
    public boolean gainsFromWholeBatches() {
      return true;
    }

    @Override
    public void encrypt(byte[] in, int inOff, byte[] out, int outOff, int blocks) {
      calls.add(16 * blocks);
    }

    @Override
    public void decrypt(byte[] in, int inOff, byte[] out, int outOff, int blocks) {
      throw new AssertionError();
    }
  }

  private static byte[] blockByBlock(Algorithm algorithm, byte[] iv, int sectionBytes)
      throws InvalidKeyException {
    int blockBytes = algorithm.blockBytes();
    BlockCipher cipher = algorithm.newCipher(KEY, Backend.BASIC);
    byte[] keystream = new byte[MESSAGE_BYTES + blockBytes];
    byte[] counter = Arrays.copyOf(iv, blockBytes);
    for (int at = 0; at < MESSAGE_BYTES; at += blockBytes) {
      if (sectionBytes > 0 && at > 0 && at % sectionBytes == 0) {
        byte[] key = new byte[32];
        for (int i = 0; i < key.length; i++) {
          key[i] = (byte) (0x80 + i);
        }
        cipher.encrypt(key, 0, key, 0, key.length / blockBytes);
        cipher = algorithm.newCipher(key, Backend.BASIC);
      }
      counter[blockBytes - 2] = (byte) (at / blockBytes / 256);
      counter[blockBytes - 1] = (byte) (at / blockBytes);
      cipher.encrypt(counter, 0, keystream, at, 1);
    }
    return keystream;
  }
}
