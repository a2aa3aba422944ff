package org.blockzoo.jca;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.spec.AlgorithmParameterSpec;
import org.blockzoo.hash.Digest;
import org.blockzoo.mac.Hmac;
import org.blockzoo.mac.MacFunction;
import org.jspecify.annotations.Nullable;

/** HMAC, which does not hash its padded keys again when {@code init} repeats the key. */
public record HmacScheme(Digest digest) implements MacScheme {
  @Override
  public MacFunction start(@Nullable Key key, @Nullable AlgorithmParameterSpec spec)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    return MacScheme.withoutParameters(bytes -> new Hmac(digest, bytes)).start(key, spec);
  }

  @Override
  public MacFunction restart(
      MacFunction previous, @Nullable Key key, @Nullable AlgorithmParameterSpec spec)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    if (spec != null || !((Hmac) previous).hasKey(SecretKeys.bytesOf(key))) {
      return start(key, spec);
    }
    previous.reset();
    return previous;
  }
}
