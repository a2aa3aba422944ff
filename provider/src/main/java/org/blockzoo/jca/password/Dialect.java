package org.blockzoo.jca.password;

import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.Key;
import java.security.ProviderException;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import javax.crypto.Cipher;
import javax.crypto.interfaces.PBEKey;
import javax.crypto.spec.PBEParameterSpec;
import org.blockzoo.core.Lengths;
import org.blockzoo.jca.SunJce;
import org.blockzoo.password.PasswordCipher;
import org.jspecify.annotations.Nullable;

/** Where the providers disagree about the salt and the IV of a PKCS #5 or PKCS #12 cipher. */
enum Dialect {
  /** SunJCE's two MD5 ciphers, which do not look for a salt in keys of a "PBE" algorithm. */
  SUN_PKCS5(Lengths.of(8), PasswordReader.SUN_PKCS5) {
    @Override
    @Nullable AlgorithmParameterSpec choose(
        @Nullable Key key, @Nullable AlgorithmParameterSpec spec) {
      return spec != null || PasswordReader.isNamedPbe(key) ? spec : saltOf(key);
    }
  },

  SUN_PKCS12(Lengths.atLeast(8).withDefault(20), PasswordReader.SUN_PKCS12) {
    @Override
    @Nullable AlgorithmParameterSpec choose(
        @Nullable Key key, @Nullable AlgorithmParameterSpec spec)
        throws InvalidAlgorithmParameterException {
      PBEParameterSpec own = saltOf(key);
      if (own != null
          && spec instanceof PBEParameterSpec given
          && !(Arrays.equals(own.getSalt(), given.getSalt())
              && own.getIterationCount() == given.getIterationCount())) {
        throw new InvalidAlgorithmParameterException(
            "The key and the parameters differ in their salt or iteration count");
      }
      return spec != null ? spec : own;
    }
  },

  BOUNCY_CASTLE_PKCS5(Lengths.atLeast(0).withDefault(8), PasswordReader.LOW_BYTES),
  BOUNCY_CASTLE_PKCS12(Lengths.atLeast(0).withDefault(20), PasswordReader.PKCS12);

  private static final int ITERATIONS = 1024;

  @SuppressWarnings("ImmutableEnumChecker") // Lengths never changes
  final Lengths saltLengths;

  final PasswordReader encoding;

  Dialect(Lengths saltLengths, PasswordReader encoding) {
    this.saltLengths = saltLengths;
    this.encoding = encoding;
  }

  /**
   * Chooses between the salt of a key and a caller's spec. In Bouncy Castle the key's wins, and
   * only an IV is taken from the spec.
   */
  @Nullable AlgorithmParameterSpec choose(@Nullable Key key, @Nullable AlgorithmParameterSpec spec)
      throws InvalidAlgorithmParameterException {
    PBEParameterSpec own = saltOf(key);
    if (own == null) {
      return spec;
    }
    return new PBEParameterSpec(
        own.getSalt(),
        own.getIterationCount(),
        spec instanceof PBEParameterSpec given ? given.getParameterSpec() : spec);
  }

  static Dialect of(PasswordCipher cipher) {
    return switch (cipher.encoding()) {
      case UTF8 -> SUN_PKCS5;
      case SEVEN_BITS -> SUN_PKCS12;
      case LOW_BYTES -> BOUNCY_CASTLE_PKCS5;
      case UTF16 -> BOUNCY_CASTLE_PKCS12;
    };
  }

  /** The count when a caller gives none. For its MD5 ciphers, SunJCE's depends on the release. */
  final int defaultIterations() {
    if (this != SUN_PKCS5) {
      return ITERATIONS;
    }
    try {
      return Cipher.getInstance("PBEWithMD5AndDES", SunJce.provider())
          .getParameters()
          .getParameterSpec(PBEParameterSpec.class)
          .getIterationCount();
    } catch (GeneralSecurityException e) {
      throw new ProviderException("Cannot ask SunJCE for its iteration count", e);
    }
  }

  private static @Nullable PBEParameterSpec saltOf(@Nullable Key key) {
    return key instanceof PBEKey pbeKey && pbeKey.getSalt() != null
        ? new PBEParameterSpec(pbeKey.getSalt(), pbeKey.getIterationCount())
        : null;
  }
}
