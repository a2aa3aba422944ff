package org.blockzoo.mode;

import java.util.Arrays;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.ShortBufferException;
import org.jspecify.annotations.Nullable;

/** Collects a message for a {@link WholeMessage}: CCM, a key wrap, or any decryption with a tag. */
public final class WholeMessageOperation implements Operation {
  /** The longest array that JVMs allocate. */
  private static final int MAX_HELD_BYTES = Integer.MAX_VALUE - 8;

  private static final byte[] EMPTY = {};

  private final WholeMessage function;
  private byte[] held = EMPTY;
  private int heldBytes;

  public WholeMessageOperation(WholeMessage function) {
    this.function = function;
  }

  @Override
  public void aad(byte[] in, int inOff, int length) {
    if (heldBytes > 0) {
      throw new IllegalStateException("Associated data must come before the message");
    }
    function.aad(in, inOff, length);
  }

  @Override
  public long updateBytes(int inputBytes) {
    return 0;
  }

  @Override
  public long finishBytes(int inputBytes) {
    return function.outputBytes((long) heldBytes + inputBytes);
  }

  @Override
  public void reserve(int inputBytes) {
    function.checkLimit((long) heldBytes + inputBytes);
    if (inputBytes > MAX_HELD_BYTES - heldBytes) {
      throw tooLarge("an array of 2 GiB", null);
    }
    if (inputBytes > held.length - heldBytes) {
      long doubled = Math.min(2L * held.length, MAX_HELD_BYTES);
      byte[] grown = newOutput((int) Math.max(heldBytes + inputBytes, doubled));
      System.arraycopy(held, 0, grown, 0, heldBytes);
      Arrays.fill(held, (byte) 0);
      held = grown;
    }
  }

  /** No rule could tell how much of the heap is free, and one failed array harms nothing. */
  @Override
  public byte[] newOutput(int bytes) {
    try {
      return new byte[bytes];
    } catch (OutOfMemoryError e) {
      throw tooLarge("the heap", e);
    }
  }

  private IllegalStateException tooLarge(String room, @Nullable OutOfMemoryError cause) {
    return new IllegalStateException(
        "This mode holds a message until its end, and this one is too large for %s. %s"
            .formatted(room, function.adviceIfTooLarge()),
        cause);
  }

  @Override
  public int update(byte[] in, int inOff, int length, byte[] out, int outOff) {
    reserve(length);
    System.arraycopy(in, inOff, held, heldBytes, length);
    heldBytes += length;
    return 0;
  }

  @Override
  public int finish(byte[] in, int inOff, int length, byte[] out, int outOff, int roomBytes)
      throws BadPaddingException, IllegalBlockSizeException, ShortBufferException {
    long outputBytes = finishBytes(length);
    Operation.requireRoom(outputBytes, roomBytes);
    function.checkLimit((long) heldBytes + length);
    try {
      if (heldBytes == 0 && (in != out || inOff == outOff)) {
        function.process(in, inOff, length, out, outOff);
      } else {
        update(in, inOff, length, out, outOff);
        function.process(held, 0, heldBytes, out, outOff);
      }
      return (int) outputBytes;
    } catch (OutOfMemoryError e) {
      // Some modes decrypt aside to find the tag.
      throw tooLarge("the heap", e);
    } finally {
      Arrays.fill(held, 0, heldBytes, (byte) 0);
      held = EMPTY;
      heldBytes = 0;
      function.restart();
    }
  }
}
