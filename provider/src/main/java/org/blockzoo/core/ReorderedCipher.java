package org.blockzoo.core;

/** Another cipher, for a program that lays out the bytes of each block in a different order. */
public record ReorderedCipher(BlockCipher cipher, Order order) implements BlockCipher {
  /** Rearranges whole blocks, in place or not. Doing so twice restores them. */
  public interface Order {
    void apply(byte[] in, int inOff, byte[] out, int outOff, int length);
  }

  @Override
  public int blockBytes() {
    return cipher.blockBytes();
  }

  @Override
  public int batchBytes() {
    return cipher.batchBytes();
  }

  @Override
  public boolean gainsFromWholeBatches() {
    return cipher.gainsFromWholeBatches();
  }

  @Override
  public void encrypt(byte[] in, int inOff, byte[] out, int outOff, int blocks) {
    order.apply(in, inOff, out, outOff, blocks * blockBytes());
    cipher.encrypt(out, outOff, out, outOff, blocks);
    order.apply(out, outOff, out, outOff, blocks * blockBytes());
  }

  @Override
  public void decrypt(byte[] in, int inOff, byte[] out, int outOff, int blocks) {
    order.apply(in, inOff, out, outOff, blocks * blockBytes());
    cipher.decrypt(out, outOff, out, outOff, blocks);
    order.apply(out, outOff, out, outOff, blocks * blockBytes());
  }
}
