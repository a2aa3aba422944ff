package org.blockzoo.cli.kdf;

import java.security.GeneralSecurityException;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.util.Optional;
import org.blockzoo.core.Algorithm;
import org.blockzoo.hash.Digest;

/** What a {@code KeyGenerator} draws from Java's SHA1PRNG when the password is its seed. */
final class Sha1Prng extends Kdf {
  static final Kdf KDF = new Sha1Prng();

  private Sha1Prng() {
    super(
        "sha1prng", "SHA1PRNG, seeded with the password", use(Digest.SHA1, 3, "Java, old Android"));
  }

  @Override
  public byte[] derive(Digest digest, byte[] password, byte[] salt, int iterations, int bytes) {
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

  @Override
  public Optional<Digest> onlyDigest() {
    return Optional.of(Digest.SHA1);
  }

  /** DES's parity bits show if the key is the IV too. */
  @Override
  public void adjust(byte[] key, Algorithm algorithm) {
    algorithm.keyRules().normalise(key);
  }
}
