package org.blockzoo.mode.wrap;

import java.security.MessageDigest;
import java.util.Arrays;
import javax.crypto.AEADBadTagException;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import org.blockzoo.core.BlockCipher;
import org.blockzoo.core.Lengths;
import org.blockzoo.mac.Cmac;
import org.blockzoo.mode.Direction;
import org.blockzoo.mode.Mode;
import org.blockzoo.mode.Operation;
import org.blockzoo.mode.SingleMessage;
import org.blockzoo.mode.WholeMessage;
import org.blockzoo.mode.WholeMessageOperation;
import org.blockzoo.mode.block.Ctr;

/** The key export of RFC 9189, section 8.2.1: a key and its CMAC, both in counter mode. */
public final class KExp15 implements WholeMessage {
  private final BlockCipher cipher;
  private final Cmac cmac;
  private final Direction direction;
  private final byte[] iv;

  private KExp15(BlockCipher cipher, Cmac cmac, Direction direction, byte[] iv) {
    this.cipher = cipher;
    this.cmac = cmac;
    this.direction = direction;
    this.iv = iv.clone();
  }

  /** The wrap under one MAC key. The other key is that of the cipher with which it is started. */
  public static Mode under(BlockCipher macCipher) {
    return Mode.of(
        "KExp15",
        Lengths.of(macCipher.blockBytes() / 2),
        (direction, cipher, padding, parameters) -> {
          Operation operation =
              new WholeMessageOperation(
                  new KExp15(cipher, new Cmac(macCipher), direction, parameters.iv()));
          // Two wraps under one IV would give away each other's key.
          return direction == Direction.ENCRYPT ? new SingleMessage(operation) : operation;
        });
  }

  @Override
  public long outputBytes(long inputBytes) {
    return direction == Direction.ENCRYPT
        ? inputBytes + cmac.macBytes()
        : Math.max(0, inputBytes - cmac.macBytes());
  }

  @Override
  public void process(byte[] in, int inOff, int length, byte[] out, int outOff)
      throws IllegalBlockSizeException, BadPaddingException {
    int keyBytes = direction == Direction.ENCRYPT ? length : length - cmac.macBytes();
    if (keyBytes <= 0) {
      throw new IllegalBlockSizeException(
          "An input of " + length + " bytes is too short to hold a key for KExp15");
    }
    Ctr keystream = Ctr.fromIv(cipher, iv);
    byte[] work = new byte[keyBytes + cmac.macBytes()];
    try {
      if (direction == Direction.ENCRYPT) {
        System.arraycopy(in, inOff, work, 0, keyBytes);
        System.arraycopy(tag(work, keyBytes), 0, work, keyBytes, cmac.macBytes());
        keystream.process(work, 0, out, outOff, work.length);
        return;
      }
      keystream.process(in, inOff, work, 0, work.length);
      byte[] given = Arrays.copyOfRange(work, keyBytes, work.length);
      if (!MessageDigest.isEqual(tag(work, keyBytes), given)) {
        throw new AEADBadTagException(
            "The tag does not match: a key or the IV is wrong, or the wrapped key is damaged");
      }
      System.arraycopy(work, 0, out, outOff, keyBytes);
    } finally {
      Arrays.fill(work, (byte) 0);
    }
  }

  private byte[] tag(byte[] work, int keyBytes) {
    cmac.update(iv);
    cmac.update(work, 0, keyBytes);
    return cmac.finish();
  }
}
