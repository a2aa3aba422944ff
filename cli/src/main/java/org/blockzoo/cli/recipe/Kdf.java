package org.blockzoo.cli.recipe;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.security.GeneralSecurityException;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Locale;
import java.util.stream.Stream;
import org.blockzoo.cli.option.Option;
import org.blockzoo.hash.Digest;
import org.blockzoo.hash.Hash;
import org.blockzoo.kdf.Pbkdf1;
import org.blockzoo.kdf.Pbkdf2;
import org.blockzoo.mac.Hmac;

/** The functions that make key bytes of a password. */
public enum Kdf {
  HASH("A hash of the password"),
  HASH_HEX("The hex digits of a hash of the password"),
  HASH_UPPER_HEX("The upper-case hex digits of a hash of the password"),
  /** What a {@code KeyGenerator} draws from Java's SHA1PRNG when the password is its seed. */
  SHA1PRNG("SHA1PRNG, seeded with the password"),
  /**
   * Windows stretches MD5 and SHA-1 like this for Triple DES and AES, and otherwise cuts the hash.
   */
  CRYPTDERIVEKEY("CryptDeriveKey"),
  /** OpenSSL's EVP_BytesToKey, whose first block is PBKDF1. */
  PBKDF1("PBKDF1 or EVP_BytesToKey"),
  PBKDF2("PBKDF2"),
  /** .NET's extension of PBKDF1. */
  PASSWORDDERIVEBYTES("PasswordDeriveBytes");

  public static final Option OPTION =
      Option.of(
              Option.Topic.PASSWORD,
              "--kdf",
              "NAME",
              "With --raw: make the key from a password. pbkdf1 is also EVP_BytesToKey.")
          .taking(Stream.of(values()));

  private static final int HMAC_BLOCK_BYTES = 64;

  public final String title;

  Kdf(String title) {
    this.title = title;
  }

  /** Whether it takes a salt and a count. */
  public boolean isIterated() {
    return this == PBKDF1 || this == PBKDF2 || this == PASSWORDDERIVEBYTES;
  }

  /** How many bytes it gives, or 0 if it has no end. Zeros follow them. */
  public int ownBytes(Digest digest) {
    return switch (this) {
      case HASH -> digest.digestBytes();
      case HASH_HEX, HASH_UPPER_HEX, CRYPTDERIVEKEY -> 2 * digest.digestBytes();
      case SHA1PRNG, PBKDF1, PBKDF2, PASSWORDDERIVEBYTES -> 0;
    };
  }

  /** Gives at least so many bytes. */
  byte[] derive(Digest digest, byte[] password, byte[] salt, int iterations, int bytes) {
    byte[] derived =
        switch (this) {
          case HASH -> hash(digest, password);
          case HASH_HEX -> HexFormat.of().formatHex(hash(digest, password)).getBytes(US_ASCII);
          case HASH_UPPER_HEX ->
              HexFormat.of().withUpperCase().formatHex(hash(digest, password)).getBytes(US_ASCII);
          case SHA1PRNG -> sha1Prng(password, bytes);
          case CRYPTDERIVEKEY ->
              Headers.join(masked(digest, password, 0x36), masked(digest, password, 0x5c));
          case PBKDF1 -> Pbkdf1.derive(digest, password, salt, iterations, bytes);
          case PBKDF2 -> Pbkdf2.derive(new Hmac(digest, password), salt, iterations, bytes);
          case PASSWORDDERIVEBYTES ->
              passwordDeriveBytes(digest, password, salt, iterations, bytes);
        };
    return Arrays.copyOf(derived, Math.max(bytes, derived.length));
  }

  /** The IV that a program gets when it asks for it after the key. */
  public byte[] ivAfter(byte[] derived, int keyBytes, int ivBytes, Digest digest) {
    byte[] iv = Arrays.copyOfRange(derived, keyBytes, keyBytes + ivBytes);
    int left = Math.floorMod(-keyBytes, digest.digestBytes());
    if (this == PASSWORDDERIVEBYTES && left < ivBytes) {
      // A second GetBytes that needs a new block takes what was left from the wrong offset.
      System.arraycopy(derived, left, iv, 0, left);
    }
    return iv;
  }

  private static byte[] hash(Digest digest, byte[] bytes) {
    Hash hash = digest.newHash();
    hash.update(bytes);
    return hash.digest();
  }

  private static byte[] masked(Digest digest, byte[] password, int mask) {
    byte[] block = Arrays.copyOf(hash(digest, password), HMAC_BLOCK_BYTES);
    for (int i = 0; i < block.length; i++) {
      block[i] ^= (byte) mask;
    }
    return hash(digest, block);
  }

  private static byte[] sha1Prng(byte[] password, int bytes) {
    try {
      SecureRandom generator = SecureRandom.getInstance("SHA1PRNG", "SUN");
      generator.setSeed(password);
      byte[] drawn = new byte[bytes];
      generator.nextBytes(drawn);
      return drawn;
    } catch (GeneralSecurityException e) {
      throw new ProviderException("This JDK has no SHA1PRNG", e);
    }
  }

  /** PBKDF1's last round is run once for each block, behind the block's number in decimal. */
  private static byte[] passwordDeriveBytes(
      Digest digest, byte[] password, byte[] salt, int iterations, int bytes) {
    byte[] base =
        Pbkdf1.derive(digest, password, salt, Math.max(1, iterations - 1), digest.digestBytes());
    ByteArrayOutputStream blocks = new ByteArrayOutputStream();
    for (int number = 0; blocks.size() < bytes; number++) {
      blocks.writeBytes(
          hash(
              digest,
              Headers.join((number == 0 ? "" : String.valueOf(number)).getBytes(US_ASCII), base)));
    }
    return blocks.toByteArray();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
