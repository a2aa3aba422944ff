package org.blockzoo.cli.kdf;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.HexFormat;
import org.blockzoo.hash.Digest;
import org.jspecify.annotations.Nullable;

/** One hash of the password, as bytes or as the characters of its hex digits. */
public final class PlainHash extends Kdf {
  public static final Kdf BYTES =
      new PlainHash(
          "hash",
          "A hash of the password",
          null,
          use(Digest.MD5, 2, ".NET, PHP, Java, DCPcrypt, CryptDeriveKey"),
          use(Digest.SHA256, 2, "Most examples with AES"),
          use(Digest.SHA1, 3, "Java, DCPcrypt, CryptDeriveKey"),
          use(Digest.SHA512, 5, "MySQL's manual"));
  static final Kdf HEX =
      new PlainHash(
          "hash-hex",
          "The hex digits of a hash of the password",
          HexFormat.of(),
          use(Digest.MD5, 3, "PHP, Ruby"),
          use(Digest.SHA256, 3, "PHP, Ruby"),
          use(Digest.SHA1, 4, "PHP, Ruby"),
          use(Digest.SHA512, 6, "MariaDB's manual"));
  static final Kdf UPPER_HEX =
      new PlainHash(
          "hash-upper-hex",
          "The upper-case hex digits of a hash of the password",
          HexFormat.of().withUpperCase(),
          use(Digest.MD5, 4, ".NET"),
          use(Digest.SHA1, 5, ".NET"),
          use(Digest.SHA256, 5, ".NET"));

  private final @Nullable HexFormat digits;

  private PlainHash(String name, String title, @Nullable HexFormat digits, Use... uses) {
    super(name, title, uses);
    this.digits = digits;
  }

  @Override
  public byte[] derive(Digest digest, byte[] password, byte[] salt, int iterations, int bytes) {
    byte[] hash = hash(digest, password);
    return digits == null ? hash : digits.formatHex(hash).getBytes(US_ASCII);
  }

  @Override
  public int ownBytes(Digest digest) {
    return (digits == null ? 1 : 2) * digest.digestBytes();
  }
}
