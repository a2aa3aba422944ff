package org.blockzoo.jca.params;

import java.io.IOException;
import java.security.AlgorithmParameters;
import java.security.InvalidAlgorithmParameterException;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidParameterSpecException;
import org.jspecify.annotations.Nullable;

/** One DER form of parameters. Each {@code AlgorithmParameters} service declares the one it has. */
public interface ParameterFormat {
  /** Takes a caller's spec. */
  Value of(AlgorithmParameterSpec spec) throws InvalidParameterSpecException;

  Value decode(byte[] der) throws IOException;

  /** Gives one of this format's specs in a class that it does not have itself, or returns null. */
  default <T extends AlgorithmParameterSpec> @Nullable T convert(
      AlgorithmParameterSpec spec, Class<T> specClass) {
    return null;
  }

  /** Reads any provider's parameters from their encoding. */
  default AlgorithmParameterSpec specOf(AlgorithmParameters given)
      throws InvalidAlgorithmParameterException {
    try {
      return decode(given.getEncoded()).spec();
    } catch (IOException e) {
      throw new InvalidAlgorithmParameterException(e.getMessage(), e);
    }
  }

  /**
   * Parameters in their two forms. Neither holds a secret.
   *
   * @param description what {@code toString()} gives
   */
  record Value(AlgorithmParameterSpec spec, Encoding der, String description) {
    public Value(AlgorithmParameterSpec spec, byte[] der, String description) {
      this(spec, der::clone, description);
    }
  }

  /** Writes the DER form, unless a spec left out what it needs, such as an IV still to be drawn. */
  interface Encoding {
    byte[] bytes() throws IOException;
  }
}
