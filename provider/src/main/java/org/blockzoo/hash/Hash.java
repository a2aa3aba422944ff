package org.blockzoo.hash;

/** A hash function in mid-message, for one thread at a time. */
public interface Hash {
  int digestBytes();

  void update(byte[] in, int off, int length);

  /** Writes the digest to the start of the array, and starts a new message. */
  void digestInto(byte[] digest);

  /** Returns an independent hash that has read the same bytes. */
  Hash copy();

  /** Takes on the state of a copy of this hash. */
  void restore(Hash saved);

  /** Does once what every message that goes on from the present state would have to repeat. */
  default void prepareToBeRestored() {}

  default void update(byte[] in) {
    update(in, 0, in.length);
  }

  /** Returns the digest and starts a new message. */
  default byte[] digest() {
    byte[] digest = new byte[digestBytes()];
    digestInto(digest);
    return digest;
  }
}
