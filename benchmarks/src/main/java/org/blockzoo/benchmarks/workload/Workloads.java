package org.blockzoo.benchmarks.workload;

import java.security.GeneralSecurityException;
import java.security.Provider;
import java.util.zip.CRC32;
import javax.crypto.KeyGenerator;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.core.Algorithm;
import org.blockzoo.core.KeyRules;

/** Runs a cell's work outside JMH, to learn whether it runs and what it computes. */
public final class Workloads {
  /** Tells a forked JVM the {@link #fingerprint} that its output must have. */
  public static final String FINGERPRINT_PROPERTY = "blockzoo.benchmarks.fingerprint";

  /** Nearly a buffer, and whole blocks of every size. */
  public static final int SAMPLE_BYTES = 16_320;

  private Workloads() {}

  /** The checksum of the cell's output on a sample, which all implementations must agree on. */
  public static long fingerprint(Cell cell) throws GeneralSecurityException {
    CRC32 checksum = new CRC32();
    checksum.update(output(cell));
    return checksum.getValue();
  }

  private static byte[] output(Cell cell) throws GeneralSecurityException {
    return switch (cell.task()) {
      case BULK, MESSAGE ->
          new CipherWorkload(cell.withBytes(Math.min(cell.bytes(), SAMPLE_BYTES))).output();
      // Generated keys can agree only in length.
      case GENERATE_KEY -> new byte[keyGenerator(cell).generateKey().getEncoded().length];
      case DIGEST -> new Streebog(cell.implementation(), cell.bytes()).digest();
      case HMAC -> new Streebog(cell.implementation(), cell.bytes()).hmac();
      case PBKDF2 -> new Streebog(cell.implementation(), cell.bytes()).pbkdf2();
      case NEW_CIPHER, FIRST_MESSAGE -> everyday(cell).newCipher();
      case STREAM -> everyday(cell).stream();
      case DIRECT_BUFFERS -> everyday(cell).directOutput();
      case AMONG_SHORT_CALLS, AFTER_SHORT_CALLS, COLD_START, CLOCK -> new byte[0];
    };
  }

  private static Everyday everyday(Cell cell) throws GeneralSecurityException {
    return new Everyday(cell.implementation(), cell.algorithm(), cell.bytes());
  }

  public static KeyGenerator keyGenerator(Cell cell) throws GeneralSecurityException {
    Provider provider = cell.implementation().provider();
    String name = Implementation.nameIn(provider, "KeyGenerator", cell.algorithm());
    KeyGenerator generator = KeyGenerator.getInstance(name, provider);
    KeyRules rules = Catalog.find(cell.algorithm()).map(Algorithm::keyRules).orElse(KeyRules.PLAIN);
    generator.init(rules.bitsOf(cell.keyBytes()));
    return generator;
  }
}
