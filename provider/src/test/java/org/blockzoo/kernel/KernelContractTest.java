package org.blockzoo.kernel;

import static org.blockzoo.testing.Fixtures.randomBytes;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.security.InvalidKeyException;
import java.util.Arrays;
import java.util.List;
import org.blockzoo.core.Algorithm;
import org.blockzoo.core.Backend;
import org.blockzoo.core.BlockCipher;
import org.blockzoo.core.Kernel;
import org.blockzoo.testing.KnownAnswer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs each listed kernel by name, so that the policy has no say in what is tested. */
@Tag("kernel")
class KernelContractTest {
  private static final String KERNELS = "org.blockzoo.kernel.Listed#all";

  /** More than a group of the widest kernel, and odd, so that every path gets some. */
  private static final int MANY_BLOCKS = 599;

  @Test
  @Tag("vector")
  void theVectorsAreNoWiderThanThisRunAsksFor() {
    int maxBytes = Integer.getInteger("blockzoo.test.maxVectorBytes", Integer.MAX_VALUE);
    assertTrue(Species.LANES * Long.BYTES <= maxBytes);
    assertTrue(Listed.all().stream().anyMatch(kernel -> kernel.name().equals("vector")));
  }

  /** A published vector is too short to fill the lanes, so it is repeated until it does. */
  @ParameterizedTest
  @MethodSource(KERNELS)
  void knownAnswersHoldInEveryLane(Listed listed) {
    List<KnownAnswer> answers =
        KnownAnswer.all().stream()
            .filter(answer -> answer.name().equals(listed.algorithm() + "/ECB/NoPadding"))
            .toList();
    assertFalse(answers.isEmpty());
    for (KnownAnswer answer : answers) {
      Listed counted = answer.has("rounds") ? listed.withRounds(answer.number("rounds")) : listed;
      Kernel kernel = counted.newKernel(answer.bytes("key"));
      byte[] plaintext = repeat(answer.bytes("in"), MANY_BLOCKS * listed.algorithm().blockBytes());
      byte[] data = plaintext.clone();

      kernel.encrypt(data, 0, data, 0, MANY_BLOCKS);
      assertArrayEquals(repeat(answer.bytes("out"), data.length), data, answer.toString());
      kernel.decrypt(data, 0, data, 0, MANY_BLOCKS);
      assertArrayEquals(plaintext, data, answer.toString());
    }
  }

  /** The lengths run past a whole batch, and are enough work for C2 to compile the kernel. */
  @ParameterizedTest
  @MethodSource(KERNELS)
  void everyLengthEqualsSingleBlocksAtAnyOffset(Listed listed) throws InvalidKeyException {
    Algorithm algorithm = listed.algorithm();
    int maxBlocks = listed.list().batchBytes / algorithm.blockBytes() + 3;
    byte[] key = randomBytes(1, algorithm.keySizes().validBytes().get(0));
    byte[] data = randomBytes(2, maxBlocks * algorithm.blockBytes());
    Kernel kernel = listed.newKernel(key);
    for (boolean encrypting : new boolean[] {true, false}) {
      byte[] expected = blockByBlock(algorithm, key, encrypting, data);
      for (int blocks = 0; blocks <= maxBlocks; blocks++) {
        int length = blocks * algorithm.blockBytes();
        int inOff = blocks % 17;
        int outOff = blocks % 13;
        byte[] in = placed(data, inOff, length, 0);
        byte[] out = placed(data, outOff, length, 9);

        run(kernel, encrypting, in, inOff, out, outOff, blocks);

        assertArrayEquals(placed(expected, outOff, length, 9), out, blocks + " blocks");
        assertArrayEquals(placed(data, inOff, length, 0), in, "the input changed");
      }
    }
  }

  /** Random words almost never make IDEA multiply by zero, or a carry run through a whole word. */
  @ParameterizedTest
  @MethodSource(KERNELS)
  void extremeWordsEqualSingleBlocksUnderEachKeyLength(Listed listed) throws InvalidKeyException {
    Algorithm algorithm = listed.algorithm();
    List<Integer> lengths = algorithm.keySizes().validBytes();
    for (int seed = 0; seed < 24; seed++) {
      byte[] key = extremeWords(seed, lengths.get(seed % lengths.size()));
      byte[] data = extremeWords(~seed, 37 * algorithm.blockBytes());
      Kernel kernel = listed.newKernel(key);
      for (boolean encrypting : new boolean[] {false, true}) {
        byte[] out = new byte[data.length];
        run(kernel, encrypting, data, 0, out, 0, 37);
        assertEquals(-1, Arrays.mismatch(blockByBlock(algorithm, key, encrypting, data), out));
      }
    }
  }

  private static void run(
      Kernel kernel, boolean encrypting, byte[] in, int inOff, byte[] out, int outOff, int blocks) {
    if (encrypting) {
      kernel.encrypt(in, inOff, out, outOff, blocks);
    } else {
      kernel.decrypt(in, inOff, out, outOff, blocks);
    }
  }

  private static byte[] blockByBlock(Algorithm algorithm, byte[] key, boolean encrypting, byte[] in)
      throws InvalidKeyException {
    BlockCipher cipher = algorithm.newCipher(key, Backend.BASIC);
    byte[] out = new byte[in.length];
    for (int at = 0; at < in.length; at += algorithm.blockBytes()) {
      if (encrypting) {
        cipher.encrypt(in, at, out, at, 1);
      } else {
        cipher.decrypt(in, at, out, at, 1);
      }
    }
    return out;
  }

  /** The first bytes of the data, between margins in which a stray write would show. */
  private static byte[] placed(byte[] data, int before, int length, int after) {
    byte[] array = new byte[before + length + after];
    Arrays.fill(array, (byte) 0x5a);
    System.arraycopy(data, 0, array, before, length);
    return array;
  }

  private static byte[] extremeWords(long seed, int length) {
    int[] words = {0, 0, 1, 0x8000, 0xffff, 0xffff};
    byte[] choices = randomBytes(seed, length);
    byte[] bytes = new byte[length];
    for (int at = 0; at < length; at++) {
      int word = words[Math.floorMod(choices[at / 2], words.length)];
      bytes[at] = (byte) (at % 2 == 0 ? word >>> 8 : word);
    }
    return bytes;
  }

  private static byte[] repeat(byte[] pattern, int length) {
    byte[] repeated = new byte[length];
    for (int at = 0; at < length; at += pattern.length) {
      System.arraycopy(pattern, 0, repeated, at, Math.min(pattern.length, length - at));
    }
    return repeated;
  }
}
