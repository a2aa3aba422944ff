package org.blockzoo.jca;

import static java.util.Objects.requireNonNull;

import java.security.AlgorithmParameters;
import java.security.InvalidAlgorithmParameterException;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidParameterSpecException;
import javax.crypto.NoSuchPaddingException;
import org.blockzoo.jca.params.AeadSpec;
import org.blockzoo.mode.Direction;
import org.blockzoo.mode.Padding;
import org.jspecify.annotations.Nullable;

/** A scheme whose name settles its mode and padding. A transformation may only repeat them. */
public abstract class FixedScheme implements Scheme {
  private final String name;
  private final String modeName;
  private final Padding padding;
  private final Class<? extends AlgorithmParameterSpec> specClass;

  protected FixedScheme(
      String name,
      String modeName,
      Padding padding,
      Class<? extends AlgorithmParameterSpec> specClass) {
    this.name = name;
    this.modeName = modeName;
    this.padding = padding;
    this.specClass = specClass;
  }

  /** Takes a caller's spec as the type that this scheme needs. */
  protected final <T extends AlgorithmParameterSpec> T require(
      Class<T> type, AlgorithmParameterSpec spec) throws InvalidAlgorithmParameterException {
    if (!type.isInstance(spec)) {
      throw new InvalidAlgorithmParameterException(
          "%s takes a spec of the class %s, not %s"
              .formatted(name, type.getSimpleName(), spec.getClass().getName()));
    }
    AeadSpec.refuse(spec, name);
    return type.cast(spec);
  }

  /** Returns the caller's spec, or draws one to encrypt with. */
  protected final AlgorithmParameterSpec givenOrDrawn(
      Direction direction, @Nullable AlgorithmParameterSpec spec, @Nullable SecureRandom random)
      throws InvalidAlgorithmParameterException {
    if (spec != null) {
      return spec;
    }
    if (direction == Direction.DECRYPT) {
      throw new InvalidAlgorithmParameterException(
          name + " cannot decrypt without the parameters that were used to encrypt");
    }
    return requireNonNull(drawSpec(random != null ? random : new SecureRandom()));
  }

  protected static byte[] randomBytes(int length, SecureRandom random) {
    byte[] bytes = new byte[length];
    random.nextBytes(bytes);
    return bytes;
  }

  @Override
  public AlgorithmParameterSpec specOf(AlgorithmParameters given)
      throws InvalidAlgorithmParameterException {
    try {
      return given.getParameterSpec(specClass);
    } catch (InvalidParameterSpecException e) {
      throw new InvalidAlgorithmParameterException(
          "The %s parameters hold no %s for %s"
              .formatted(given.getAlgorithm(), specClass.getSimpleName(), name),
          e);
    }
  }

  @Override
  public Scheme withMode(String asked) throws NoSuchAlgorithmException {
    if (!asked.equalsIgnoreCase(modeName)) {
      throw new NoSuchAlgorithmException(name + " has the mode " + modeName + ", not " + asked);
    }
    return this;
  }

  @Override
  public final Scheme withPadding(String asked) throws NoSuchPaddingException {
    if (Padding.parse(asked) != padding) {
      throw new NoSuchPaddingException(name + " takes only " + padding + ", not " + asked);
    }
    return this;
  }

  @Override
  public final String toString() {
    return name;
  }
}
