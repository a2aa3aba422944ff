package org.blockzoo.cli.recipe;

import org.blockzoo.hash.Digest;
import org.blockzoo.kdf.Pbkdf1;
import org.blockzoo.kdf.Pbkdf2;
import org.blockzoo.mac.Hmac;

/** The functions that make key bytes of a password. */
public enum Kdf {
  /** OpenSSL's EVP_BytesToKey, whose first block is PBKDF1. */
  PBKDF1("EVP_BytesToKey"),
  PBKDF2("PBKDF2");

  final String title;

  Kdf(String title) {
    this.title = title;
  }

  byte[] derive(Digest digest, byte[] password, byte[] salt, int iterations, int bytes) {
    return switch (this) {
      case PBKDF1 -> Pbkdf1.derive(digest, password, salt, iterations, bytes);
      case PBKDF2 -> Pbkdf2.derive(new Hmac(digest, password), salt, iterations, bytes);
    };
  }
}
