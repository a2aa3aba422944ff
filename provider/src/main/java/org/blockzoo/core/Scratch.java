package org.blockzoo.core;

import java.util.Arrays;

/** Work space that grows to the largest request, so that short messages allocate little. */
public final class Scratch {
  private static final byte[] EMPTY = {};

  private byte[] bytes = EMPTY;
  private int usedBytes;

  /** Returns the same array as last time, unless that one is too short. */
  public byte[] atLeast(int length) {
    if (bytes.length < length) {
      bytes = new byte[length];
    }
    usedBytes = Math.max(usedBytes, length);
    return bytes;
  }

  /** Clears as much as has been asked for since the last time. */
  public void wipe() {
    Arrays.fill(bytes, 0, usedBytes, (byte) 0);
    usedBytes = 0;
  }
}
