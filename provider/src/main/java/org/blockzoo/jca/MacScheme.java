package org.blockzoo.jca;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import org.blockzoo.jca.params.AeadSpec;
import org.blockzoo.mac.MacFunction;
import org.jspecify.annotations.Nullable;

/**
 * What a {@code Mac}'s name means: how a caller's key and parameters become a {@link MacFunction}.
 */
public interface MacScheme {
  MacFunction start(@Nullable Key key, @Nullable AlgorithmParameterSpec spec)
      throws InvalidKeyException, InvalidAlgorithmParameterException;

  /** As {@link #start}, but may return the function that this scheme made before, reset. */
  default MacFunction restart(
      MacFunction previous, @Nullable Key key, @Nullable AlgorithmParameterSpec spec)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    return start(key, spec);
  }

  /** A MAC that needs only the bytes of its key. */
  interface FromKey {
    MacFunction start(byte[] key) throws InvalidKeyException;
  }

  /** A MAC on a block cipher, whose chain starts from an IV. */
  interface FromKeyAndIv {
    MacFunction start(byte[] key, byte[] iv) throws InvalidKeyException;
  }

  /** The IV is one block, and all zeros unless the caller gives one. */
  static MacScheme withOptionalIv(int blockBytes, FromKeyAndIv mac) {
    return (key, spec) -> {
      byte[] iv = spec instanceof IvParameterSpec given ? given.getIV() : new byte[blockBytes];
      if (iv.length != blockBytes || (spec != null && !(spec instanceof IvParameterSpec))) {
        throw new InvalidAlgorithmParameterException(
            "This MAC takes an IvParameterSpec of " + blockBytes + " bytes, or no parameters");
      }
      AeadSpec.refuse(spec, "This MAC");
      return mac.start(SecretKeys.bytesOf(key), iv);
    };
  }

  static MacScheme withoutParameters(FromKey mac) {
    return (key, spec) -> {
      if (spec != null) {
        throw new InvalidAlgorithmParameterException("This MAC takes no IV or other parameters");
      }
      return mac.start(SecretKeys.bytesOf(key));
    };
  }
}
