package org.blockzoo.jca.gost;

import java.io.IOException;
import java.security.InvalidAlgorithmParameterException;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Map;
import javax.crypto.spec.IvParameterSpec;
import org.blockzoo.cipher.magma.Gost28147;
import org.blockzoo.core.Algorithm;
import org.blockzoo.jca.params.Getters;
import org.jspecify.annotations.Nullable;

/** An IV for GOST 28147-89, with the set of S-boxes that its parameters name. */
final class SBoxSpec extends IvParameterSpec {
  /** From RFC 4357 and RFC 7836. Bouncy Castle's default boxes are the 1994 hash's test set. */
  private static final Map<String, Algorithm> BY_OID =
      Map.of(
          "1.2.643.2.2.30.0", Gost28147.TEST,
          "1.2.643.2.2.31.1", Gost28147.CRYPTO_PRO_A,
          "1.2.643.2.2.31.2", Gost28147.CRYPTO_PRO_B,
          "1.2.643.2.2.31.3", Gost28147.CRYPTO_PRO_C,
          "1.2.643.2.2.31.4", Gost28147.CRYPTO_PRO_D,
          "1.2.643.7.1.2.5.1.1", Gost28147.Z);

  final Algorithm variant;

  SBoxSpec(byte[] iv, Algorithm variant) {
    super(iv);
    this.variant = variant;
  }

  static SBoxSpec withOid(byte[] iv, String oid) throws IOException {
    Algorithm variant = BY_OID.get(oid);
    if (variant == null) {
      throw new IOException("The S-box set " + oid + " of GOST 28147-89 is unknown");
    }
    return new SBoxSpec(iv, variant);
  }

  /**
   * Returns null for a spec that chooses no S-boxes. Bouncy Castle's {@code GOST28147ParameterSpec}
   * holds their table, and for ECB no IV.
   */
  static @Nullable SBoxSpec from(@Nullable AlgorithmParameterSpec spec)
      throws InvalidAlgorithmParameterException {
    if (spec instanceof SBoxSpec own) {
      return own;
    }
    if (!(Getters.callIfPresent(spec, "getSBox") instanceof byte[] table)) {
      return null;
    }
    Algorithm variant =
        Gost28147.withBoxes(table)
            .orElseThrow(
                () ->
                    new InvalidAlgorithmParameterException(
                        "The spec's S-box set is none of those of " + Gost28147.ALGORITHMS));
    Object iv = Getters.callIfPresent(spec, "getIV");
    return new SBoxSpec(iv instanceof byte[] bytes ? bytes : new byte[0], variant);
  }

  /** Makes Bouncy Castle's {@code GOST28147ParameterSpec}, or returns null for another class. */
  <T> @Nullable T as(Class<T> specClass) {
    if (!specClass.getSimpleName().equals("GOST28147ParameterSpec")) {
      return null;
    }
    // Its names for the sets are Default, E-A to E-D, and Param-Z.
    String boxes =
        variant.equals(Gost28147.TEST)
            ? "Default"
            : variant.name().replace("GOST28147-CryptoPro", "E").replace("GOST28147", "Param");
    try {
      return specClass.getConstructor(String.class, byte[].class).newInstance(boxes, getIV());
    } catch (ReflectiveOperationException anotherClassOfThatName) {
      return null;
    }
  }

  String oid() {
    return BY_OID.entrySet().stream()
        .filter(row -> row.getValue().equals(variant))
        .findFirst()
        .orElseThrow()
        .getKey();
  }
}
