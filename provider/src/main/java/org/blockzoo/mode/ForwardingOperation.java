package org.blockzoo.mode;

import java.util.Optional;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.ShortBufferException;

/** Passes on to another operation all that a subclass does not change. */
public abstract class ForwardingOperation implements Operation {
  private final Operation inner;

  protected ForwardingOperation(Operation inner) {
    this.inner = inner;
  }

  @Override
  public long updateBytes(int inputBytes) {
    return inner.updateBytes(inputBytes);
  }

  @Override
  public long finishBytes(int inputBytes) {
    return inner.finishBytes(inputBytes);
  }

  @Override
  public int update(byte[] in, int inOff, int length, byte[] out, int outOff) {
    return inner.update(in, inOff, length, out, outOff);
  }

  @Override
  public int finish(byte[] in, int inOff, int length, byte[] out, int outOff, int roomBytes)
      throws IllegalBlockSizeException, BadPaddingException, ShortBufferException {
    return inner.finish(in, inOff, length, out, outOff, roomBytes);
  }

  @Override
  public Optional<Runnable> checkpointIfResultMayShrink() {
    return inner.checkpointIfResultMayShrink();
  }

  @Override
  public void reserve(int inputBytes) {
    inner.reserve(inputBytes);
  }

  @Override
  public byte[] newOutput(int bytes) {
    return inner.newOutput(bytes);
  }
}
