package org.blockzoo.jca.gost;

import java.security.AlgorithmParameters;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import org.blockzoo.cipher.magma.Gost28147;
import org.blockzoo.core.Algorithm;
import org.blockzoo.jca.PlainKeyScheme;
import org.blockzoo.jca.Scheme;
import org.blockzoo.jca.Setup;
import org.blockzoo.jca.VariantScheme;
import org.blockzoo.mode.Direction;
import org.blockzoo.mode.Transformation;
import org.jspecify.annotations.Nullable;

/**
 * GOST 28147-89, whose parameters may choose the S-boxes. They may not contradict a name that has
 * chosen them, such as {@code GOST28147-Z}.
 */
public final class SBoxScheme extends VariantScheme {
  /** The S-boxes with which to encrypt when there are no parameters. */
  private final Algorithm drawn;

  /** Whether parameters may choose any set. */
  private final boolean general;

  private SBoxScheme(PlainKeyScheme usual, Algorithm drawn, boolean general) {
    super(usual);
    this.drawn = drawn;
    this.general = general;
  }

  /** Goes by the name, so that other ciphers need not load this one. */
  public static boolean appliesTo(Algorithm algorithm) {
    return algorithm.name().startsWith("GOST28147");
  }

  /** For a cipher's own name. */
  public static SBoxScheme named(PlainKeyScheme usual) {
    Algorithm variant = usual.transformation().algorithm();
    return new SBoxScheme(usual, variant, variant.equals(Gost28147.TEST));
  }

  /** For a container, which records the set, and whose readers do not know the test set. */
  public static SBoxScheme inContainer(PlainKeyScheme usual) {
    return new SBoxScheme(usual, inContainers(usual.transformation().algorithm()), true);
  }

  static Algorithm inContainers(Algorithm variant) {
    return variant.equals(Gost28147.TEST) ? Gost28147.CRYPTO_PRO_A : variant;
  }

  @Override
  public Setup resolve(
      Direction direction,
      @Nullable Key key,
      @Nullable AlgorithmParameterSpec spec,
      @Nullable SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    Transformation named = usual.transformation();
    SBoxSpec chosen = SBoxSpec.from(spec);
    Algorithm variant = chosen != null ? chosen.variant : spec == null ? drawn : named.algorithm();
    boolean differs = !variant.equals(named.algorithm());
    // The parameters of a mode with a tag have no place to record the set.
    if (differs && (!general || named.mode().isAuthenticated())) {
      throw new InvalidAlgorithmParameterException(
          "The parameters name the S-boxes of " + variant + ", but the cipher is " + named);
    }
    AlgorithmParameterSpec iv = chosen == null ? spec : chosen.getIV().length == 0 ? null : chosen;
    Setup setup = usual.withAlgorithm(variant).resolve(direction, key, iv, random);
    if (!named.mode().takesIv() || named.mode().isAuthenticated()) {
      return setup;
    }
    setup = setup.reporting(new SBoxSpec(setup.parameters().iv(), variant));
    // A caller who kept only the IV of a set that we chose would later decrypt with another set.
    return spec == null && differs ? setup.reportingIv(null) : setup;
  }

  @Override
  public @Nullable AlgorithmParameterSpec drawSpec(SecureRandom random) {
    AlgorithmParameterSpec spec = usual.drawSpec(random);
    return spec instanceof IvParameterSpec iv ? new SBoxSpec(iv.getIV(), drawn) : spec;
  }

  /** As in Bouncy Castle, the spec chooses the S-boxes, and the IV is drawn whatever it holds. */
  @Override
  public Scheme drawingAs(@Nullable AlgorithmParameterSpec spec)
      throws InvalidAlgorithmParameterException {
    SBoxSpec chosen = SBoxSpec.from(spec);
    if (chosen == null) {
      throw new InvalidAlgorithmParameterException(
          "This parameter generator takes only a GOST28147ParameterSpec");
    }
    return new SBoxScheme(usual, chosen.variant, general);
  }

  /** Bouncy Castle's parameters tell their S-boxes only in their encoding. */
  @Override
  public AlgorithmParameterSpec specOf(AlgorithmParameters given)
      throws InvalidAlgorithmParameterException {
    return usual.transformation().mode().isAuthenticated()
        ? usual.specOf(given)
        : new SBoxFormat(usual.transformation().algorithm()).specOf(given);
  }

  @Override
  protected Scheme over(PlainKeyScheme changed) {
    return new SBoxScheme(changed, drawn, general);
  }
}
