package org.blockzoo.cli.kdf;

import org.blockzoo.hash.Digest;
import org.blockzoo.kdf.Pbkdf1;

/** OpenSSL's EVP_BytesToKey, whose first block is PBKDF1. */
public final class BytesToKey extends Kdf {
  public static final Kdf KDF = new BytesToKey();

  private BytesToKey() {
    super(
        "pbkdf1",
        "PBKDF1 or EVP_BytesToKey",
        use(
            Digest.MD5,
            2,
            "Ruby's pkcs5_keyivgen, C programs on OpenSSL",
            2048,
            1,
            1000,
            1024,
            100),
        use(Digest.SHA1, 4, "C programs on OpenSSL", 1, 5, 1000, 2048),
        use(Digest.SHA256, 4, "Ruby, C programs on OpenSSL", 1, 2048, 1000));
  }

  @Override
  public byte[] derive(Digest digest, byte[] password, byte[] salt, int iterations, int bytes) {
    return Pbkdf1.derive(digest, password, salt, iterations, bytes);
  }
}
