package org.blockzoo.cli.kdf;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import org.blockzoo.hash.Digest;

/** Windows stretches MD5 and SHA-1 like this for Triple DES and AES, and else cuts the hash. */
final class CryptDeriveKey extends Kdf {
  static final Kdf KDF = new CryptDeriveKey();

  private static final int BLOCK_BYTES = 64;

  private CryptDeriveKey() {
    super(
        "cryptderivekey",
        "CryptDeriveKey",
        use(Digest.SHA1, 4, "Windows, .NET"),
        use(Digest.MD5, 4, "Windows, .NET"));
  }

  @Override
  public byte[] derive(Digest digest, byte[] password, byte[] salt, int iterations, int bytes) {
    ByteArrayOutputStream halves = new ByteArrayOutputStream();
    for (int mask : List.of(0x36, 0x5c)) {
      byte[] block = Arrays.copyOf(hash(digest, password), BLOCK_BYTES);
      for (int i = 0; i < block.length; i++) {
        block[i] ^= (byte) mask;
      }
      halves.writeBytes(hash(digest, block));
    }
    return halves.toByteArray();
  }

  @Override
  public int ownBytes(Digest digest) {
    return 2 * digest.digestBytes();
  }
}
