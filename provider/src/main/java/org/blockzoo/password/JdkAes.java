package org.blockzoo.password;

import java.security.GeneralSecurityException;
import java.security.ProviderException;
import javax.crypto.Cipher;
import javax.crypto.ShortBufferException;
import javax.crypto.spec.SecretKeySpec;
import org.blockzoo.core.Algorithm;
import org.blockzoo.core.BlockCipher;
import org.blockzoo.core.Lengths;
import org.blockzoo.core.Status;

/**
 * SunJCE's AES. A program that finds our Cipher named PBES2 uses it for every key file, and most of
 * those are under AES. The file tool reads other programs' AES with it.
 */
public final class JdkAes implements BlockCipher {
  private static final int BLOCK_BYTES = 16;

  public static final Algorithm ALGORITHM =
      Algorithm.builder("AES", BLOCK_BYTES, Lengths.of(16, 24, 32), Status.STANDARD)
          .scalarKernel(JdkAes::new);

  private final Cipher encryptor;
  private final Cipher decryptor;

  private JdkAes(byte[] key) {
    encryptor = ecb(Cipher.ENCRYPT_MODE, key);
    decryptor = ecb(Cipher.DECRYPT_MODE, key);
  }

  @SuppressWarnings("InsecureCryptoUsage") // The bare block function, on which our CBC builds.
  private static Cipher ecb(int direction, byte[] key) {
    try {
      Cipher cipher = Cipher.getInstance("AES/ECB/NoPadding", "SunJCE");
      cipher.init(direction, new SecretKeySpec(key, "AES"));
      return cipher;
    } catch (GeneralSecurityException e) {
      throw new ProviderException("SunJCE's AES is not available", e);
    }
  }

  @Override
  public int blockBytes() {
    return BLOCK_BYTES;
  }

  @Override
  public void encrypt(byte[] in, int inOff, byte[] out, int outOff, int blocks) {
    run(encryptor, in, inOff, out, outOff, blocks);
  }

  @Override
  public void decrypt(byte[] in, int inOff, byte[] out, int outOff, int blocks) {
    run(decryptor, in, inOff, out, outOff, blocks);
  }

  private static void run(Cipher cipher, byte[] in, int inOff, byte[] out, int outOff, int blocks) {
    try {
      cipher.update(in, inOff, blocks * BLOCK_BYTES, out, outOff);
    } catch (ShortBufferException e) {
      throw new IllegalArgumentException("The caller made no room", e);
    }
  }
}
