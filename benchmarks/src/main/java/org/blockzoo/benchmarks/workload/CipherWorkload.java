package org.blockzoo.benchmarks.workload;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;

/** An engine with its keys and buffers. */
public final class CipherWorkload {
  /** Several, since a provider may skip the schedule of the key that it saw last. */
  private static final int KEYS = 16;

  /** Room for a tag, and for providers that ask for more than they write. */
  private static final int SPARE_BYTES = 128;

  private final Engine engine;
  private final byte[][] keys = new byte[KEYS][];
  private final byte[] in;
  private final byte[] out;
  private int keyIndex;

  public CipherWorkload(Cell cell) throws GeneralSecurityException {
    engine = cell.implementation().isPlain() ? new PlainEngine(cell) : new JcaEngine(cell);
    Arrays.setAll(keys, i -> Inputs.bytes(cell.keyBytes(), i + 1));
    in = Inputs.bytes(cell.bytes(), 0);
    out = new byte[cell.bytes() + SPARE_BYTES];
    engine.init(keys[0]);
    if (cell.implementation().equals(Implementation.VECTOR)) {
      requireVectorKernel(cell);
    }
  }

  /** No other code may be timed under that kernel's name. */
  private void requireVectorKernel(Cell cell) throws GeneralSecurityException {
    long before = cell.implementation().vectorBlocks(cell.algorithm());
    process(Math.min(in.length, Workloads.SAMPLE_BYTES));
    if (cell.implementation().vectorBlocks(cell.algorithm()) == before) {
      throw new NoSuchAlgorithmException(
          "no vector kernel ran: it needs a parallel mode and long calls");
    }
  }

  /** One {@code doFinal} under the current key. Returns the length of the output. */
  public int process(int length) throws GeneralSecurityException {
    return engine.process(in, length, out);
  }

  /** {@code init} with another key, then one {@code doFinal}. */
  public int rekeyAndProcess(int length) throws GeneralSecurityException {
    keyIndex = (keyIndex + 1) % KEYS;
    return restartAndProcess(length);
  }

  /** {@code init} with the same key as before, then one {@code doFinal}. */
  public int restartAndProcess(int length) throws GeneralSecurityException {
    engine.init(keys[keyIndex]);
    return process(length);
  }

  int process() throws GeneralSecurityException {
    return process(in.length);
  }

  int rekeyAndProcess() throws GeneralSecurityException {
    return rekeyAndProcess(in.length);
  }

  int restartAndProcess() throws GeneralSecurityException {
    return restartAndProcess(in.length);
  }

  ByteBuffer output() throws GeneralSecurityException {
    return ByteBuffer.wrap(out, 0, rekeyAndProcess());
  }
}
