package org.blockzoo.benchmarks.workload;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.Provider;
import javax.crypto.Cipher;
import javax.crypto.CipherInputStream;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** The ways in which programs call a cipher, other than with one long array. */
final class Everyday {
  private final Provider provider;
  private final String transformation;
  private final Key key;
  private final IvParameterSpec iv;
  private final byte[] in;
  private final byte[] out;
  private final ByteBuffer directIn;
  private final ByteBuffer directOut;
  private final Cipher kept;
  private final InputStream stream;

  /** A short value is encrypted in CBC, with padding. The other work is in CTR. */
  Everyday(Cell cell) throws GeneralSecurityException {
    String algorithm = cell.algorithm();
    int bytes = cell.bytes();
    provider = cell.implementation().provider();
    String name = Implementation.nameIn(provider, "Cipher", algorithm);
    int blockBytes = Cell.blockBytes(algorithm);
    transformation = name + "/CBC/PKCS5Padding";
    key = new SecretKeySpec(Inputs.bytes(Cell.usualKeyBytes(algorithm), 1), name);
    iv = new IvParameterSpec(Inputs.iv(algorithm, Operation.CBC, blockBytes));
    in = Inputs.bytes(bytes, 0);
    out = new byte[bytes];
    directIn = ByteBuffer.allocateDirect(bytes).put(in);
    directOut = ByteBuffer.allocateDirect(bytes);
    kept = inCtr(provider, algorithm);
    stream = new CipherInputStream(new Endless(), kept);
  }

  /** It decrypts, since that may repeat an IV. */
  static Cipher inCtr(Provider provider, String algorithm) throws GeneralSecurityException {
    String name = Implementation.nameIn(provider, "Cipher", algorithm);
    Cipher cipher = Cipher.getInstance(name + "/CTR/NoPadding", provider);
    cipher.init(
        Cipher.DECRYPT_MODE,
        new SecretKeySpec(Inputs.bytes(Cell.usualKeyBytes(algorithm), 1), name),
        new IvParameterSpec(Inputs.iv(algorithm, Operation.CTR, cipher.getBlockSize())));
    return cipher;
  }

  byte[] newCipher() throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance(transformation, provider);
    cipher.init(Cipher.ENCRYPT_MODE, key, iv);
    return cipher.doFinal(in);
  }

  /** Reads on in one long stream. */
  byte[] stream() {
    try {
      stream.readNBytes(out, 0, out.length);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out;
  }

  ByteBuffer directBuffers() throws GeneralSecurityException {
    kept.doFinal(directIn.clear(), directOut.clear());
    return directOut.flip();
  }

  /** Zeros that cost nothing to read, in a buffer that nobody else writes. */
  private static final class Endless extends InputStream {
    @Override
    public int read() {
      return 0;
    }

    @Override
    public int read(byte[] buffer, int off, int length) {
      return length;
    }
  }
}
