package org.blockzoo.jca.password;

import java.io.IOException;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidParameterSpecException;
import java.util.HexFormat;
import javax.crypto.spec.PBEParameterSpec;
import org.blockzoo.jca.params.Der;
import org.blockzoo.jca.params.DerReader;
import org.blockzoo.jca.params.ParameterFormat;

/** {@code SEQUENCE { salt OCTET STRING, iterationCount INTEGER }}, in PKCS #5 and PKCS #12. */
public final class Pbes1Format implements ParameterFormat {
  @Override
  public Value of(AlgorithmParameterSpec spec) throws InvalidParameterSpecException {
    if (!(spec instanceof PBEParameterSpec salting)) {
      throw new InvalidParameterSpecException("These parameters are a PBEParameterSpec");
    }
    return valueOf(salting);
  }

  @Override
  public Value decode(byte[] der) throws IOException {
    return valueOf(read(der));
  }

  static PBEParameterSpec read(byte[] der) throws IOException {
    DerReader fields = DerReader.ofSequence(der);
    PBEParameterSpec salting = new PBEParameterSpec(fields.octetString(), fields.integer());
    fields.end();
    return salting;
  }

  private static Value valueOf(PBEParameterSpec salting) {
    byte[] salt = salting.getSalt();
    int iterations = salting.getIterationCount();
    return new Value(
        salting,
        Der.sequence(Der.octetString(salt), Der.integer(iterations)),
        "salt %s, %d iterations".formatted(HexFormat.of().formatHex(salt), iterations));
  }
}
