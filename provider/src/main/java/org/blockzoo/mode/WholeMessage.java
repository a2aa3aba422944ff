package org.blockzoo.mode;

import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;

/** The arithmetic of a mode that can write nothing until it has seen all of its input. */
public interface WholeMessage {
  /** Exactly how much {@link #process} writes for a whole input of this length. */
  long outputBytes(long inputBytes);

  /** Throws {@link IllegalStateException} if the mode forbids so long an input. */
  default void checkLimit(long inputBytes) {}

  /** What to do about a message that is too large to hold. */
  default String adviceIfTooLarge() {
    return "Split it into shorter messages";
  }

  default void aad(byte[] in, int inOff, int length) {
    throw Operation.noAssociatedData();
  }

  /**
   * Processes one message, and writes nothing if it fails. Input and output either start at the
   * same place or are disjoint.
   */
  void process(byte[] in, int inOff, int length, byte[] out, int outOff)
      throws IllegalBlockSizeException, BadPaddingException;

  /** Is called after each message, whether it succeeded or not. */
  default void restart() {}
}
