package org.blockzoo.benchmarks.workload;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.Provider;
import javax.crypto.Mac;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.crypto.digests.GOST3411_2012_512Digest;
import org.bouncycastle.crypto.generators.PKCS5S2ParametersGenerator;
import org.bouncycastle.crypto.params.KeyParameter;

/** Streebog-512, its HMAC and its PBKDF2, under the names that Bouncy Castle knows too. */
public final class Streebog {
  public static final String NAME = "Streebog-512";
  public static final int PBKDF2_ITERATIONS = 200;

  private static final String HMAC = "HMACGOST3411-2012-512";
  private static final String PASSWORD = "benchmark";
  private static final int DERIVED_BITS = 512;

  private final Implementation implementation;
  private final Provider provider;
  private final MessageDigest digest;
  private final Mac mac;
  private final byte[] message;
  private final byte[] salt = Inputs.bytes(16, 1);

  /** A length of zero stands for a whole buffer. */
  public Streebog(Implementation implementation, int bytes) throws GeneralSecurityException {
    message = Inputs.bytes(bytes == 0 ? Cell.BUFFER_BYTES : bytes, 0);
    this.implementation = implementation;
    provider = implementation.provider();
    digest = MessageDigest.getInstance("GOST3411-2012-512", provider);
    mac = Mac.getInstance(HMAC, provider);
    mac.init(new SecretKeySpec(Inputs.bytes(32, 2), HMAC));
  }

  public byte[] digest() {
    return digest.digest(message);
  }

  public byte[] hmac() {
    return mac.doFinal(message);
  }

  public byte[] pbkdf2() throws GeneralSecurityException {
    if (implementation.equals(Implementation.BC)) {
      // Bouncy Castle has this function only outside the JCA.
      var generator = new PKCS5S2ParametersGenerator(new GOST3411_2012_512Digest());
      generator.init(PASSWORD.getBytes(UTF_8), salt, PBKDF2_ITERATIONS);
      return ((KeyParameter) generator.generateDerivedParameters(DERIVED_BITS)).getKey();
    }
    return SecretKeyFactory.getInstance("PBKDF2WithHmacStreebog-512", provider)
        .generateSecret(
            new PBEKeySpec(PASSWORD.toCharArray(), salt, PBKDF2_ITERATIONS, DERIVED_BITS))
        .getEncoded();
  }
}
