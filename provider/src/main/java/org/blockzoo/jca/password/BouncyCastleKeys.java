package org.blockzoo.jca.password;

import java.lang.reflect.Constructor;
import java.security.ProviderException;
import javax.crypto.SecretKey;
import javax.crypto.spec.PBEKeySpec;
import org.jspecify.annotations.Nullable;

/**
 * Makes salted keys in Bouncy Castle's own class. Programs expect such a key's bytes to be the
 * derived key, but Bouncy Castle's ciphers take the bytes of any other class for the password,
 * without an error.
 */
final class BouncyCastleKeys {
  private static final @Nullable BouncyCastleKeys FOUND = find();

  private final Constructor<?> keyParameter;
  private final Constructor<?> withIv;
  private final Constructor<? extends SecretKey> pbeKey;

  private BouncyCastleKeys() throws ReflectiveOperationException {
    Class<?> parameters = load("crypto.CipherParameters");
    keyParameter = load("crypto.params.KeyParameter").getConstructor(byte[].class);
    withIv = load("crypto.params.ParametersWithIV").getConstructor(parameters, byte[].class);
    pbeKey =
        load("jcajce.provider.symmetric.util.BCPBEKey")
            .asSubclass(SecretKey.class)
            .getConstructor(
                String.class,
                load("asn1.ASN1ObjectIdentifier"),
                int.class,
                int.class,
                int.class,
                int.class,
                PBEKeySpec.class,
                parameters);
  }

  private static @Nullable BouncyCastleKeys find() {
    try {
      return new BouncyCastleKeys();
    } catch (ReflectiveOperationException absent) {
      return null;
    }
  }

  private static Class<?> load(String name) throws ClassNotFoundException {
    return Class.forName("org.bouncycastle." + name);
  }

  /** Returns null if Bouncy Castle is not on the class path. Neither array is kept. */
  static @Nullable SecretKey ifPresent(String algorithm, PBEKeySpec spec, byte[] key, byte[] iv) {
    if (FOUND == null) {
      return null;
    }
    try {
      Object derived = FOUND.withIv.newInstance(FOUND.keyParameter.newInstance((Object) key), iv);
      // The identifier, scheme and digest serve only to derive what is given here.
      return FOUND.pbeKey.newInstance(
          algorithm, null, 0, 0, Byte.SIZE * key.length, Byte.SIZE * iv.length, spec, derived);
    } catch (ReflectiveOperationException e) {
      throw new ProviderException("Cannot make a key that Bouncy Castle reads", e);
    }
  }
}
