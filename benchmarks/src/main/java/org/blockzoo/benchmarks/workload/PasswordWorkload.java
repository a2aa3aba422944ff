package org.blockzoo.benchmarks.workload;

import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.Provider;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.Cipher;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.PBEParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** From a password to the ciphertext of 1 KiB, about a private key, at 1,000 iterations. */
final class PasswordWorkload {
  private static final int ITERATIONS = 1000;
  private static final char[] PASSWORD = "correct horse".toCharArray();
  private static final byte[] SALT = {1, 2, 3, 4, 5, 6, 7, 8};
  private static final byte[] MESSAGE = new byte[1024];
  private static final IvParameterSpec IV = new IvParameterSpec(new byte[8]);
  private static final Pattern PBES2 = Pattern.compile("PBEWithHmac(SHA\\d+)AndDESede");

  private PasswordWorkload() {}

  static Workload of(Cell cell) throws GeneralSecurityException {
    String algorithm = cell.algorithm();
    Provider provider = cell.implementation().provider();
    Matcher pbes2 = PBES2.matcher(algorithm);
    if (pbes2.matches() && provider.getService("Cipher", algorithm) == null) {
      return inTwoSteps(provider, "PBKDF2WithHmac" + pbes2.group(1));
    }
    Key key =
        SecretKeyFactory.getInstance(algorithm, provider).generateSecret(new PBEKeySpec(PASSWORD));
    Cipher cipher = Cipher.getInstance(algorithm, provider);
    var spec = new PBEParameterSpec(SALT, ITERATIONS, pbes2.matches() ? IV : null);
    return () -> {
      cipher.init(Cipher.ENCRYPT_MODE, key, spec);
      return cipher.doFinal(MESSAGE);
    };
  }

  /** The peers have no such cipher, so their users derive its key themselves. */
  private static Workload inTwoSteps(Provider provider, String pbkdf2)
      throws GeneralSecurityException {
    SecretKeyFactory factory = SecretKeyFactory.getInstance(pbkdf2, provider);
    Cipher cipher = Cipher.getInstance("DESede/CBC/PKCS5Padding", provider);
    var spec = new PBEKeySpec(PASSWORD, SALT, ITERATIONS, 192);
    return () -> {
      Key key = new SecretKeySpec(factory.generateSecret(spec).getEncoded(), "DESede");
      cipher.init(Cipher.ENCRYPT_MODE, key, IV);
      return cipher.doFinal(MESSAGE);
    };
  }
}
