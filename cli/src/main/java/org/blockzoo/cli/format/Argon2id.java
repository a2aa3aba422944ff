package org.blockzoo.cli.format;

import static java.lang.Long.rotateRight;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.blockzoo.cli.format.Blake2b.MAX_DIGEST_BYTES;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Argon2id version 0x13 (RFC 9106), on one thread and in one array. Files use one lane and neither
 * a secret nor associated data, but the RFC's only example needs all three.
 */
@SuppressWarnings("ByteBufferBackingArray") // Every buffer is allocated here.
final class Argon2id {
  private static final int VERSION = 0x13;
  private static final int TYPE = 2;
  private static final int SLICES = 4;
  private static final int BLOCK_BYTES = 1024;
  private static final int BLOCK_WORDS = BLOCK_BYTES / Long.BYTES;
  private static final long LOW_HALF = 0xffffffffL;

  private final int memoryKib;
  private final int passes;
  private final int lanes;
  private final int segmentBlocks;
  private final int laneBlocks;
  private final long[] memory;

  // The compression function's input, and what the permutations make of it.
  private final long[] r = new long[BLOCK_WORDS];
  private final long[] z = new long[BLOCK_WORDS];

  /** Takes the memory for one hash, which is at least 8 KiB a lane. */
  Argon2id(int memoryKib, int passes, int lanes) {
    this.memoryKib = memoryKib;
    this.passes = passes;
    this.lanes = lanes;
    segmentBlocks = memoryKib / (SLICES * lanes);
    laneBlocks = SLICES * segmentBlocks;
    memory = new long[lanes * laneBlocks * BLOCK_WORDS];
  }

  byte[] hash(byte[] password, byte[] salt, byte[] secret, byte[] associated, int tagBytes) {
    ByteBuffer inputs =
        buffer(40 + password.length + salt.length + secret.length + associated.length);
    inputs.putInt(lanes).putInt(tagBytes).putInt(memoryKib).putInt(passes);
    inputs.putInt(VERSION).putInt(TYPE);
    for (byte[] input : new byte[][] {password, salt, secret, associated}) {
      inputs.putInt(input.length).put(input);
    }
    byte[] h0 = Blake2b.hash(inputs.array(), MAX_DIGEST_BYTES);
    for (int lane = 0; lane < lanes; lane++) {
      for (int column = 0; column < 2; column++) {
        byte[] seed = buffer(h0.length + 8).put(h0).putInt(column).putInt(lane).array();
        ByteBuffer block = ByteBuffer.wrap(longHash(seed, BLOCK_BYTES)).order(LITTLE_ENDIAN);
        block.asLongBuffer().get(memory, offset(lane, column), BLOCK_WORDS);
      }
    }
    for (int pass = 0; pass < passes; pass++) {
      for (int slice = 0; slice < SLICES; slice++) {
        for (int lane = 0; lane < lanes; lane++) {
          fillSegment(pass, slice, lane);
        }
      }
    }
    ByteBuffer last = buffer(BLOCK_BYTES);
    for (int i = 0; i < BLOCK_WORDS; i++) {
      long word = 0;
      for (int lane = 0; lane < lanes; lane++) {
        word ^= memory[offset(lane, laneBlocks - 1) + i];
      }
      last.putLong(word);
    }
    return longHash(last.array(), tagBytes);
  }

  private void fillSegment(int pass, int slice, int lane) {
    boolean independent = pass == 0 && slice < SLICES / 2;
    int first = pass == 0 && slice == 0 ? 2 : 0;
    long[] addresses = {};
    for (int index = first; index < segmentBlocks; index++) {
      int column = slice * segmentBlocks + index;
      int previous = offset(lane, (column + laneBlocks - 1) % laneBlocks);
      if (independent && (index == first || index % BLOCK_WORDS == 0)) {
        addresses = addresses(slice, lane, index / BLOCK_WORDS + 1);
      }
      long random = independent ? addresses[index % BLOCK_WORDS] : memory[previous];
      int reference = reference(pass, slice, lane, index, random);
      compress(memory, previous, reference, offset(lane, column));
    }
  }

  /** A block of random words that do not depend on the password: G(0, G(0, position)). */
  private long[] addresses(int slice, int lane, int counter) {
    long[] position = {0, lane, slice, memory.length / BLOCK_WORDS, passes, TYPE, counter};
    long[] blocks = Arrays.copyOf(position, 4 * BLOCK_WORDS);
    int zero = 3 * BLOCK_WORDS;
    compress(blocks, zero, 0, BLOCK_WORDS);
    compress(blocks, zero, BLOCK_WORDS, 2 * BLOCK_WORDS);
    return Arrays.copyOfRange(blocks, 2 * BLOCK_WORDS, zero);
  }

