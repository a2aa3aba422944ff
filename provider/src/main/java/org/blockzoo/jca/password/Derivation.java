package org.blockzoo.jca.password;

import org.blockzoo.hash.Digest;
import org.blockzoo.kdf.Pbkdf1;
import org.blockzoo.kdf.Pbkdf2;
import org.blockzoo.mac.Hmac;

/** A function from a password to key bytes. */
public interface Derivation {
  byte[] derive(byte[] password, byte[] salt, int iterations, int outputBytes);

  static Derivation pbkdf2(Digest digest) {
    return (password, salt, iterations, outputBytes) ->
        Pbkdf2.derive(new Hmac(digest, password), salt, iterations, outputBytes);
  }

  /** For the header {@code DEK-Info} of a PEM file: one pass of MD5, whatever the count. */
  static Derivation openSslPem() {
    return (password, salt, iterations, outputBytes) ->
        Pbkdf1.derive(Digest.MD5, password, salt, 1, outputBytes);
  }
}
