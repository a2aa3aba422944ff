package org.blockzoo.password;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;
import org.blockzoo.kdf.Pkcs12Kdf;

/** The ways in which a password's characters become the bytes that a derivation hashes. */
public enum PasswordEncoding {
  UTF8,

  /** The low byte of each character, as Bouncy Castle has it for PKCS #5. */
  LOW_BYTES,

  /** PKCS #12's own: big-endian UTF-16, then two zero bytes, even for an empty password. */
  UTF16,

  /**
   * SunJCE's for PKCS #12: 7 bits of each byte of UTF-8 make one character of {@link #UTF16}, and a
   * lone NUL stands for no bytes at all.
   */
  SEVEN_BITS;

  /**
   * Returns a new array, and leaves no other copy behind.
   *
   * @throws IllegalArgumentException if UTF-8 is needed of half a surrogate pair. Replacing it
   *     would give different passwords the same key.
   */
  public byte[] encode(char[] password) {
    return switch (this) {
      case UTF8 -> utf8(password);
      case LOW_BYTES -> lowBytes(password);
      case UTF16 -> Pkcs12Kdf.encode(password);
      case SEVEN_BITS -> {
        byte[] utf8 = utf8(password);
        byte[] encoded = sevenBitsOf(utf8);
        Arrays.fill(utf8, (byte) 0);
        yield encoded;
      }
    };
  }

  /** {@link #SEVEN_BITS}, of a password that is already in UTF-8. */
  public static byte[] sevenBitsOf(byte[] utf8) {
    if (utf8.length == 1 && (utf8[0] & 0x7f) == 0) {
      return new byte[0];
    }
    byte[] encoded = new byte[Character.BYTES * (utf8.length + 1)];
    for (int i = 0; i < utf8.length; i++) {
      encoded[Character.BYTES * i + 1] = (byte) (utf8[i] & 0x7f);
    }
    return encoded;
  }

  private static byte[] utf8(char[] password) {
    try {
      ByteBuffer encoded = UTF_8.newEncoder().encode(CharBuffer.wrap(password));
      byte[] bytes = new byte[encoded.remaining()];
      encoded.get(bytes);
      encoded.put(0, new byte[bytes.length]); // Wipes the encoder's copy.
      return bytes;
    } catch (CharacterCodingException e) {
      throw new IllegalArgumentException("The password holds half of a surrogate pair", e);
    }
  }

  private static byte[] lowBytes(char[] password) {
    byte[] bytes = new byte[password.length];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) password[i];
    }
    return bytes;
  }
}
