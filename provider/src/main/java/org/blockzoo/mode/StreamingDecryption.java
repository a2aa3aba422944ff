package org.blockzoo.mode;

import javax.crypto.AEADBadTagException;
import javax.crypto.IllegalBlockSizeException;

/**
 * Releases plaintext as it goes, keeps back only what may be the tag, and checks that at the end.
 */
final class StreamingDecryption extends BufferedOperation {
  private final Text text;
  private final TagCheck check;

  private StreamingDecryption(Text text, int blockBytes) {
    super(text, blockBytes, text.check.tagBytes);
    this.text = text;
    this.check = text.check;
  }

  static Operation start(StreamingAead aead, int blockBytes, Parameters parameters) {
    return new StreamingDecryption(new Text(aead, new TagCheck(aead, parameters)), blockBytes);
  }

  @Override
  public void aad(byte[] in, int inOff, int length) {
    if (messageBytes() > 0) {
      throw new IllegalStateException("Associated data must come before the message");
    }
    check.aad(in, inOff, length);
  }

  @Override
  int addedBytes(long totalBytes) {
    return (int) -Math.min(totalBytes, check.tagBytes);
  }

  @Override
  protected void checkLength(long totalBytes)
      throws AEADBadTagException, IllegalBlockSizeException {
    check.checkMinimum(totalBytes);
  }

  @Override
  protected int finishTail(byte[] tail, int tailBytes, long totalBytes) throws AEADBadTagException {
    int textBytes = tailBytes - check.tagBytes;
    text.endAadOnce();
    text.process(tail, 0, tail, 0, textBytes);
    check.verify(totalBytes - check.tagBytes, tail, textBytes);
    return textBytes;
  }

  private static final class Text implements Chaining {
    final TagCheck check;
    private final StreamingAead aead;
    private long textBytes;
    private boolean aadHasEnded;

    Text(StreamingAead aead, TagCheck check) {
      this.aead = aead;
      this.check = check;
    }

    @Override
    public int unitBytes() {
      return aead.unitBytes();
    }

    @Override
    public void requireCounterFor(long length) {
      check.checkLimit(textBytes + length);
    }

    /** Before any input has come, an empty update leaves room for more associated data. */
    @Override
    public void process(byte[] in, int inOff, byte[] out, int outOff, int length) {
      if (length > 0) {
        endAadOnce();
        aead.decrypt(in, inOff, out, outOff, length);
        textBytes += length;
      }
    }

    void endAadOnce() {
      if (!aadHasEnded) {
        aead.endAad();
        aadHasEnded = true;
      }
    }

    /** Is asked only at the start, since the length of the result is known in advance. */
    @Override
    public Runnable checkpoint() {
      return () -> {
        check.restart();
        textBytes = 0;
        aadHasEnded = false;
      };
    }
  }
}
