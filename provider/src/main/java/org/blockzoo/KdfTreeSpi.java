package org.blockzoo;

import java.security.InvalidKeyException;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import javax.crypto.SecretKey;
import javax.crypto.SecretKeyFactorySpi;
import org.blockzoo.jca.SecretKeys;
import org.blockzoo.jca.ServiceEntry;
import org.jspecify.annotations.Nullable;

/** KDF_TREE as a SecretKeyFactory. It lies here to keep the contents of its spec unexported. */
final class KdfTreeSpi extends SecretKeyFactorySpi {
  static final String NAME = "KDF_TREE";

  static ServiceEntry service() {
    return ServiceEntry.keyFactory(NAME, KdfTreeSpi::new).aliases("KDF_TREE_GOSTR3411_2012_256");
  }

  @Override
  protected SecretKey engineGenerateSecret(@Nullable KeySpec spec) throws InvalidKeySpecException {
    if (!(spec instanceof KdfTreeSpec tree)) {
      throw new InvalidKeySpecException(NAME + " needs an " + KdfTreeSpec.class.getName());
    }
    return SecretKeys.consume(tree.derive(), NAME);
  }

  @Override
  protected KeySpec engineGetKeySpec(@Nullable SecretKey key, @Nullable Class<?> specClass)
      throws InvalidKeySpecException {
    throw new InvalidKeySpecException(
        "A derived key does not retain what it came from; getEncoded() returns its bytes");
  }

  @Override
  protected SecretKey engineTranslateKey(@Nullable SecretKey key) throws InvalidKeyException {
    if (key == null || !NAME.equalsIgnoreCase(key.getAlgorithm())) {
      throw new InvalidKeyException("The key was not derived by " + NAME);
    }
    return key;
  }
}
