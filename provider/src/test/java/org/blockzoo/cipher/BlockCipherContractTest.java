package org.blockzoo.cipher;

import static org.blockzoo.testing.Fixtures.SEED;
import static org.blockzoo.testing.Fixtures.randomBytes;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.security.InvalidKeyException;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.core.Algorithm;
import org.blockzoo.core.Backend;
import org.blockzoo.core.BlockCipher;
import org.blockzoo.core.Words;

/** Holds every cipher, on the configured backend, to the contract of {@link BlockCipher}. */
class BlockCipherContractTest {
  /** More than a group of the widest kernel, and odd, so that every path gets some. */
  private static final int MANY_BLOCKS = 599;

  static List<Algorithm> algorithms() {
    return Catalog.algorithms();
  }

  @Property(seed = SEED, tries = 60)
  void bulkCallsEqualSingleScalarBlocksAtAnyCountAndOffset(
      @ForAll long seed,
      @ForAll @IntRange(max = MANY_BLOCKS) int blocks,
      @ForAll @IntRange(max = 17) int inOff,
      @ForAll @IntRange(max = 17) int outOff)
      throws InvalidKeyException {
    for (Algorithm algorithm : algorithms()) {
      byte[] key = anyKey(algorithm, seed);
      BlockCipher cipher = algorithm.newCipher(key);
      BlockCipher scalar = algorithm.newCipher(key, Backend.BASIC);
      Arrays.fill(key, (byte) 0);
      int length = blocks * algorithm.blockBytes();
      byte[] in = randomBytes(seed + 1, inOff + length);
      byte[] encrypted = randomBytes(seed + 2, outOff + length + 9);
      byte[] decrypted = encrypted.clone();
      byte[] expectedEncrypted = encrypted.clone();
      byte[] expectedDecrypted = encrypted.clone();

      cipher.decrypt(in, inOff, decrypted, outOff, blocks);
      cipher.encrypt(in, inOff, encrypted, outOff, blocks);
      for (int at = 0; at < length; at += algorithm.blockBytes()) {
        scalar.encrypt(in, inOff + at, expectedEncrypted, outOff + at, 1);
        scalar.decrypt(in, inOff + at, expectedDecrypted, outOff + at, 1);
      }

      assertArrayEquals(expectedEncrypted, encrypted, algorithm + " encryption");
      assertArrayEquals(expectedDecrypted, decrypted, algorithm + " decryption");
      assertArrayEquals(randomBytes(seed + 1, in.length), in, algorithm + " changed its input");
    }
  }

  @Property(seed = SEED, tries = 40)
  void chainEqualsItsDefinition(
      @ForAll long seed,
      @ForAll @IntRange(max = 9) int blocks,
      @ForAll @IntRange(max = 9) int off,
      @ForAll boolean inPlace)
      throws InvalidKeyException {
    for (Algorithm algorithm : algorithms()) {
      BlockCipher cipher = algorithm.newCipher(anyKey(algorithm, seed));
      int blockBytes = algorithm.blockBytes();
      byte[] in = randomBytes(seed + 1, off + blocks * blockBytes);
      byte[] state = randomBytes(seed + 2, blockBytes);
      int outOff = inPlace ? off : 3;
      byte[] out = inPlace ? in : new byte[outOff + blocks * blockBytes];
      byte[] expectedState = state.clone();
      byte[] expected = out.clone();
      for (int at = 0; at < blocks * blockBytes; at += blockBytes) {
        Words.xor(expectedState, 0, in, off + at, expectedState, 0, blockBytes);
        cipher.encrypt(expectedState, 0, expectedState, 0, 1);
        System.arraycopy(expectedState, 0, expected, outOff + at, blockBytes);
      }

      cipher.encryptChain(state, in, off, out, outOff, blocks);

      assertArrayEquals(expected, out, algorithm.name());
      assertArrayEquals(expectedState, state, algorithm.name());
    }
  }

  private static byte[] anyKey(Algorithm algorithm, long seed) {
    List<Integer> lengths = algorithm.keySizes().validBytes();
    return randomBytes(seed, lengths.get(Math.floorMod(seed, lengths.size())));
  }
}