  /** The offset of the earlier block that a random word selects (section 3.4.2). */
  private int reference(int pass, int slice, int lane, int index, long random) {
    int otherLane = pass == 0 && slice == 0 ? lane : (int) ((random >>> 32) % lanes);
    int finished = (pass == 0 ? slice : SLICES - 1) * segmentBlocks;
    int candidates = finished + (otherLane == lane || index == 0 ? index - 1 : 0);
    long j1 = random & LOW_HALF;
    int fromTheEnd = (int) ((candidates * ((j1 * j1) >>> 32)) >>> 32);
    int oldest = pass == 0 ? 0 : (slice + 1) * segmentBlocks;
    return offset(otherLane, (oldest + candidates - 1 - fromTheEnd) % laneBlocks);
  }

  private int offset(int lane, int column) {
    return (lane * laneBlocks + column) * BLOCK_WORDS;
  }

  /** XORs G(x, y) into a block. That serves the first pass too, which finds only zeros there. */
  private void compress(long[] blocks, int x, int y, int to) {
    System.arraycopy(blocks, y, r, 0, BLOCK_WORDS);
    System.arraycopy(blocks, x, z, 0, BLOCK_WORDS);
    xor(z, r);
    System.arraycopy(blocks, to, r, 0, BLOCK_WORDS);
    xor(r, z);
    for (int row = 0; row < 8; row++) {
      permute(z, 16 * row, 2);
    }
    for (int column = 0; column < 8; column++) {
      permute(z, 2 * column, 16);
    }
    xor(r, z);
    System.arraycopy(r, 0, blocks, to, BLOCK_WORDS);
  }

  /** C2 vectorises this only because both arrays have the same index, hence the copies above. */
  private static void xor(long[] to, long[] from) {
    for (int i = 0; i < BLOCK_WORDS; i++) {
      to[i] ^= from[i];
    }
  }

  /** The permutation P, on eight pairs of words that lie a stride apart. */
  private static void permute(long[] v, int at, int stride) {
    int a = at;
    int b = at + 2 * stride;
    int c = at + 4 * stride;
    int d = at + 6 * stride;
    mix(v, a, b, c, d);
    mix(v, a + 1, b + 1, c + 1, d + 1);
    mix(v, a + stride, b + stride, c + stride, d + stride);
    mix(v, a + stride + 1, b + stride + 1, c + stride + 1, d + stride + 1);
    mix(v, a, b + 1, c + stride, d + stride + 1);
    mix(v, a + 1, b + stride, c + stride + 1, d);
    mix(v, a + stride, b + stride + 1, c, d + 1);
    mix(v, a + stride + 1, b, c + 1, d + stride);
  }

  /** The RFC's GB. */
  private static void mix(long[] v, int ia, int ib, int ic, int id) {
    long a = v[ia];
    long b = v[ib];
    long c = v[ic];
    long d = v[id];
    a = multiplyAndAdd(a, b);
    d = rotateRight(d ^ a, 32);
    c = multiplyAndAdd(c, d);
    b = rotateRight(b ^ c, 24);
    a = multiplyAndAdd(a, b);
    d = rotateRight(d ^ a, 16);
    c = multiplyAndAdd(c, d);
    v[ia] = a;
    v[ib] = rotateRight(b ^ c, 63);
    v[ic] = c;
    v[id] = d;
  }

  private static long multiplyAndAdd(long x, long y) {
    return x + y + 2 * (x & LOW_HALF) * (y & LOW_HALF);
  }

  /** The RFC's H', a hash of any length. */
  private static byte[] longHash(byte[] message, int length) {
    ByteBuffer output = buffer(length);
    byte[] v = buffer(Integer.BYTES + message.length).putInt(length).put(message).array();
    while (output.remaining() > MAX_DIGEST_BYTES) {
      v = Blake2b.hash(v, MAX_DIGEST_BYTES);
      output.put(v, 0, MAX_DIGEST_BYTES / 2);
    }
    return output.put(Blake2b.hash(v, output.remaining())).array();
  }

  private static ByteBuffer buffer(int length) {
    return ByteBuffer.allocate(length).order(LITTLE_ENDIAN);
  }
}
