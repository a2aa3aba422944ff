package org.blockzoo.jca.gost;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import javax.crypto.spec.IvParameterSpec;
import org.blockzoo.core.Algorithm;
import org.blockzoo.jca.FixedScheme;
import org.blockzoo.jca.SecretKeys;
import org.blockzoo.jca.Setup;
import org.blockzoo.mode.Direction;
import org.blockzoo.mode.Mode;
import org.blockzoo.mode.Padding;
import org.blockzoo.mode.Parameters;
import org.blockzoo.mode.Transformation;
import org.blockzoo.mode.wrap.KExp15;
import org.jspecify.annotations.Nullable;

/** KExp15 as a wrapping cipher. Its key is the MAC's and then the cipher's, as KDF_TREE gives. */
public final class KExp15Scheme extends FixedScheme {
  private final Algorithm algorithm;

  public KExp15Scheme(String name, Algorithm algorithm) {
    super(name, "NONE", Padding.NONE, IvParameterSpec.class);
    this.algorithm = algorithm;
  }

  @Override
  public Setup resolve(
      Direction direction,
      @Nullable Key key,
      @Nullable AlgorithmParameterSpec spec,
      @Nullable SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    byte[] both = SecretKeys.bytesOf(key);
    int partBytes = algorithm.keySizes().defaultBytes();
    if (both.length != 2 * partBytes) {
      throw new InvalidKeyException(
          "%s takes a key of %d bytes, the MAC's key and then the cipher's, not %d"
              .formatted(this, 2 * partBytes, both.length));
    }
    IvParameterSpec iv = require(IvParameterSpec.class, givenOrDrawn(direction, spec, random));
    byte[] macKey = Arrays.copyOf(both, partBytes);
    Mode mode = KExp15.under(algorithm.newCipher(macKey));
    Arrays.fill(macKey, (byte) 0);
    return new Setup(
        Transformation.of(algorithm, mode),
        Arrays.copyOfRange(both, partBytes, both.length),
        new Parameters(iv.getIV(), 0, random),
        () -> iv);
  }

  @Override
  public int blockBytes() {
    return algorithm.blockBytes();
  }

  @Override
  public AlgorithmParameterSpec drawSpec(SecureRandom random) {
    return new IvParameterSpec(Transformation.halfBlockIv(algorithm, random));
  }

  @Override
  public String parametersName() {
    return algorithm.name();
  }

  @Override
  public int policyBits(Key key) {
    return algorithm.keyRules().policyBits(algorithm.keySizes().defaultBytes());
  }
}
