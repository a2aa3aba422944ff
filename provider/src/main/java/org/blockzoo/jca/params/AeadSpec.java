package org.blockzoo.jca.params;

import java.security.InvalidAlgorithmParameterException;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import org.jspecify.annotations.Nullable;

/** What a caller's spec says to a mode with a tag. */
@SuppressWarnings("ArrayRecordComponent") // Never compared or printed.
public record AeadSpec(byte[] nonce, int tagBits, byte[] aad) {
  private static final byte[] NO_AAD = {};

  /**
   * Returns null for a spec that has no tag length. Bouncy Castle's {@code AEADParameterSpec} is a
   * subclass of {@code IvParameterSpec}, and read as one would lose its tag length and associated
   * data.
   */
  public static @Nullable AeadSpec of(AlgorithmParameterSpec spec)
      throws InvalidAlgorithmParameterException {
    if (spec instanceof GCMParameterSpec gcm) {
      return new AeadSpec(gcm.getIV(), gcm.getTLen(), NO_AAD);
    }
    if (spec.getClass() == IvParameterSpec.class
        || !(spec instanceof IvParameterSpec iv)
        || !(Getters.callIfPresent(spec, "getMacSizeInBits") instanceof Integer tagBits)) {
      return null;
    }
    Object aad = Getters.callIfPresent(spec, "getAssociatedData");
    return new AeadSpec(iv.getIV(), tagBits, aad instanceof byte[] bytes ? bytes.clone() : NO_AAD);
  }

  /** For a service that takes a plain IV, and must not drop what else the spec says. */
  public static void refuse(@Nullable AlgorithmParameterSpec spec, Object service)
      throws InvalidAlgorithmParameterException {
    if (spec != null && of(spec) != null) {
      throw new InvalidAlgorithmParameterException(
          service + " takes no associated data or tag length; give it a plain IvParameterSpec");
    }
  }

  public int tagBytes() throws InvalidAlgorithmParameterException {
    if (tagBits % Byte.SIZE != 0) {
      throw new InvalidAlgorithmParameterException(
          "A tag must be a multiple of 8 bits long, not " + tagBits);
    }
    return tagBits / Byte.SIZE;
  }
}
