package org.blockzoo.jca;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.MacSpi;
import org.blockzoo.mac.MacFunction;
import org.jspecify.annotations.Nullable;

/** The JCA's call rules, for every MAC. */
final class MacFunctionSpi extends MacSpi implements Cloneable {
  private final int macBytes;
  private final MacScheme scheme;
  private final byte[] oneByte = new byte[1];
  private @Nullable MacFunction function;

  MacFunctionSpi(int macBytes, MacScheme scheme) {
    this.macBytes = macBytes;
    this.scheme = scheme;
  }

  @Override
  protected int engineGetMacLength() {
    return macBytes;
  }

  /** A Mac still counts as initialised after a refusal, which must not leave the old key in use. */
  @Override
  protected void engineInit(@Nullable Key key, @Nullable AlgorithmParameterSpec spec)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    MacFunction previous = function;
    function = null;
    function = previous == null ? scheme.start(key, spec) : scheme.restart(previous, key, spec);
  }

  @Override
  protected void engineUpdate(byte input) {
    oneByte[0] = input;
    keyed().update(oneByte);
  }

  @Override
  protected void engineUpdate(byte[] input, int offset, int length) {
    keyed().update(input, offset, length);
  }

  @Override
  protected byte[] engineDoFinal() {
    return keyed().finish();
  }

  @Override
  protected void engineReset() {
    if (function != null) {
      function.reset();
    }
  }

  @Override
  public MacFunctionSpi clone() throws CloneNotSupportedException {
    MacFunctionSpi copy = new MacFunctionSpi(macBytes, scheme);
    if (function != null) {
      copy.function = function.copy().orElseThrow(CloneNotSupportedException::new);
    }
    return copy;
  }

  private MacFunction keyed() {
    if (function == null) {
      throw new IllegalStateException("The MAC has no key");
    }
    return function;
  }
}
