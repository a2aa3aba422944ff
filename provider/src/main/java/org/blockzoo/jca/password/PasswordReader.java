package org.blockzoo.jca.password;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.security.InvalidKeyException;
import java.security.Key;
import java.util.Arrays;
import javax.crypto.SecretKey;
import javax.crypto.interfaces.PBEKey;
import org.blockzoo.password.PasswordEncoding;
import org.jspecify.annotations.Nullable;

/**
 * Takes from a key the bytes that a derivation hashes. Some keys tell their characters, and others,
 * such as the JDK's, only the bytes that their factory made of them.
 */
public enum PasswordReader {
  UTF8("UTF8", PasswordEncoding.UTF8),
  LOW_BYTES("ASCII", PasswordEncoding.LOW_BYTES),

  /** SunJCE's PKCS #5 ciphers take any key of a "PBE" algorithm by its bytes. */
  SUN_PKCS5("ASCII", PasswordEncoding.LOW_BYTES) {

    @Override
    byte[] bytesOf(@Nullable Key key) throws InvalidKeyException {
      // A salted key of Bouncy Castle's kind encodes as the DES key, which is not the password.
      boolean derived = key instanceof PBEKey pbeKey && pbeKey.getSalt() != null;
      return isNamedPbe(key) && !derived ? encodedOf(key) : super.bytesOf(key);
    }
  },

  /** PKCS #12 as Bouncy Castle has it, where an empty password has no terminator. */
  PKCS12("PKCS12", PasswordEncoding.UTF16) {
    @Override
    byte[] encode(char[] password) throws InvalidKeyException {
      return password.length == 0 ? new byte[0] : super.encode(password);
    }

    @Override
    byte[] fromJdkKey(byte[] encoded) throws InvalidKeyException {
      return SUN_PKCS12.consume(decode(encoded));
    }
  },

  /** PKCS #12 as SunJCE has it, where a lone NUL stands for no bytes at all. */
  SUN_PKCS12("PKCS12", PasswordEncoding.UTF16) {
    @Override
    byte[] encode(char[] password) throws InvalidKeyException {
      return password.length == 1 && password[0] == 0 ? new byte[0] : super.encode(password);
    }

    /** SunJCE keeps 7 bits of each byte, and what it wrote opens in no other way. */
    @Override
    byte[] fromJdkKey(byte[] encoded) {
      return PasswordEncoding.sevenBitsOf(encoded);
    }
  };

  /** What {@code getFormat()} says of a key that holds a password so encoded. */
  final String format;

  private final PasswordEncoding encoding;

  PasswordReader(String format, PasswordEncoding encoding) {
    this.format = format;
    this.encoding = encoding;
  }

  byte[] encode(char[] password) throws InvalidKeyException {
    try {
      return encoding.encode(password);
    } catch (IllegalArgumentException e) {
      throw new InvalidKeyException(e.getMessage(), e);
    }
  }

  /** Converts the ASCII or UTF-8 that a key of the JDK holds. */
  byte[] fromJdkKey(byte[] encoded) throws InvalidKeyException {
    return encoded.clone();
  }

  /** Encodes, and wipes the characters. */
  final byte[] consume(char[] password) throws InvalidKeyException {
    try {
      return encode(password);
    } finally {
      Arrays.fill(password, '\0');
    }
  }

  /** The password of any provider's key, in an array that the caller may wipe. */
  byte[] bytesOf(@Nullable Key key) throws InvalidKeyException {
    if (key instanceof PBEKey pbeKey) {
      char[] password = pbeKey.getPassword();
      if (password != null) {
        // Some keys hand out their own array.
        return encode(password);
      }
    } else if (isNamedPbe(key)) {
      return fromJdkKey(encodedOf(key));
    } else if (key instanceof SecretKey && format.equals(key.getFormat())) {
      return encodedOf(key);
    }
    throw noPassword();
  }

  /** The characters of a key that {@link #bytesOf} takes, in a new array; null if it hides them. */
  static char @Nullable [] charsOf(@Nullable Key key) throws InvalidKeyException {
    if (key instanceof PBEKey pbeKey) {
      char[] password = pbeKey.getPassword();
      return password == null ? null : password.clone();
    }
    if (!isNamedPbe(key)) {
      return null;
    }
    byte[] encoded = encodedOf(key);
    try {
      return decode(encoded);
    } finally {
      Arrays.fill(encoded, (byte) 0);
    }
  }

  private static char[] decode(byte[] utf8) {
    CharBuffer decoded = UTF_8.decode(ByteBuffer.wrap(utf8));
    char[] password = new char[decoded.remaining()];
    decoded.get(password).put(0, new char[password.length]);
    return password;
  }

  static boolean isNamedPbe(@Nullable Key key) {
    return key instanceof SecretKey && key.getAlgorithm().regionMatches(true, 0, "PBE", 0, 3);
  }

  private static byte[] encodedOf(@Nullable Key key) throws InvalidKeyException {
    byte[] encoded = key == null ? null : key.getEncoded();
    if (encoded == null) {
      throw noPassword();
    }
    return encoded.clone();
  }

  private static InvalidKeyException noPassword() {
    return new InvalidKeyException(
        "The key holds no password; make it from a PBEKeySpec with a SecretKeyFactory");
  }
}
