package org.blockzoo.benchmarks.workload;

import java.util.Locale;
import java.util.Map;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.core.Algorithm;

/**
 * One thing to time. Experiments that ask for equal cells share one measurement. A component that
 * the task does not use is zero or empty. The factories give Blockzoo's scalar cell.
 *
 * @param rounds RC6's round count, or zero for a cipher's usual one
 */
public record Cell(
    Task task,
    String algorithm,
    int keyBytes,
    int rounds,
    Operation operation,
    int bytes,
    Implementation implementation,
    String jvmOption) {

  public static final int BUFFER_BYTES = 16 * 1024;

  /** The reference, which only other providers have. */
  public static final String AES = "AES";

  private static final int AES_BYTES = 16;

  public static final Cell CLOCK = of(Task.CLOCK, "", 0, Operation.NONE, 0);

  public static final Cell FIRST_MESSAGE = everyday(Task.FIRST_MESSAGE, "DESede", 0);

  /** A buffer under the usual key size, which for PAGES is the one with 128 rounds. */
  public static Cell bulk(String algorithm, Operation operation) {
    int wholeBlocks = BUFFER_BYTES - BUFFER_BYTES % blockBytes(algorithm);
    return of(Task.BULK, algorithm, usualKeyBytes(algorithm), operation, wholeBlocks);
  }

  public static Cell message(String algorithm, Operation operation, int bytes) {
    return of(Task.MESSAGE, algorithm, usualKeyBytes(algorithm), operation, bytes);
  }

  /** The key schedule, with one block so that work which a provider puts off is counted too. */
  public static Cell keySchedule(String algorithm) {
    return message(algorithm, Operation.ECB, blockBytes(algorithm));
  }

  public static Cell generateKey(String algorithm, int keyBytes) {
    return of(Task.GENERATE_KEY, algorithm, keyBytes, Operation.NONE, 0);
  }

  public static Cell streebog(Task task) {
    return of(task, Streebog.NAME, 0, Operation.NONE, 0);
  }

  /** A task that fixes its own mode and key, and its length too if that is given as zero. */
  public static Cell everyday(Task task, String algorithm, int bytes) {
    return of(task, algorithm, 0, Operation.NONE, bytes);
  }

  public static Cell coldStart(String algorithm, int bytes, String jvmOption) {
    return new Cell(
        Task.COLD_START, algorithm, 0, 0, Operation.NONE, bytes, Implementation.SCALAR, jvmOption);
  }

  private static Cell of(Task task, String algorithm, int keyBytes, Operation op, int bytes) {
    return new Cell(task, algorithm, keyBytes, 0, op, bytes, Implementation.SCALAR, "");
  }

  public static int usualKeyBytes(String algorithm) {
    return Catalog.find(algorithm)
        .map(
            entry ->
                entry.name().startsWith("PAGES")
                    ? entry.keySizes().validBytes().get(entry.keySizes().validBytes().size() - 1)
                    : entry.keySizes().defaultBytes())
        .orElse(AES_BYTES);
  }

  public static int blockBytes(String algorithm) {
    return Catalog.find(algorithm).map(Algorithm::blockBytes).orElse(AES_BYTES);
  }

  /** The inverse of {@link #params}. JMH records only the parameters that a benchmark declares. */
  public static Cell fromParams(Task task, Map<String, String> params, String jvmOption) {
    String fixedAlgorithm =
        switch (task) {
          case CLOCK -> CLOCK.algorithm;
          case FIRST_MESSAGE -> FIRST_MESSAGE.algorithm;
          default -> Streebog.NAME;
        };
    return new Cell(
        task,
        params.getOrDefault("algorithm", fixedAlgorithm),
        Integer.parseInt(params.getOrDefault("keyBytes", "0")),
        Integer.parseInt(params.getOrDefault("rounds", "0")),
        Operation.valueOf(params.getOrDefault("operation", "NONE")),
        Integer.parseInt(params.getOrDefault("bytes", "0")),
        new Implementation(params.getOrDefault("implementation", Implementation.SCALAR.id())),
        jvmOption);
  }

  public Map<String, String> params() {
    return Map.of(
        "algorithm", algorithm,
        "keyBytes", String.valueOf(keyBytes),
        "rounds", String.valueOf(rounds),
        "operation", operation.name(),
        "bytes", String.valueOf(bytes),
        "implementation", implementation.id());
  }

  public Cell on(Implementation other) {
    return new Cell(task, algorithm, keyBytes, rounds, operation, bytes, other, jvmOption);
  }

  public Cell withRounds(int other) {
    return new Cell(task, algorithm, keyBytes, other, operation, bytes, implementation, jvmOption);
  }

  public Cell withKeyBytes(int other) {
    return new Cell(task, algorithm, other, rounds, operation, bytes, implementation, jvmOption);
  }

  public Cell withBytes(int other) {
    return new Cell(task, algorithm, keyBytes, rounds, operation, other, implementation, jvmOption);
  }

  /** The work in words, for example "CBC encryption of 16,384 bytes". */
  public String work() {
    String size = String.format(Locale.ROOT, "%,d bytes", bytes);
    String work =
        switch (task) {
          case BULK -> operation.label() + " of " + size;
          case MESSAGE ->
              bytes == blockBytes(algorithm)
                  ? "setting a key"
                  : "a new key and " + operation.label() + " of " + size;
          case GENERATE_KEY -> "generating a key";
          case DIGEST -> "a digest" + (bytes == 0 ? "" : " of " + size);
          case HMAC, PBKDF2 -> task.name() + (bytes == 0 ? "" : " of " + size);
          case NEW_CIPHER -> "a new Cipher for " + size + " of CBC";
          case STREAM -> size + " of CTR from a CipherInputStream";
          case DIRECT_BUFFERS -> size + " of CTR in direct buffers";
          case AMONG_SHORT_CALLS -> "a long call among short ones";
          case AFTER_SHORT_CALLS -> "a long call after a second of short ones";
          case FIRST_MESSAGE -> "making the provider and its first message";
          case COLD_START -> size + " in a fresh JVM";
          case CLOCK -> "estimating the clock rate";
        };
    return work
        + (keyBytes == 0 ? "" : " (%d-bit key)".formatted(Byte.SIZE * keyBytes))
        + (rounds == 0 ? "" : " with %d rounds".formatted(rounds))
        + (jvmOption.isEmpty() ? "" : " under " + jvmOption);
  }

  @Override
  public String toString() {
    return task == Task.CLOCK ? work() : implementation.label() + ": " + algorithm + ", " + work();
  }
}
