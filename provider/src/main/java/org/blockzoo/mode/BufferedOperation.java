package org.blockzoo.mode;

import java.util.Arrays;
import java.util.Optional;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.ShortBufferException;

/**
 * Feeds whole units to a {@link Chaining} and keeps the rest, which a subclass turns into the end
 * of the message. Each update releases exactly what SunJCE's would.
 */
public abstract class BufferedOperation implements Operation {
  protected final Chaining chaining;
  protected final int blockBytes;
  private final int unitBytes;
  private final int reserveBytes;
  private final Runnable rewind;
  private final byte[] pending;
  private int pendingBytes;
  private long messageBytes;
  private byte lastInputByte;

  /** The last {@code reserveBytes} of a message are never processed before it ends. */
  protected BufferedOperation(Chaining chaining, int blockBytes, int reserveBytes) {
    this.chaining = chaining;
    this.blockBytes = blockBytes;
    this.unitBytes = chaining.unitBytes();
    this.reserveBytes = reserveBytes;
    this.rewind = chaining.checkpoint();
    this.pending = new byte[reserveBytes + 2 * blockBytes];
  }

  /** Refuses a message whose total length the mode cannot take. */
  protected abstract void checkLength(long totalBytes)
      throws IllegalBlockSizeException, BadPaddingException;

  /**
   * Processes the last bytes of a message in place, and returns how long the result is. The array
   * has room for one more block.
   */
  protected abstract int finishTail(byte[] tail, int tailBytes, long totalBytes)
      throws BadPaddingException;

  /**
   * How many bytes {@link #finishTail} adds to a message of this length, or, if negative, drops.
   */
  int addedBytes(long totalBytes) {
    return 0;
  }

  /** The most bytes that {@link #finishTail} may remove. */
  int maxRemovedBytes() {
    return 0;
  }

  @Override
  public final long updateBytes(int inputBytes) {
    long ready = Math.max(0, (long) pendingBytes + inputBytes - reserveBytes);
    return ready - ready % unitBytes;
  }

  @Override
  public final long finishBytes(int inputBytes) {
    return (long) pendingBytes + inputBytes + addedBytes(messageBytes + inputBytes);
  }

  @Override
  public final void reserve(int inputBytes) {
    chaining.requireCounterFor(finishBytes(inputBytes));
  }

  @Override
  public final boolean repeatsKeystream() {
    return chaining.endsAnywhere();
  }

  @Override
  public final int update(byte[] in, int inOff, int length, byte[] out, int outOff) {
    int released = (int) updateBytes(length);
    chaining.requireCounterFor(released);
    boolean inPlace = inOff == outOff && pendingBytes == 0;
    if (in == out && !inPlace && inOff < outOff + released && outOff < inOff + length) {
      return update(Arrays.copyOfRange(in, inOff, inOff + length), 0, length, out, outOff);
    }
    if (length > 0) {
      lastInputByte = in[inOff + length - 1];
    }
    int fromPending = 0;
    int taken = 0;
    if (pendingBytes > 0 && released > 0) {
      fromPending = Math.min(released, (pendingBytes + unitBytes - 1) / unitBytes * unitBytes);
      taken = Math.max(0, fromPending - pendingBytes);
      System.arraycopy(in, inOff, pending, pendingBytes, taken);
      chaining.process(pending, 0, out, outOff, fromPending);
      pendingBytes += taken - fromPending;
      System.arraycopy(pending, fromPending, pending, 0, pendingBytes);
    }
    chaining.process(in, inOff + taken, out, outOff + fromPending, released - fromPending);
    taken += released - fromPending;
    System.arraycopy(in, inOff + taken, pending, pendingBytes, length - taken);
    pendingBytes += length - taken;
    messageBytes += length;
    return released;
  }

  @Override
  public final int finish(byte[] in, int inOff, int length, byte[] out, int outOff, int roomBytes)
      throws IllegalBlockSizeException, BadPaddingException, ShortBufferException {
    long maxBytes = finishBytes(length);
    if (maxBytes > roomBytes) {
      if (maxBytes - maxRemovedBytes() > roomBytes) {
        Operation.requireRoom(maxBytes, roomBytes);
      }
      return finishIfItFits(in, inOff, length, out, outOff, roomBytes);
    }
    chaining.requireCounterFor(maxBytes);
    try {
      checkLength(messageBytes + length);
      int written = update(in, inOff, length, out, outOff);
      int tailBytes = finishTail(pending, pendingBytes, messageBytes);
      System.arraycopy(pending, 0, out, outOff + written, tailBytes);
      return written + tailBytes;
    } finally {
      rewind.run();
      Arrays.fill(pending, (byte) 0);
      pendingBytes = 0;
      messageBytes = 0;
      lastInputByte = 0;
    }
  }

  /** Only decrypting shows how much padding there is, so this decrypts aside and can go back. */
  private int finishIfItFits(
      byte[] in, int inOff, int length, byte[] out, int outOff, int roomBytes)
      throws IllegalBlockSizeException, BadPaddingException, ShortBufferException {
    Runnable goBack = checkpoint();
    byte[] aside = new byte[Math.toIntExact(finishBytes(length))];
    try {
      int resultBytes = finish(in, inOff, length, aside, 0);
      if (resultBytes > roomBytes) {
        goBack.run();
        Operation.requireRoom(resultBytes, roomBytes);
      }
      System.arraycopy(aside, 0, out, outOff, resultBytes);
      return resultBytes;
    } finally {
      Arrays.fill(aside, (byte) 0);
    }
  }

  @Override
  public final Optional<Runnable> checkpointIfResultMayShrink() {
    return maxRemovedBytes() > 0 ? Optional.of(checkpoint()) : Optional.empty();
  }

  private Runnable checkpoint() {
    Runnable restoreChaining = chaining.checkpoint();
    byte[] savedPending = Arrays.copyOf(pending, pendingBytes);
    long savedMessageBytes = messageBytes;
    return () -> {
      restoreChaining.run();
      pendingBytes = savedPending.length;
      System.arraycopy(savedPending, 0, pending, 0, pendingBytes);
      messageBytes = savedMessageBytes;
    };
  }

  final long messageBytes() {
    return messageBytes;
  }

  /** The last byte of the message so far, or 0 if it is empty. */
  final byte lastInputByte() {
    return lastInputByte;
  }

  final IllegalBlockSizeException notWholeBlocks(String what, long totalBytes) {
    return new IllegalBlockSizeException(
        what + " must be a multiple of " + blockBytes + " bytes long, not " + totalBytes);
  }
}
