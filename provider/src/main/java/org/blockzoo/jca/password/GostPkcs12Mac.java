package org.blockzoo.jca.password;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import java.util.stream.Stream;
import javax.crypto.spec.PBEParameterSpec;
import org.blockzoo.hash.Digest;
import org.blockzoo.jca.MacScheme;
import org.blockzoo.mac.Hmac;
import org.blockzoo.mac.MacFunction;
import org.jspecify.annotations.Nullable;

/** The MAC of a GOST PKCS #12 file (RFC 9548): HMAC under the last 32 of 96 bytes of PBKDF2. */
public record GostPkcs12Mac(Digest digest) implements MacScheme {
  private static final int DERIVED_BYTES = 96;
  private static final int KEY_BYTES = 32;

  @Override
  public MacFunction start(@Nullable Key key, @Nullable AlgorithmParameterSpec spec)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    if (!(spec instanceof PBEParameterSpec salting)) {
      throw new InvalidAlgorithmParameterException("This MAC needs a PBEParameterSpec");
    }
    Limits.check(salting.getSalt(), salting.getIterationCount());
    byte[] password = PasswordReader.UTF8.bytesOf(key);
    byte[] derived =
        Derivation.pbkdf2(digest)
            .derive(password, salting.getSalt(), salting.getIterationCount(), DERIVED_BYTES);
    byte[] macKey = Arrays.copyOfRange(derived, DERIVED_BYTES - KEY_BYTES, DERIVED_BYTES);
    MacFunction mac = new Hmac(digest, macKey);
    Stream.of(password, derived, macKey).forEach(secret -> Arrays.fill(secret, (byte) 0));
    return mac;
  }
}
