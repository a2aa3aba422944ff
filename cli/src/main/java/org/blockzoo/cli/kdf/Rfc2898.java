package org.blockzoo.cli.kdf;

import org.blockzoo.hash.Digest;
import org.blockzoo.kdf.Pbkdf2;
import org.blockzoo.mac.Hmac;

/** PBKDF2. */
public final class Rfc2898 extends Kdf {
  public static final Kdf KDF = new Rfc2898();

  private Rfc2898() {
    super(
        "pbkdf2",
        "PBKDF2",
        use(
            Digest.SHA1,
            1,
            ".NET's Rfc2898DeriveBytes, Java, Ruby",
            1000,
            10_000,
            1024,
            2000,
            65_536,
            20_000,
            2048,
            4096,
            100,
            5000,
            100_000),
        use(
            Digest.SHA256,
            2,
            "Java, Node, Python",
            10_000,
            65_536,
            1000,
            100_000,
            1024,
            4096,
            20_000,
            2048,
            100),
        use(Digest.SHA512, 3, "Node, PHP", 100_000, 10_000, 1000, 65_536, 2048));
  }

  @Override
  public byte[] derive(Digest digest, byte[] password, byte[] salt, int iterations, int bytes) {
    return Pbkdf2.derive(new Hmac(digest, password), salt, iterations, bytes);
  }
}
