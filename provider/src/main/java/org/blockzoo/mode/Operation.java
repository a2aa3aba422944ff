package org.blockzoo.mode;

import java.util.Optional;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.ShortBufferException;

/**
 * Encrypts or decrypts a message piece by piece, for one thread at a time.
 *
 * <p>Input and output may overlap in any way. The caller has checked the input's bounds. A call
 * that would pass the mode's length limit throws {@link IllegalStateException}, and changes
 * nothing.
 */
public interface Operation {
  /** Adds data that the tag covers but that is not encrypted. It must precede the message. */
  default void aad(byte[] in, int inOff, int length) {
    throw noAssociatedData();
  }

  /** Exactly how many bytes {@link #update} would write for this much input. */
  long updateBytes(int inputBytes);

  /** The most that {@link #update} or {@link #finish} would write for this much input. */
  long finishBytes(int inputBytes);

  /** Writes {@link #updateBytes} bytes, for which the caller has made room, and returns that. */
  int update(byte[] in, int inOff, int length, byte[] out, int outOff);

  /**
   * Ends the message and returns the number of bytes written. Whether it succeeds or rejects the
   * data, the next message starts afresh from the same key and IV. That is, unless it {@link
   * #servesOneMessage}.
   *
   * @param roomBytes how much may be written to {@code out}
   * @throws ShortBufferException if the result would not fit; nothing has then changed
   * @throws BadPaddingException if the padding or, as its subclass, the tag is wrong
   */
  int finish(byte[] in, int inOff, int length, byte[] out, int outOff, int roomBytes)
      throws IllegalBlockSizeException, BadPaddingException, ShortBufferException;

  /** Ends the message, with the rest of {@code out} as room. */
  default int finish(byte[] in, int inOff, int length, byte[] out, int outOff)
      throws IllegalBlockSizeException, BadPaddingException, ShortBufferException {
    return finish(in, inOff, length, out, outOff, out.length - outOff);
  }

  /**
   * If {@link #finish} may write less than {@link #finishBytes}, as it does when it removes
   * padding, returns an action that brings back the present state.
   */
  default Optional<Runnable> checkpointIfResultMayShrink() {
    return Optional.empty();
  }

  /** Refuses now what the mode or the heap could not take, for input that will come in slices. */
  default void reserve(int inputBytes) {}

  /**
   * Makes the array for {@link #finish}. A mode that holds its message explains a lack of memory.
   */
  default byte[] newOutput(int bytes) {
    return new byte[bytes];
  }

  /** Whether a next message would be added to the same keystream. */
  default boolean repeatsKeystream() {
    return false;
  }

  /** Whether it refuses a next message, because its IV must never serve twice. */
  default boolean servesOneMessage() {
    return false;
  }

  static IllegalStateException ivIsSpent() {
    return new IllegalStateException(
        "This key and IV have encrypted a message; call init again, with a new nonce or IV");
  }

  static UnsupportedOperationException noAssociatedData() {
    return new UnsupportedOperationException(
        "Only an authenticated mode, such as EAX, takes associated data");
  }

  /** Throws the exception that tells a caller how much room to make. */
  static void requireRoom(long neededBytes, int roomBytes) throws ShortBufferException {
    if (neededBytes > roomBytes) {
      throw new ShortBufferException(
          "The output needs " + neededBytes + " bytes, but there is room for " + roomBytes);
    }
  }
}
