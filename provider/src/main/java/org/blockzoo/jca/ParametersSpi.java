package org.blockzoo.jca;

import java.io.IOException;
import java.security.AlgorithmParameters;
import java.security.AlgorithmParametersSpi;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.ProviderException;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidParameterSpecException;
import java.util.Objects;
import javax.crypto.spec.IvParameterSpec;
import org.blockzoo.jca.params.ParameterFormat;
import org.jspecify.annotations.Nullable;

/** Every AlgorithmParameters service: one value, in the format that the service declares. */
final class ParametersSpi extends AlgorithmParametersSpi {
  /** Bouncy Castle's name for the bare IV. As in SunJCE, any other format means the default. */
  private static final String RAW = "RAW";

  private final ParameterFormat format;
  private ParameterFormat.@Nullable Value value;

  ParametersSpi(ParameterFormat format) {
    this.format = format;
  }

  /** Fills parameters from our own provider instance, which may not be registered. */
  static AlgorithmParameters export(String name, AlgorithmParameterSpec spec, Provider provider) {
    try {
      AlgorithmParameters exported = AlgorithmParameters.getInstance(name, provider);
      exported.init(spec);
      return exported;
    } catch (NoSuchAlgorithmException | InvalidParameterSpecException e) {
      throw new ProviderException("Cannot describe the parameters of " + name, e);
    }
  }

  @Override
  protected void engineInit(@Nullable AlgorithmParameterSpec spec)
      throws InvalidParameterSpecException {
    if (spec == null) {
      throw new InvalidParameterSpecException("The parameter spec is null");
    }
    value = format.of(spec);
  }

  @Override
  protected void engineInit(byte[] encoded) throws IOException {
    value = format.decode(encoded);
  }

  @Override
  protected void engineInit(byte[] encoded, @Nullable String formatName) throws IOException {
    try {
      value =
          RAW.equalsIgnoreCase(formatName)
              ? format.of(new IvParameterSpec(encoded))
              : format.decode(encoded);
    } catch (InvalidParameterSpecException e) {
      throw new IOException("These parameters are more than a bare IV. " + e.getMessage(), e);
    }
  }

  @Override
  protected <T extends AlgorithmParameterSpec> T engineGetParameterSpec(Class<T> specClass)
      throws InvalidParameterSpecException {
    AlgorithmParameterSpec spec = held().spec();
    T result = specClass.isInstance(spec) ? specClass.cast(spec) : format.convert(spec, specClass);
    if (result == null) {
      throw new InvalidParameterSpecException(
          "The parameters \"%s\" hold no %s"
              .formatted(engineToString(), specClass.getSimpleName()));
    }
    return result;
  }

  @Override
  protected byte[] engineGetEncoded() throws IOException {
    return held().der().bytes();
  }

  @Override
  protected byte[] engineGetEncoded(@Nullable String formatName) throws IOException {
    if (!RAW.equalsIgnoreCase(formatName)) {
      return engineGetEncoded();
    }
    if (held().spec() instanceof IvParameterSpec iv) {
      return iv.getIV();
    }
    throw new IOException(
        "The RAW format holds a bare IV, and these parameters are more than that");
  }

  @Override
  protected String engineToString() {
    return held().description();
  }

  private ParameterFormat.Value held() {
    return Objects.requireNonNull(value, "AlgorithmParameters asks for nothing before init");
  }
}
