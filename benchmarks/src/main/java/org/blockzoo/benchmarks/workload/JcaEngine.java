package org.blockzoo.benchmarks.workload;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.Provider;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.RC5ParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** Calls {@link Cipher} as an application would. */
final class JcaEngine implements Engine {
  private static final int MAX_TAG_BITS = 128;

  private final String name;
  private final Operation operation;
  private final int rounds;
  private final Cipher cipher;
  private final byte[] iv;
  private @Nullable SecretKeySpec key;
  private int messages;

  JcaEngine(Cell cell) throws GeneralSecurityException {
    Provider provider = cell.implementation().providerOf(cell.algorithm());
    String algorithm = cell.algorithm();
    operation = cell.operation();
    rounds = cell.rounds();
    if (rounds != 0 && operation.authenticates()) {
      throw new InvalidAlgorithmParameterException(
          "rounds cannot be chosen in " + operation.mode());
    }
    name = Implementation.nameIn(provider, "Cipher", algorithm);
    cipher = Cipher.getInstance(name + "/" + operation.mode() + "/NoPadding", provider);
    iv = Inputs.iv(algorithm, operation, cipher.getBlockSize());
  }

  @Override
  public void init(byte[] keyBytes) throws GeneralSecurityException {
    key = new SecretKeySpec(keyBytes, name);
    int direction = operation.decrypts() ? Cipher.DECRYPT_MODE : Cipher.ENCRYPT_MODE;
    boolean ecb = operation.mode().equals("ECB");
    if (rounds != 0) {
      // A block is four words, and the spec keeps only two words of an IV.
      int wordBits = Byte.SIZE * cipher.getBlockSize() / 4;
      cipher.init(
          direction,
          key,
          ecb
              ? new RC5ParameterSpec(0, rounds, wordBits)
              : new RC5ParameterSpec(0, rounds, 2 * wordBits, iv));
    } else if (ecb) {
      cipher.init(direction, key);
    } else if (!operation.authenticates()) {
      cipher.init(direction, key, new IvParameterSpec(iv));
    }
  }

  @Override
  public int process(byte[] in, int length, byte[] out) throws GeneralSecurityException {
    if (operation.authenticates()) {
      // Providers refuse to encrypt twice under one nonce.
      ByteBuffer.wrap(iv).putInt(iv.length - Integer.BYTES, messages++);
      int tagBits = Math.min(MAX_TAG_BITS, Byte.SIZE * cipher.getBlockSize());
      cipher.init(Cipher.ENCRYPT_MODE, key, new GCMParameterSpec(tagBits, iv));
    }
    return cipher.doFinal(in, 0, length, out, 0);
  }
}
