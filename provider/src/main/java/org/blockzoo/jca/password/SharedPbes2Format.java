package org.blockzoo.jca.password;

import java.io.IOException;
import java.security.AlgorithmParameters;
import java.security.NoSuchAlgorithmException;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidParameterSpecException;
import javax.crypto.spec.PBEParameterSpec;
import org.blockzoo.jca.SunJce;
import org.blockzoo.jca.params.Der;
import org.blockzoo.jca.params.ParameterFormat;

/**
 * The parameters under the name PBES2, which SunJCE has too. The JDK asks only the first provider
 * for them, so whatever SunJCE can read or write is left to it, and comes out the same.
 */
public final class SharedPbes2Format implements ParameterFormat {
  /** Real parameters have about 100 bytes. */
  private static final int MAX_UNCHECKED_BYTES = 1024;

  private final Pbes2Format own;

  public SharedPbes2Format(Pbes2Format own) {
    this.own = own;
  }

  @Override
  public Value of(AlgorithmParameterSpec spec) throws InvalidParameterSpecException {
    if (spec instanceof Pbes2Spec || !(spec instanceof PBEParameterSpec)) {
      return own.of(spec);
    }
    // SunJCE holds such a spec too, for a Cipher whose name says the rest.
    Encoding incomplete =
        () -> {
          throw new IOException(
              "These parameters name no cipher; encode those that the Cipher reports");
        };
    return new Value(spec, incomplete, Pbes2Scheme.NAME);
  }

  @Override
  public Value decode(byte[] der) throws IOException {
    if (der.length > 2 && der[0] == Der.SEQUENCE && der[2] == Der.OCTET_STRING && der[1] >= 0) {
      // PBES1's parameters, which JDK 25's encryptKey may have labelled as PBES2.
      StoredSalt salting = new StoredSalt(Pbes1Format.read(der), /* cipherIsKnown= */ false);
      return new Value(salting, der.clone(), StoredSalt.FIRST_GUESS.toString());
    }
    if (der.length > MAX_UNCHECKED_BYTES) {
      // SunJCE's parser takes quadratic time over nested lengths, so ours must accept these first.
      own.decode(der);
    }
    AlgorithmParameters jdk;
    try {
      jdk = AlgorithmParameters.getInstance(Pbes2Scheme.NAME, SunJce.provider());
      jdk.init(der);
    } catch (NoSuchAlgorithmException | IOException | RuntimeException notForSunJce) {
      // Its parser also throws unchecked exceptions on damaged input. Ours names the cause.
      return own.decode(der);
    }
    // SunJCE also reads a malformed layout of early releases, and writes it back in the right one.
    byte[] normalised = jdk.getEncoded();
    return new Value(own.decode(normalised).spec(), normalised, jdk.toString());
  }
}
