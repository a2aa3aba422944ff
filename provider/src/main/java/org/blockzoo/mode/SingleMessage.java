package org.blockzoo.mode;

import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.ShortBufferException;

/** An encryption that refuses a second message, which would get the keystream of the first. */
public final class SingleMessage extends ForwardingOperation {
  private boolean spent;

  public SingleMessage(Operation encryption) {
    super(encryption);
  }

  @Override
  public boolean servesOneMessage() {
    return true;
  }

  @Override
  public int update(byte[] in, int inOff, int length, byte[] out, int outOff) {
    requireUnspent();
    return super.update(in, inOff, length, out, outOff);
  }

  @Override
  public int finish(byte[] in, int inOff, int length, byte[] out, int outOff, int roomBytes)
      throws IllegalBlockSizeException, BadPaddingException, ShortBufferException {
    requireUnspent();
    // These two refusals change nothing. Any other end, good or bad, rewinds the keystream.
    Operation.requireRoom(finishBytes(length), roomBytes);
    reserve(length);
    spent = true;
    return super.finish(in, inOff, length, out, outOff, roomBytes);
  }

  private void requireUnspent() {
    if (spent) {
      throw Operation.ivIsSpent();
    }
  }
}
