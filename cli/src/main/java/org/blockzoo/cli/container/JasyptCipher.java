package org.blockzoo.cli.container;

import java.util.ArrayList;
import java.util.List;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.recipe.CipherMode;
import org.blockzoo.hash.Digest;
import org.blockzoo.kdf.Pbkdf2;
import org.blockzoo.kdf.Pkcs12Kdf;
import org.blockzoo.mac.Hmac;
import org.blockzoo.mode.Transformation;
import org.blockzoo.password.PasswordCipher;
import org.blockzoo.password.PasswordEncoding;
import org.jspecify.annotations.Nullable;

/**
 * One of the algorithms that Jasypt can be set to.
 *
 * @param encodings of an accented password; that of the name's own provider comes first
 * @param derivesIv whether the derivation gives an IV behind the key
 */
record JasyptCipher(
    String name,
    Transformation transformation,
    int keyBytes,
    List<PasswordEncoding> encodings,
    boolean derivesIv,
    Function function) {

  /** Gives the key, and then any IV. */
  interface Function {
    byte[] derive(byte[] password, byte[] salt, int iterations);
  }

  private static final int AES_BLOCK_BYTES = 16;

  static JasyptCipher named(String name) throws Failure {
    String main = PasswordCipher.named(name).map(PasswordCipher::toString).orElse(name);
    return All.CIPHERS.stream()
        .filter(cipher -> cipher.name.equalsIgnoreCase(main))
        .findFirst()
        .orElseThrow(
            () ->
                Failure.usage(
                    "--jasypt takes one of "
                        + List.of(PasswordCipher.values())
                        + ", or for AES a name such as PBEWithHmacSHA512AndAES_256 or PBEWithSHA256And256BitAES-CBC-BC"));
  }

  static List<JasyptCipher> all() {
    return All.CIPHERS;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof JasyptCipher cipher && name.equals(cipher.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }

  private static final class All {
    static final List<JasyptCipher> CIPHERS = new ArrayList<>();

    static {
      for (PasswordCipher cipher : PasswordCipher.values()) {
        List<PasswordEncoding> encodings =
            List.of(cipher.encoding(), otherProviders(cipher.encoding()));
        CIPHERS.add(
            new JasyptCipher(
                cipher.toString(),
                cipher.transformation(),
                cipher.keyBytes(),
                encodings,
                true,
                cipher::derive));
      }
      Transformation aes = CipherMode.named("AES/CBC/PKCS5Padding");
      for (Digest digest :
          List.of(Digest.SHA512, Digest.SHA256, Digest.SHA1, Digest.SHA384, Digest.SHA224)) {
        for (int keyBytes : List.of(32, 16)) {
          CIPHERS.add(
              new JasyptCipher(
                  "PBEWithHmac" + digest.name() + "AndAES_" + Byte.SIZE * keyBytes,
                  aes,
                  keyBytes,
                  List.of(PasswordEncoding.UTF8),
                  false,
                  (password, salt, iterations) ->
                      Pbkdf2.derive(new Hmac(digest, password), salt, iterations, keyBytes)));
        }
      }
      for (Digest digest : List.of(Digest.SHA256, Digest.SHA1)) {
        for (int keyBytes : List.of(32, 16, 24)) {
          CIPHERS.add(
              new JasyptCipher(
                  "PBEWith"
                      + (digest == Digest.SHA1 ? "SHA" : "SHA256")
                      + "And"
                      + Byte.SIZE * keyBytes
                      + "BitAES-CBC-BC",
                  aes,
                  keyBytes,
                  List.of(PasswordEncoding.UTF16),
                  true,
                  (password, salt, iterations) ->
                      Pkcs12Kdf.derive(
                          digest, password, salt, iterations, keyBytes, AES_BLOCK_BYTES)));
        }
      }
    }

    private static PasswordEncoding otherProviders(PasswordEncoding own) {
      return switch (own) {
        case UTF8 -> PasswordEncoding.LOW_BYTES;
        case LOW_BYTES -> PasswordEncoding.UTF8;
        case UTF16 -> PasswordEncoding.SEVEN_BITS;
        case SEVEN_BITS -> PasswordEncoding.UTF16;
      };
    }
  }
}
