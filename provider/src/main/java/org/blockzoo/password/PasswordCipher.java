package org.blockzoo.password;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.hash.Digest;
import org.blockzoo.kdf.Pbkdf1;
import org.blockzoo.kdf.Pkcs12Kdf;
import org.blockzoo.kdf.SunTripleDesKdf;
import org.blockzoo.mode.Transformation;

/** A cipher in CBC mode whose key and IV both come from a password: PBES1, or that of PKCS #12. */
public enum PasswordCipher {
  SUN_MD5_DES("DES", 8, Kdf.MD5, PasswordEncoding.UTF8, "PBEWithMD5AndDES"),
  SUN_MD5_TRIPLE_DES(
      "DESede", 24, Kdf.SUN_TRIPLE_DES, PasswordEncoding.UTF8, "PBEWithMD5AndTripleDES"),
  SUN_SHA1_TRIPLE_DES(
      "DESede", 24, Kdf.PKCS12, PasswordEncoding.SEVEN_BITS, "PBEWithSHA1AndDESede"),
  BC_MD5_DES("DES", 8, Kdf.MD5, PasswordEncoding.LOW_BYTES, "PBEWithMD5AndDES-CBC"),
  BC_SHA1_DES(
      "DES", 8, Kdf.SHA1, PasswordEncoding.LOW_BYTES, "PBEWithSHA1AndDES", "PBEWithSHA1AndDES-CBC"),
  BC_SHA1_TRIPLE_DES(
      "DESede",
      24,
      Kdf.PKCS12,
      PasswordEncoding.UTF16,
      "PBEWithSHAAnd3-KeyTripleDES-CBC",
      "PBEWithSHAAnd3-KeyTripleDES",
      "PBEWithSHAAnd3KeyTripleDES",
      "PBEWithSHAAndDES3Key-CBC",
      "PBEWithSHAAnd3-KeyDESede-CBC",
      "PBEWithSHA1And3-KeyTripleDES-CBC",
      "PBEWithSHA1And3-KeyDESede-CBC",
      "PBEWithSHA1AndDESede-CBC"),
  BC_SHA1_TWO_KEY_DES(
      "DESede",
      16,
      Kdf.PKCS12,
      PasswordEncoding.UTF16,
      "PBEWithSHAAnd2-KeyTripleDES-CBC",
      "PBEWithSHAAnd2-KeyTripleDES",
      "PBEWithSHAAndDES2Key-CBC",
      "PBEWithSHAAnd2-KeyDESede-CBC",
      "PBEWithSHA1And2-KeyTripleDES-CBC",
      "PBEWithSHA1And2-KeyDESede-CBC"),
  BC_SHA1_IDEA(
      "IDEA", 16, Kdf.PKCS12, PasswordEncoding.UTF16, "PBEWithSHAAndIDEA-CBC", "PBEWithSHAAndIDEA");

  /** All these ciphers have blocks of this length, and so has the IV. */
  public static final int BLOCK_BYTES = 8;

  private enum Kdf {
    MD5,
    SHA1,
    SUN_TRIPLE_DES,
    PKCS12
  }

  private final String cipher;
  private final int keyBytes;
  private final Kdf kdf;
  private final PasswordEncoding encoding;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> names;

  PasswordCipher(String cipher, int keyBytes, Kdf kdf, PasswordEncoding encoding, String... names) {
    this.cipher = cipher;
    this.keyBytes = keyBytes;
    this.kdf = kdf;
    this.encoding = encoding;
    this.names = List.of(names);
  }

  /** Looks up a name or an alias, in any letter case. */
  public static Optional<PasswordCipher> named(String name) {
    return Stream.of(values())
        .filter(cipher -> cipher.names.stream().anyMatch(name::equalsIgnoreCase))
        .findFirst();
  }

  /** The main name, then its aliases. No object identifier is among them. */
  public List<String> names() {
    return names;
  }

  public Transformation transformation() {
    return Catalog.transformation(cipher + "/CBC/PKCS5Padding");
  }

  public int keyBytes() {
    return keyBytes;
  }

  /**
   * Whether the name is Bouncy Castle's, where an IV in the spec replaces the derived one. SunJCE's
   * ciphers ignore it, although Jasypt passes one and stores it.
   */
  public boolean isBouncyCastles() {
    return encoding == PasswordEncoding.LOW_BYTES || encoding == PasswordEncoding.UTF16;
  }

  /**
   * What the provider that owns the name makes of a {@code PBEKeySpec}, as Jasypt passes one. JDK
   * 17's SunJCE takes only ASCII, and Bouncy Castle hashes nothing at all for an empty password.
   */
  public PasswordEncoding encoding() {
    return encoding;
  }

  /**
   * Returns the key followed by the IV. The iterations are at least 1, and the salt of {@link
   * #SUN_MD5_TRIPLE_DES} has 8 bytes.
   */
  public byte[] derive(byte[] encodedPassword, byte[] salt, int iterations) {
    int bytes = keyBytes + BLOCK_BYTES;
    return switch (kdf) {
      case MD5 -> Pbkdf1.derive(Digest.MD5, encodedPassword, salt, iterations, bytes);
      case SHA1 -> Pbkdf1.derive(Digest.SHA1, encodedPassword, salt, iterations, bytes);
      case SUN_TRIPLE_DES -> SunTripleDesKdf.derive(encodedPassword, salt, iterations);
      case PKCS12 ->
          Pkcs12Kdf.derive(Digest.SHA1, encodedPassword, salt, iterations, keyBytes, BLOCK_BYTES);
    };
  }

  /** The main name. */
  @Override
  public String toString() {
    return names.get(0);
  }
}
