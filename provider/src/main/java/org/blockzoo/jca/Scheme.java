package org.blockzoo.jca;

import java.security.AlgorithmParameters;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.NoSuchPaddingException;
import org.blockzoo.mode.Direction;
import org.jspecify.annotations.Nullable;

/** What a {@code Cipher}'s name means: how a caller's key and parameters become a {@link Setup}. */
public interface Scheme {
  int blockBytes();

  /**
   * Reads a caller's key and parameters. When encrypting, it draws the parameters that are missing.
   */
  Setup resolve(
      Direction direction,
      @Nullable Key key,
      @Nullable AlgorithmParameterSpec spec,
      @Nullable SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException;

  /** Takes from any provider's parameters the spec that {@link #resolve} needs. */
  AlgorithmParameterSpec specOf(AlgorithmParameters given)
      throws InvalidAlgorithmParameterException;

  /** Draws the parameters for one message, or returns null if the scheme has none. */
  @Nullable AlgorithmParameterSpec drawSpec(SecureRandom random);

  /** Follows the spec of a parameter generator, which says what kind of parameters to draw. */
  default Scheme drawingAs(@Nullable AlgorithmParameterSpec spec)
      throws InvalidAlgorithmParameterException {
    throw new InvalidAlgorithmParameterException(
        "The " + parametersName() + " parameter generator takes no parameters");
  }

  /**
   * Our {@code AlgorithmParameters} service for this scheme's specs. It declares their DER form.
   */
  String parametersName();

  /** The size of a key for the JDK's crypto policy. */
  int policyBits(Key key) throws InvalidKeyException;

  /** Follows the second part of a transformation, or refuses it. */
  Scheme withMode(String name) throws NoSuchAlgorithmException;

  /** Follows the third part of a transformation, or refuses it. */
  Scheme withPadding(String name) throws NoSuchPaddingException;
}
