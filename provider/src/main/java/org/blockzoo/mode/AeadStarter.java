package org.blockzoo.mode;

import java.security.InvalidAlgorithmParameterException;
import org.blockzoo.core.BlockCipher;

/** Puts the arithmetic of a mode with a tag into the shell that its direction and name call for. */
record AeadStarter(String name, Mode.AeadFactory factory, boolean streams) implements Mode.Starter {
  @Override
  public Operation start(
      Direction direction, BlockCipher cipher, Padding padding, Parameters parameters)
      throws InvalidAlgorithmParameterException {
    Aead aead = factory.create(cipher, parameters.iv(), parameters.tagBytes());
    if (direction == Direction.ENCRYPT) {
      return new AeadEncryption(aead, parameters);
    }
    return streams
        ? StreamingDecryption.start((StreamingAead) aead, cipher.blockBytes(), parameters)
        : new WholeMessageOperation(new AeadDecryption(name, aead, parameters));
  }
}
