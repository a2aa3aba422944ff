package org.blockzoo.jca;

import java.security.AlgorithmParameters;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidParameterSpecException;
import java.util.List;
import javax.crypto.NoSuchPaddingException;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import org.blockzoo.core.Algorithm;
import org.blockzoo.jca.params.AeadSpec;
import org.blockzoo.mode.Direction;
import org.blockzoo.mode.Mode;
import org.blockzoo.mode.ModeSet;
import org.blockzoo.mode.Parameters;
import org.blockzoo.mode.Transformation;
import org.jspecify.annotations.Nullable;

/** The caller gives the cipher's own key, and the mode's IV or nonce. */
public record PlainKeyScheme(Transformation transformation, ModeSet modes, Naming naming)
    implements Scheme {
  /** How the mode was chosen. */
  public enum Naming {
    /** By an object identifier, which stands for one mode. */
    FIXED,
    /** By the transformation, or by a bare name under which programs expect ECB. */
    FREE,
    /** By nobody. ECB then serves only to open what was stored under the bare name. */
    MISSING
  }

  private static final byte[] NO_IV = {};

  @Override
  public int blockBytes() {
    return transformation.algorithm().blockBytes();
  }

  @Override
  public Setup resolve(
      Direction direction,
      @Nullable Key key,
      @Nullable AlgorithmParameterSpec spec,
      @Nullable SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    byte[] keyBytes = SecretKeys.bytesOf(key);
    transformation.algorithm().checkKey(keyBytes);
    if (naming == Naming.MISSING && direction == Direction.ENCRYPT) {
      throw modeIsMissing();
    }
    Parameters parameters = spec != null ? given(spec, random) : drawn(direction, random);
    return new Setup(
        transformation, keyBytes, parameters, () -> spec(parameters.iv(), parameters.tagBytes()));
  }

  private InvalidAlgorithmParameterException modeIsMissing() {
    Algorithm cipher = transformation.algorithm();
    List<String> offered = modes.namesFor(cipher);
    String advised = offered.contains("MGM") ? "MGM" : offered.contains("GCM") ? "GCM" : "EAX";
    return new InvalidAlgorithmParameterException(
        ("The bare name %s would encrypt in ECB, which shows repeated blocks. Name a mode, as in"
                + " %<s/%s/NoPadding, or %s if you do need ECB")
            .formatted(cipher, advised, transformation));
  }

  private Parameters given(AlgorithmParameterSpec spec, @Nullable SecureRandom random)
      throws InvalidAlgorithmParameterException {
    Mode mode = transformation.mode();
    AeadSpec aead = AeadSpec.of(spec);
    if (aead == null && spec instanceof IvParameterSpec iv) {
      return new Parameters(iv.getIV(), transformation.tagBytes(), random);
    }
    if (aead != null && mode.isAuthenticated()) {
      return new Parameters(aead.nonce(), aead.tagBytes(), aead.aad(), random);
    }
    String accepted =
        mode.isAuthenticated()
            ? "a GCMParameterSpec or an IvParameterSpec"
            : mode.takesIv() ? "an IvParameterSpec" : "no parameters";
    throw new InvalidAlgorithmParameterException(
        transformation + " takes " + accepted + ", not " + spec.getClass().getName());
  }

  private Parameters drawn(Direction direction, @Nullable SecureRandom random)
      throws InvalidAlgorithmParameterException {
    if (!transformation.mode().takesIv()) {
      return new Parameters(NO_IV, 0, random);
    }
    if (direction == Direction.DECRYPT) {
      throw new InvalidAlgorithmParameterException(
          transformation + " cannot decrypt without the IV that was used to encrypt");
    }
    byte[] iv = transformation.randomIv(random != null ? random : new SecureRandom());
    return new Parameters(iv, transformation.tagBytes(), random);
  }

  @Override
  public AlgorithmParameterSpec specOf(AlgorithmParameters given)
      throws InvalidAlgorithmParameterException {
    try {
      return transformation.mode().isAuthenticated()
          ? withTagIfAny(given)
          : given.getParameterSpec(IvParameterSpec.class);
    } catch (InvalidParameterSpecException e) {
      throw new InvalidAlgorithmParameterException(
          "The " + given.getAlgorithm() + " parameters hold no IV for " + transformation, e);
    }
  }

  private static AlgorithmParameterSpec withTagIfAny(AlgorithmParameters given)
      throws InvalidParameterSpecException {
    try {
      return given.getParameterSpec(GCMParameterSpec.class);
    } catch (InvalidParameterSpecException noTagLength) {
      return given.getParameterSpec(IvParameterSpec.class);
    }
  }

  @Override
  public @Nullable AlgorithmParameterSpec drawSpec(SecureRandom random) {
    return spec(transformation.randomIv(random), transformation.tagBytes());
  }

  private @Nullable AlgorithmParameterSpec spec(byte[] iv, int tagBytes) {
    if (transformation.mode().isAuthenticated()) {
      return new GCMParameterSpec(Byte.SIZE * tagBytes, iv);
    }
    return transformation.mode().takesIv() ? new IvParameterSpec(iv) : null;
  }

  @Override
  public String parametersName() {
    return transformation.algorithm().name();
  }

  @Override
  public int policyBits(Key key) throws InvalidKeyException {
    return transformation.algorithm().keyRules().policyBits(SecretKeys.bytesOf(key).length);
  }

  /** The same mode and padding on a variant of the cipher. */
  public PlainKeyScheme withAlgorithm(Algorithm variant) {
    return new PlainKeyScheme(transformation.withAlgorithm(variant), modes, naming);
  }

  @Override
  public PlainKeyScheme withMode(String name) throws NoSuchAlgorithmException {
    Mode mode = modes.find(transformation.algorithm(), name);
    String own = transformation.mode().name();
    if (naming == Naming.FIXED
        && !mode.name().equals(own)
        && !mode.name().equals(own + Mode.STREAMING)) {
      throw new NoSuchAlgorithmException("This name means " + transformation + ", not " + mode);
    }
    return new PlainKeyScheme(
        transformation.withMode(mode), modes, naming == Naming.MISSING ? Naming.FREE : naming);
  }

  @Override
  public PlainKeyScheme withPadding(String name) throws NoSuchPaddingException {
    return new PlainKeyScheme(transformation.withPadding(name), modes, naming);
  }
}
