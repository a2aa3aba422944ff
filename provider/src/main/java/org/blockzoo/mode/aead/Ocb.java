package org.blockzoo.mode.aead;

import java.util.ArrayList;
import java.util.List;
import org.blockzoo.core.BlockCipher;
import org.blockzoo.core.Lengths;
import org.blockzoo.core.Scratch;
import org.blockzoo.core.Words;
import org.blockzoo.mac.Cmac;
import org.blockzoo.mode.Direction;
import org.blockzoo.mode.Mode;
import org.blockzoo.mode.ModeFamily;
import org.blockzoo.mode.StreamingAead;

/** OCB of RFC 7253, for any cipher with a 16-byte block. Names follow that document. */
public final class Ocb extends StreamingAead {
  private static final int BLOCK_BYTES = 16;

  public static final ModeFamily FAMILY =
      ModeFamily.of(
              "OCB",
              (name, n) ->
                  Mode.streamable(name, Lengths.range(0, 15), Lengths.range(8, 16), Ocb::new))
          .onlyForBlocksOf(BLOCK_BYTES);

  private static final byte END_MARKER = (byte) 0x80;

  private final BlockCipher cipher;
  private final byte[] lStar = new byte[BLOCK_BYTES];
  private final byte[] lDollar;

  /** L_0, L_1 and so on, as far as they have been needed. */
  private final List<byte[]> l = new ArrayList<>();

  private final byte[] firstOffset = new byte[BLOCK_BYTES];
  private final Scratch offsets = new Scratch();
  private final Quarantine decrypted = new Quarantine();
  private final byte[] partialAad = new byte[BLOCK_BYTES];
  private int partialAadBytes;
  private Part aad;
  private Part text;

  private Ocb(BlockCipher cipher, byte[] nonce, int tagBytes) {
    this.cipher = cipher;
    cipher.encrypt(lStar, 0, lStar, 0, 1);
    lDollar = Cmac.doubled(lStar);
    l.add(Cmac.doubled(lDollar));
    deriveFirstOffset(nonce, tagBytes);
    aad = new Part(new byte[BLOCK_BYTES]);
    text = new Part(firstOffset.clone());
  }

  private void deriveFirstOffset(byte[] nonce, int tagBytes) {
    byte[] top = new byte[BLOCK_BYTES];
    System.arraycopy(nonce, 0, top, BLOCK_BYTES - nonce.length, nonce.length);
    top[BLOCK_BYTES - nonce.length - 1] = 1;
    top[0] |= (byte) ((tagBytes % BLOCK_BYTES * Byte.SIZE) << 1);
    int bottom = top[BLOCK_BYTES - 1] & 0x3f;
    top[BLOCK_BYTES - 1] ^= (byte) bottom;
    cipher.encrypt(top, 0, top, 0, 1);
    long high = Words.longBe(top, 0);
    long low = Words.longBe(top, 8);
    long stretch = high ^ Words.longBe(top, 1);
    // Two right shifts, because Java reads a shift by 64 as a shift by 0.
    Words.putLongBe(firstOffset, 0, high << bottom | low >>> 1 >>> (63 - bottom));
    Words.putLongBe(firstOffset, 8, low << bottom | stretch >>> 1 >>> (63 - bottom));
  }

  @Override
  public void absorbAad(byte[] in, int inOff, int length) {
    for (int done = 0, step; done < length; done += step) {
      if (partialAadBytes == 0 && length - done >= BLOCK_BYTES) {
        step = Math.min(length - done, cipher.batchBytes()) / BLOCK_BYTES * BLOCK_BYTES;
        hashBlocks(in, inOff + done, step);
      } else {
        step = Math.min(length - done, BLOCK_BYTES - partialAadBytes);
        System.arraycopy(in, inOff + done, partialAad, partialAadBytes, step);
        partialAadBytes = (partialAadBytes + step) % BLOCK_BYTES;
        hashBlocks(partialAad, 0, partialAadBytes == 0 ? BLOCK_BYTES : 0);
      }
    }
  }

  private void hashBlocks(byte[] in, int inOff, int length) {
    byte[] masked = aad.nextOffsets(length);
    Words.xor(masked, 0, in, inOff, masked, 0, length);
    cipher.encrypt(masked, 0, masked, 0, length / BLOCK_BYTES);
    aad.add(masked, 0, length);
  }

  @Override
  public void endAad() {
    if (partialAadBytes > 0) {
      byte[] last = marked(partialAad, 0, partialAadBytes);
      xorInto(last, aad.offset);
      xorInto(last, lStar);
      cipher.encrypt(last, 0, last, 0, 1);
      xorInto(aad.sum, last);
    }
  }

