package org.blockzoo.jca.password;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.ShortBufferException;
import org.blockzoo.jca.params.Der;
import org.blockzoo.jca.params.DerReader;
import org.blockzoo.mode.ForwardingOperation;
import org.blockzoo.mode.Mode;
import org.blockzoo.mode.Operation;
import org.blockzoo.mode.Transformation;

/**
 * Opens a key file whose writer made other bytes of the password than this cipher's provider does.
 * No file says which it was, but only the right one gives a key. All else decrypts as usual.
 */
final class KeyFileDecryption extends ForwardingOperation {
  private final List<Operation> others;
  private boolean inPieces;

  private KeyFileDecryption(Operation usual, List<Operation> others) {
    super(usual);
    this.others = others;
  }

  /**
   * The usual transformation, which first tries the others on a message that comes in one piece.
   */
  static Transformation around(Transformation usual, List<Operation> others) {
    Mode mode = usual.mode();
    return Transformation.of(
        usual.algorithm(),
        Mode.of(
            mode.name(),
            mode.ivLengths(),
            (direction, cipher, padding, parameters) ->
                new KeyFileDecryption(usual.start(direction, cipher, parameters), others)));
  }

  @Override
  public int update(byte[] in, int inOff, int length, byte[] out, int outOff) {
    inPieces |= length > 0;
    return super.update(in, inOff, length, out, outOff);
  }

  @Override
  public int finish(byte[] in, int inOff, int length, byte[] out, int outOff, int roomBytes)
      throws IllegalBlockSizeException, BadPaddingException, ShortBufferException {
    for (Operation other : inPieces ? List.<Operation>of() : others) {
      byte[] plaintext = new byte[length];
      try {
        int written = other.finish(in, inOff, length, plaintext, 0);
        if (holdsKeys(plaintext, written)) {
          Operation.requireRoom(written, roomBytes);
          System.arraycopy(plaintext, 0, out, outOff, written);
          return written;
        }
      } catch (BadPaddingException notThisOne) {
        // Try the next.
      } finally {
        Arrays.fill(plaintext, (byte) 0);
      }
    }
    boolean wasInPieces = inPieces;
    inPieces = false;
    try {
      return super.finish(in, inOff, length, out, outOff, roomBytes);
    } catch (ShortBufferException e) {
      inPieces = wasInPieces;
      throw e;
    }
  }

  /**
   * PKCS #8's key is a sequence of a version and a sequence that begins with an identifier. PKCS
   * #12's bags are the same without the version. With the padding, noise passes less than once in
   * 2^40.
   */
  private static boolean holdsKeys(byte[] plaintext, int length) {
    try {
      DerReader fields = DerReader.ofSequence(Arrays.copyOf(plaintext, length));
      if (fields.nextIs(Der.INTEGER)) {
        fields.integer();
      }
      fields.sequence().oid();
      return true;
    } catch (IOException noise) {
      return false;
    }
  }
}
