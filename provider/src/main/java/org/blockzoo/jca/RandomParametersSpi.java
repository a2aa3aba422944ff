package org.blockzoo.jca;

import static java.util.Objects.requireNonNull;

import java.security.AlgorithmParameterGeneratorSpi;
import java.security.AlgorithmParameters;
import java.security.InvalidAlgorithmParameterException;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import org.jspecify.annotations.Nullable;

/** The AlgorithmParameterGenerator of every scheme: it draws what the Cipher would. */
final class RandomParametersSpi extends AlgorithmParameterGeneratorSpi {
  private Scheme scheme;
  private final Provider provider;
  private @Nullable SecureRandom random;

  RandomParametersSpi(Scheme scheme, Provider provider) {
    this.scheme = scheme;
    this.provider = provider;
  }

  /** The size is that of a key, on which no IV depends. */
  @Override
  protected void engineInit(int size, @Nullable SecureRandom random) {
    this.random = random;
  }

  @Override
  protected void engineInit(@Nullable AlgorithmParameterSpec spec, @Nullable SecureRandom random)
      throws InvalidAlgorithmParameterException {
    scheme = scheme.drawingAs(spec);
    this.random = random;
  }

  @Override
  protected AlgorithmParameters engineGenerateParameters() {
    AlgorithmParameterSpec spec = scheme.drawSpec(random != null ? random : new SecureRandom());
    return ParametersSpi.export(scheme.parametersName(), requireNonNull(spec), provider);
  }
}
