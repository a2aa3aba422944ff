package org.blockzoo.cli;

import java.security.GeneralSecurityException;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.jce.provider.BouncyCastleProvider;

/** Bouncy Castle, as the other program whose data the tool has to read. */
final class Peer {
  static final BouncyCastleProvider BOUNCY_CASTLE = new BouncyCastleProvider();

  private Peer() {}

  /** The IV is empty for ECB. */
  static byte[] encrypt(String transformation, byte[] key, byte[] iv, byte[] data)
      throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance(transformation, BOUNCY_CASTLE);
    SecretKeySpec spec =
        new SecretKeySpec(key, transformation.substring(0, transformation.indexOf('/')));
    if (iv.length == 0) {
      cipher.init(Cipher.ENCRYPT_MODE, spec);
    } else {
      cipher.init(Cipher.ENCRYPT_MODE, spec, new IvParameterSpec(iv));
    }
    return cipher.doFinal(data);
  }

  /** Kuznyechik's CTR as releases before 1.84 ran it, with a counter of one byte. */
  static byte[] encryptWithShortCounter(byte[] key, byte[] iv, byte[] data)
      throws GeneralSecurityException {
    byte[] keystream = encrypt("GOST3412-2015/CTR/NoPadding", key, iv, new byte[256 * 16]);
    byte[] result = data.clone();
    for (int i = 0; i < result.length; i++) {
      result[i] ^= keystream[i % keystream.length];
    }
    return result;
  }
}
