package org.blockzoo.benchmarks.workload;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.Provider;
import javax.crypto.KeyGenerator;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.core.Algorithm;
import org.blockzoo.core.KeyRules;

/** Prepares a cell's work, and tells what it computes. */
public final class Workloads {
  /** Nearly a buffer, and whole blocks of every size. */
  public static final int SAMPLE_BYTES = 16_320;

  private Workloads() {}

  public static Workload of(Cell cell) throws GeneralSecurityException {
    return switch (cell.task()) {
      case BULK -> new CipherWorkload(cell)::process;
      case MESSAGE, COLD_START -> new CipherWorkload(cell)::rekeyAndProcess;
      case VALUE -> new CipherWorkload(cell)::restartAndProcess;
      case GENERATE_KEY -> keyGenerator(cell)::generateKey;
      case DIGEST -> new Streebog(cell.implementation(), cell.bytes())::digest;
      case HMAC -> new Streebog(cell.implementation(), cell.bytes())::hmac;
      case PBKDF2 -> new Streebog(cell.implementation(), cell.bytes())::pbkdf2;
      case MAC -> new MacWorkload(cell)::underExpandedKey;
      case PASSWORD -> PasswordWorkload.of(cell);
      case NEW_CIPHER -> new Everyday(cell)::newCipher;
      case STREAM -> new Everyday(cell)::stream;
      case DIRECT_BUFFERS -> new Everyday(cell)::directBuffers;
      case AMONG_SHORT_CALLS -> new MixedCalls(cell);
      case CLOCK -> new Clock();
    };
  }

  /** The cell's output on a sample, which all implementations must agree on. */
  static ByteBuffer output(Cell cell) throws GeneralSecurityException {
    return switch (cell.task()) {
      case BULK, MESSAGE, VALUE, COLD_START ->
          new CipherWorkload(cell.withBytes(Math.min(cell.bytes(), SAMPLE_BYTES))).output();
      // Generated keys can agree only in length.
      case GENERATE_KEY ->
          ByteBuffer.allocate(keyGenerator(cell).generateKey().getEncoded().length);
      case DIGEST, HMAC, PBKDF2, MAC, PASSWORD, NEW_CIPHER, STREAM ->
          ByteBuffer.wrap((byte[]) of(cell).run());
      case DIRECT_BUFFERS -> new Everyday(cell).directBuffers();
      case AMONG_SHORT_CALLS, CLOCK -> ByteBuffer.allocate(0);
    };
  }

  private static KeyGenerator keyGenerator(Cell cell) throws GeneralSecurityException {
    Provider provider = cell.implementation().provider();
    String name = Implementation.nameIn(provider, "KeyGenerator", cell.algorithm());
    KeyGenerator generator = KeyGenerator.getInstance(name, provider);
    KeyRules rules = Catalog.find(cell.algorithm()).map(Algorithm::keyRules).orElse(KeyRules.PLAIN);
    generator.init(rules.bitsOf(cell.keyBytes()));
    return generator;
  }
}
