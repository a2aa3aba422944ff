package org.blockzoo.jca.password;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.CharBuffer;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.blockzoo.core.Backend;
import org.blockzoo.mode.Direction;
import org.blockzoo.mode.Operation;
import org.blockzoo.password.PasswordCipher;
import org.blockzoo.password.PasswordEncoding;
import org.jspecify.annotations.Nullable;

/**
 * The other ways in which a key file may have been encrypted. OpenSSL, SunJCE and Bouncy Castle
 * write the same identifiers, but disagree about a password that is empty or not ASCII.
 */
final class OtherWriters {
  private OtherWriters() {}

  /**
   * Starts a decryption for each way but the usual one, which for most passwords is the only one.
   */
  static List<Operation> decryptions(
      PasswordCipher named, byte[] usualPassword, @Nullable Key key, StoredSalt stored)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    List<Operation> others = new ArrayList<>();
    char[] password = PasswordReader.charsOf(key);
    if (password == null) {
      return others;
    }
    for (PasswordCipher cipher :
        stored.cipherIsKnown ? List.of(named) : List.of(PasswordCipher.values())) {
      for (byte[] encoded : encodings(cipher, password)) {
        boolean isUsual = cipher == named && MessageDigest.isEqual(encoded, usualPassword);
        if (!isUsual && stored.fits(cipher)) {
          others.add(decryption(cipher, encoded, stored));
        }
        Arrays.fill(encoded, (byte) 0);
      }
    }
    Arrays.fill(password, '\0');
    return others;
  }

  /** Each standard has two encodings in use. */
  private static List<byte[]> encodings(PasswordCipher cipher, char[] password) {
    boolean isPkcs5 =
        cipher.encoding() == PasswordEncoding.UTF8
            || cipher.encoding() == PasswordEncoding.LOW_BYTES;
    byte[] first = (isPkcs5 ? PasswordEncoding.LOW_BYTES : PasswordEncoding.UTF16).encode(password);
    if (!UTF_8.newEncoder().canEncode(CharBuffer.wrap(password))) {
      return List.of(first);
    }
    // Bouncy Castle hashes nothing at all for an empty password.
    byte[] second =
        password.length == 0
            ? new byte[0]
            : (isPkcs5 ? PasswordEncoding.UTF8 : PasswordEncoding.SEVEN_BITS).encode(password);
    if (MessageDigest.isEqual(first, second)) {
      Arrays.fill(second, (byte) 0);
      return List.of(first);
    }
    return List.of(first, second);
  }

  private static Operation decryption(PasswordCipher cipher, byte[] password, StoredSalt stored)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    byte[] keyAndIv = cipher.derive(password, stored.getSalt(), stored.getIterationCount());
    byte[] key = Arrays.copyOf(keyAndIv, cipher.keyBytes());
    byte[] iv = Arrays.copyOfRange(keyAndIv, key.length, keyAndIv.length);
    try {
      return cipher.transformation().start(Direction.DECRYPT, key, iv, Backend.configured());
    } finally {
      Arrays.fill(keyAndIv, (byte) 0);
      Arrays.fill(key, (byte) 0);
    }
  }
}
