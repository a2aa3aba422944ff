package org.blockzoo.mode.block;

import org.blockzoo.core.BlockCipher;
import org.blockzoo.core.Lengths;
import org.blockzoo.core.Words;
import org.blockzoo.mode.Direction;
import org.blockzoo.mode.Mode;
import org.blockzoo.mode.ModeFamily;

/** Cipher block chaining. A register of several blocks makes as many interleaved chains. */
public final class Cbc extends FeedbackMode {
  public static final ModeFamily FAMILY = family(/* longRegister= */ false);

  /** The form of GOST R 34.13-2015. */
  public static final ModeFamily LONG_REGISTER = family(/* longRegister= */ true);

  private final Direction direction;

  public Cbc(BlockCipher cipher, Direction direction, byte[] iv) {
    super(cipher, iv, cipher.blockBytes());
    this.direction = direction;
  }

  private static ModeFamily family(boolean longRegister) {
    return ModeFamily.of(
        "CBC",
        (name, n) ->
            Mode.chained(name, longRegister ? Lengths.multiplesOf(n) : Lengths.of(n), Cbc::new)
                .withStealing(Cts::inCbc));
  }

  @Override
  public boolean endsAnywhere() {
    return false;
  }

  @Override
  void processBatch(byte[] in, int inOff, byte[] out, int outOff, int length) {
    if (direction == Direction.DECRYPT && in == out && inOff == outOff) {
      decryptInPlace(out, outOff, length);
    } else if (direction == Direction.DECRYPT) {
      decryptApart(in, inOff, out, outOff, length);
    } else if (register.bytes.length == blockBytes) {
      cipher.encryptChain(register.bytes, in, inOff, out, outOff, length / blockBytes);
    } else {
      encryptInterleaved(in, inOff, out, outOff, length);
    }
  }

  private void encryptInterleaved(byte[] in, int inOff, byte[] out, int outOff, int length) {
    for (int done = 0, step; done < length; done += step) {
      step = Math.min(length - done, register.bytes.length);
      int at = outOff + done;
      Words.xor(in, inOff + done, register.bytes, 0, out, at, step);
      cipher.encrypt(out, at, out, at, step / blockBytes);
      register.shiftIn(out, at, step);
    }
  }

  /** Each block is masked by an earlier one of the register followed by the ciphertext. */
  private void decryptApart(byte[] in, int inOff, byte[] out, int outOff, int length) {
    int head = Math.min(length, register.bytes.length);
    cipher.decrypt(in, inOff, out, outOff, length / blockBytes);
    Words.xor(out, outOff, register.bytes, 0, out, outOff, head);
    Words.xor(out, outOff + head, in, inOff, out, outOff + head, length - head);
    register.shiftIn(in, inOff, length);
  }

  private void decryptInPlace(byte[] data, int off, int length) {
    byte[] ciphertext = scratch.atLeast(length);
    System.arraycopy(data, off, ciphertext, 0, length);
    decryptApart(ciphertext, 0, data, off, length);
  }
}
