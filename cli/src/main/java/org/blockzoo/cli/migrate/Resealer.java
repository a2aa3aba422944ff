package org.blockzoo.cli.migrate;

import java.security.GeneralSecurityException;
import java.security.ProviderException;
import java.util.Base64;
import java.util.List;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.layout.Cell;
import org.blockzoo.cli.layout.Conversion;
import org.blockzoo.cli.recipe.Headers;
import org.blockzoo.cli.recipe.MessageCipher;
import org.blockzoo.cli.recipe.Recipe;
import org.blockzoo.cli.recipe.Secret;
import org.jspecify.annotations.Nullable;

/** Turns each old value of a table into a new one. */
public record Resealer(Conversion old, Sealer sealer) implements Conversion {
  /** Encrypts under the new secret. */
  public interface Sealer {
    byte[] seal(byte[] plaintext) throws Failure;
  }

  private static final int NONCE_BYTES = 12;
  private static final int TAG_BITS = 128;

  /** Base64 of a nonce, the ciphertext and a tag, in the JDK's AES-256-GCM. */
  public static Sealer aesGcm(byte[] key) {
    try {
      Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding", "SunJCE");
      SecretKeySpec spec = new SecretKeySpec(key, "AES");
      return plaintext -> {
        byte[] nonce = Headers.create("", NONCE_BYTES);
        try {
          cipher.init(Cipher.ENCRYPT_MODE, spec, new GCMParameterSpec(TAG_BITS, nonce));
          return Base64.getEncoder().encode(Headers.join(nonce, cipher.doFinal(plaintext)));
        } catch (GeneralSecurityException e) {
          throw new IllegalStateException("AES-GCM refused a good key and a fresh nonce", e);
        }
      };
    } catch (GeneralSecurityException e) {
      throw new ProviderException("This JDK has no AES-GCM", e);
    }
  }

  /** Any recipe, such as Jasypt's. */
  public static Sealer following(Recipe recipe, Secret secret) {
    MessageCipher cipher = new MessageCipher(recipe.settings(), secret);
    return plaintext -> recipe.notation().encode(cipher.encrypt(plaintext));
  }

  @Override
  public void preview(List<Cell> first) {
    old.preview(first);
  }

  @Override
  public byte @Nullable [] cell(Cell cell) throws Failure {
    byte[] plaintext = old.cell(cell);
    return plaintext == null ? null : sealer.seal(plaintext);
  }

  @Override
  public boolean givesCiphertext() {
    return true;
  }
}
