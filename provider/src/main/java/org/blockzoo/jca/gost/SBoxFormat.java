package org.blockzoo.jca.gost;

import java.io.IOException;
import java.security.InvalidAlgorithmParameterException;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidParameterSpecException;
import java.util.HexFormat;
import org.blockzoo.core.Algorithm;
import org.blockzoo.jca.params.Der;
import org.blockzoo.jca.params.DerReader;
import org.blockzoo.jca.params.IvFormat;
import org.jspecify.annotations.Nullable;

/** {@code SEQUENCE { iv OCTET STRING, paramSet OBJECT IDENTIFIER }} of RFC 4357. */
public final class SBoxFormat extends IvFormat {
  /** Under the general name, Bouncy Castle's parameters take a bare IV to mean CryptoPro-A. */
  public SBoxFormat(Algorithm variant) {
    super(SBoxScheme.inContainers(variant));
  }

  @Override
  public Value of(AlgorithmParameterSpec spec) throws InvalidParameterSpecException {
    try {
      SBoxSpec chosen = SBoxSpec.from(spec);
      return chosen == null ? super.of(spec) : valueOf(chosen);
    } catch (InvalidAlgorithmParameterException e) {
      throw new InvalidParameterSpecException(e.getMessage());
    }
  }

  @Override
  protected Value ofIv(byte[] iv) {
    return valueOf(new SBoxSpec(iv, algorithm));
  }

  @Override
  protected Value decodeFields(DerReader fields) throws IOException {
    byte[] iv = fields.octetString();
    if (fields.nextIs(Der.INTEGER)) {
      int tagBytes = fields.integer();
      fields.end();
      return ofIvAndNumber(iv, tagBytes);
    }
    SBoxSpec spec = SBoxSpec.withOid(iv, fields.oid());
    fields.end();
    return valueOf(spec);
  }

  @Override
  public <T extends AlgorithmParameterSpec> @Nullable T convert(
      AlgorithmParameterSpec spec, Class<T> specClass) {
    return spec instanceof SBoxSpec own ? own.as(specClass) : null;
  }

  private static Value valueOf(SBoxSpec spec) {
    return new Value(
        spec,
        Der.sequence(Der.octetString(spec.getIV()), Der.oid(spec.oid())),
        spec.variant + " IV " + HexFormat.of().formatHex(spec.getIV()));
  }
}
