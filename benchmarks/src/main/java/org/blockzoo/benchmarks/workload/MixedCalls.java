package org.blockzoo.benchmarks.workload;

import java.security.GeneralSecurityException;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.time.Duration;
import javax.crypto.Cipher;
import org.blockzoo.core.Backend;

/**
 * Long calls in CTR, where another caller came first with short messages and goes on sending them.
 * Both use a copy of the provider, so that they do not disturb the long calls that they are
 * compared with.
 */
final class MixedCalls implements Workload {
  private static final int SHORT_BYTES = 512;
  private static final Duration ALONE = Duration.ofSeconds(1);
  private static final Duration BETWEEN_TURNS = Duration.ofMillis(10);

  private final Cipher longCaller;
  private final Cipher shortCaller;
  private final byte[] in;
  private final byte[] out;

  MixedCalls(Cell cell) throws GeneralSecurityException {
    if (!cell.implementation().equals(Implementation.SCALAR)) {
      throw new NoSuchAlgorithmException("mixed calls are timed only on the scalar backend");
    }
    Provider provider = new ProviderCopy(Backend.SCALAR).provider();
    longCaller = Everyday.inCtr(provider, cell.algorithm());
    shortCaller = Everyday.inCtr(provider, cell.algorithm());
    in = Inputs.bytes(cell.bytes(), 0);
    out = new byte[cell.bytes()];
    makeShortCalls(ALONE);
  }

  @Override
  public void beforeTurn() throws GeneralSecurityException {
    makeShortCalls(BETWEEN_TURNS);
  }

  @Override
  public Object run() throws GeneralSecurityException {
    longCaller.doFinal(in, 0, in.length, out, 0);
    return out;
  }

  private void makeShortCalls(Duration time) throws GeneralSecurityException {
    for (long start = System.nanoTime(); System.nanoTime() - start < time.toNanos(); ) {
      shortCaller.doFinal(in, 0, SHORT_BYTES, out, 0);
    }
  }
}
