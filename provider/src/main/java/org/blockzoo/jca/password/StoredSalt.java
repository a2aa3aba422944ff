package org.blockzoo.jca.password;

import javax.crypto.spec.PBEParameterSpec;
import org.blockzoo.password.PasswordCipher;

/** A salt and a count that came as {@code AlgorithmParameters}, as those of a key file do. */
final class StoredSalt extends PBEParameterSpec {
  /** Opens what has no known cipher. Any would do, since each then tries the others. */
  static final PasswordCipher FIRST_GUESS = PasswordCipher.BC_SHA1_IDEA;

  /** False if they stood under the identifier of PBES2, which leaves the cipher open. */
  final boolean cipherIsKnown;

  StoredSalt(PBEParameterSpec salting, boolean cipherIsKnown) {
    super(salting.getSalt(), salting.getIterationCount(), salting.getParameterSpec());
    this.cipherIsKnown = cipherIsKnown;
  }

  /**
   * SunJCE is strict about a salt's length, but other writers are not. Only one derivation must be.
   */
  boolean fits(PasswordCipher cipher) {
    return cipher != PasswordCipher.SUN_MD5_TRIPLE_DES
        || getSalt().length == PasswordCipher.BLOCK_BYTES;
  }
}
