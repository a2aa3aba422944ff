package org.blockzoo.cli.kdf;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import org.blockzoo.hash.Digest;
import org.blockzoo.kdf.Pbkdf1;

/** .NET's extension of PBKDF1. */
final class PasswordDeriveBytes extends Kdf {
  static final Kdf KDF = new PasswordDeriveBytes();

  private PasswordDeriveBytes() {
    super(
        "passwordderivebytes",
        "PasswordDeriveBytes",
        use(Digest.SHA1, 2, ".NET", 100, 2, 1000),
        use(Digest.MD5, 4, ".NET", 100, 2, 1000));
  }

  /** PBKDF1's last round is run once for each block, behind the block's number in decimal. */
  @Override
  public byte[] derive(Digest digest, byte[] password, byte[] salt, int iterations, int bytes) {
    byte[] base =
        Pbkdf1.derive(digest, password, salt, Math.max(1, iterations - 1), digest.digestBytes());
    ByteArrayOutputStream blocks = new ByteArrayOutputStream();
    for (int number = 0; blocks.size() < bytes; number++) {
      blocks.writeBytes(
          hash(digest, (number == 0 ? "" : String.valueOf(number)).getBytes(US_ASCII), base));
    }
    return blocks.toByteArray();
  }

  /** A second GetBytes that needs a new block takes what was left from the wrong offset. */
  @Override
  public byte[] ivAfter(byte[] derived, int keyBytes, int ivBytes, Digest digest) {
    byte[] iv = super.ivAfter(derived, keyBytes, ivBytes, digest);
    int left = Math.floorMod(-keyBytes, digest.digestBytes());
    if (left < ivBytes) {
      System.arraycopy(derived, left, iv, 0, left);
    }
    return iv;
  }
}