  @Override
  protected int unitBytes() {
    return BLOCK_BYTES;
  }

  @Override
  protected void encrypt(byte[] in, int inOff, byte[] out, int outOff, int length) {
    text.add(in, inOff, length);
    convert(Direction.ENCRYPT, in, inOff, out, outOff, length);
  }

  @Override
  protected void decrypt(byte[] in, int inOff, byte[] out, int outOff, int length) {
    convert(Direction.DECRYPT, in, inOff, out, outOff, length);
    text.add(out, outOff, length);
  }

  @Override
  public void examine(byte[] in, int inOff, int length) {
    decrypt(in, inOff, decrypted.allocate(length), 0, length);
  }

  private void convert(
      Direction direction, byte[] in, int inOff, byte[] out, int outOff, int length) {
    int whole = length - length % BLOCK_BYTES;
    for (int done = 0, step; done < whole; done += step) {
      step = Math.min(whole - done, cipher.batchBytes());
      int at = outOff + done;
      byte[] masks = text.nextOffsets(step);
      Words.xor(in, inOff + done, masks, 0, out, at, step);
      if (direction == Direction.ENCRYPT) {
        cipher.encrypt(out, at, out, at, step / BLOCK_BYTES);
      } else {
        cipher.decrypt(out, at, out, at, step / BLOCK_BYTES);
      }
      Words.xor(out, at, masks, 0, out, at, step);
    }
    if (whole < length) {
      xorInto(text.offset, lStar);
      byte[] pad = new byte[BLOCK_BYTES];
      cipher.encrypt(text.offset, 0, pad, 0, 1);
      Words.xor(in, inOff + whole, pad, 0, out, outOff + whole, length - whole);
    }
  }

  @Override
  public byte[] tag(long aadBytes, long textBytes) {
    byte[] tag = text.sum.clone();
    xorInto(tag, text.offset);
    xorInto(tag, lDollar);
    cipher.encrypt(tag, 0, tag, 0, 1);
    xorInto(tag, aad.sum);
    return tag;
  }

  @Override
  public void release(byte[] in, int inOff, byte[] out, int outOff, int length) {
    decrypted.release(out, outOff);
  }

  @Override
  public void restart() {
    partialAadBytes = 0;
    aad = new Part(new byte[BLOCK_BYTES]);
    text = new Part(firstOffset.clone());
    decrypted.wipe();
  }

  /** Fills a short last piece to a block. */
  private static byte[] marked(byte[] in, int inOff, int length) {
    byte[] block = new byte[BLOCK_BYTES];
    System.arraycopy(in, inOff, block, 0, length);
    block[length] = END_MARKER;
    return block;
  }

  private static void xorInto(byte[] block, byte[] other) {
    Words.xor(block, 0, other, 0, block, 0, BLOCK_BYTES);
  }

  /** The associated data and the text each have a running offset and a sum of blocks. */
  private final class Part {
    final byte[] offset;
    final byte[] sum = new byte[BLOCK_BYTES];
    private long blocks;

    Part(byte[] offset) {
      this.offset = offset;
    }

    /** Returns work space that holds the offsets of the next whole blocks. */
    byte[] nextOffsets(int length) {
      while ((blocks + length / BLOCK_BYTES) >>> l.size() != 0) {
        l.add(Cmac.doubled(l.get(l.size() - 1)));
      }
      byte[] out = offsets.atLeast(length);
      long first = Words.longLe(offset, 0);
      long second = Words.longLe(offset, 8);
      for (int at = 0; at < length; at += BLOCK_BYTES) {
        byte[] step = l.get(Long.numberOfTrailingZeros(++blocks));
        first ^= Words.longLe(step, 0);
        second ^= Words.longLe(step, 8);
        Words.putLongLe(out, at, first);
        Words.putLongLe(out, at + 8, second);
      }
      Words.putLongLe(offset, 0, first);
      Words.putLongLe(offset, 8, second);
      return out;
    }

    void add(byte[] in, int inOff, int length) {
      int whole = length - length % BLOCK_BYTES;
      long first = Words.longLe(sum, 0);
      long second = Words.longLe(sum, 8);
      for (int at = inOff; at < inOff + whole; at += BLOCK_BYTES) {
        first ^= Words.longLe(in, at);
        second ^= Words.longLe(in, at + 8);
      }
      Words.putLongLe(sum, 0, first);
      Words.putLongLe(sum, 8, second);
      if (whole < length) {
        xorInto(sum, marked(in, inOff + whole, length - whole));
      }
    }
  }
}
