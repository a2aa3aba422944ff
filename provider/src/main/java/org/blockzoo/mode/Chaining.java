package org.blockzoo.mode;

/** The arithmetic of one mode in one direction, without buffering or padding. */
public interface Chaining {
  /** The step in which the mode advances: a block, a segment or one byte. */
  int unitBytes();

  /** Whether a message may end within a unit, as it may where a keystream is added to it. */
  default boolean endsAnywhere() {
    return true;
  }

  /** Bouncy Castle pads to this length where it is shorter than the block, as in CFB8. */
  default int segmentBytes() {
    return unitBytes();
  }

  /** Throws {@link IllegalStateException} if the message may not grow by so many bytes. */
  default void requireCounterFor(long length) {}

  /**
   * Processes whole units; the last call of a stream mode's message may end within one. Input and
   * output either coincide exactly or are disjoint.
   */
  void process(byte[] in, int inOff, byte[] out, int outOff, int length);

  /** Returns an action that brings back the present state, as often as it is run. */
  Runnable checkpoint();
}
