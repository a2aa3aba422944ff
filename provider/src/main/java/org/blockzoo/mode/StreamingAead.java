package org.blockzoo.mode;

/** An authenticated mode that can encrypt and decrypt as the text arrives. */
public abstract class StreamingAead implements Aead {
  /** The step in which the mode advances. Only a message's last call may end within one. */
  protected abstract int unitBytes();

  /** Encrypts and absorbs. Input and output either coincide exactly or are disjoint. */
  protected abstract void encrypt(byte[] in, int inOff, byte[] out, int outOff, int length);

  /** Decrypts and absorbs, likewise. No tag has vouched for the output yet. */
  protected abstract void decrypt(byte[] in, int inOff, byte[] out, int outOff, int length);

  @Override
  public final Operation encryption() {
    Chaining chaining =
        new Chaining() {
          @Override
          public int unitBytes() {
            return StreamingAead.this.unitBytes();
          }

          @Override
          public void process(byte[] in, int inOff, byte[] out, int outOff, int length) {
            encrypt(in, inOff, out, outOff, length);
          }

          /** A nonce encrypts one message, so there is never a way back. */
          @Override
          public Runnable checkpoint() {
            return () -> {};
          }
        };
    return new Unpadded(chaining, unitBytes());
  }
}
