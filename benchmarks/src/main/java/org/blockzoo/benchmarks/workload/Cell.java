package org.blockzoo.benchmarks.workload;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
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
  private static final int ID_PARTS = 7;

  public static final Cell CLOCK = of(Task.CLOCK, "", 0, Operation.NONE, 0);

  /** Start-up and little else, in a cipher that every peer has. */
  public static final Cell FIRST_MESSAGE = coldStart("DESede", 32, "");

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

  /** {@code init} with the same key again, then a short message, filled up to whole blocks. */
  public static Cell value(String algorithm, int bytes) {
    int wholeBlocks = bytes + Math.floorMod(-bytes, blockBytes(algorithm));
    return of(Task.VALUE, algorithm, usualKeyBytes(algorithm), Operation.CBC, wholeBlocks);
  }

  /** A task that fixes its own mode and key, and its length too if that is given as zero. */
  public static Cell everyday(Task task, String algorithm, int bytes) {
    return of(task, algorithm, 0, Operation.NONE, bytes);
  }

  public static Cell coldStart(String algorithm, int bytes, String jvmOption) {
    return new Cell(
        Task.COLD_START,
        algorithm,
        usualKeyBytes(algorithm),
        0,
        Operation.CTR,
        bytes,
        Implementation.SCALAR,
        jvmOption);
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

  /** The components but the JVM option, for example {@code BULK/RC6/16/0/CTR/16384/bc}. */
  public String id() {
    return Stream.of(task, algorithm, keyBytes, rounds, operation, bytes, implementation.id())
        .map(String::valueOf)
        .collect(joining("/"));
  }

  /** Reads {@linkplain #id() ids} that spaces separate. */
  public static List<Cell> parseAll(String ids) {
    return Stream.of(ids.split(" ", -1)).map(Cell::parse).toList();
  }

  private static Cell parse(String id) {
    String[] parts = id.split("/", -1);
    if (parts.length != ID_PARTS) {
      throw new IllegalArgumentException(
          "'" + id + "' is not task/algorithm/keyBytes/rounds/operation/bytes/implementation");
    }
    return new Cell(
        Task.valueOf(parts[0]),
        parts[1],
        Integer.parseInt(parts[2]),
        Integer.parseInt(parts[3]),
        Operation.valueOf(parts[4]),
        Integer.parseInt(parts[5]),
        new Implementation(parts[6]),
        "");
  }

  /** What the implementations that are compared have in common. */
  public Cell job() {
    return on(Implementation.SCALAR);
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
    return switch (task) {
      case BULK -> operation.label() + " of " + size;
      case MESSAGE ->
          bytes == blockBytes(algorithm)
              ? "setting a key"
              : "a new key and " + operation.label() + " of " + size;
      case VALUE -> "the same key again and " + size + " of CBC";
      case GENERATE_KEY -> "generating a key";
      case MAC -> "a tag for " + size;
      case PASSWORD -> "1,000 iterations and 1 KiB";
      case DIGEST -> "a digest" + (bytes == 0 ? "" : " of " + size);
      case HMAC, PBKDF2 -> task.name() + (bytes == 0 ? "" : " of " + size);
      case NEW_CIPHER -> "a new Cipher for " + size + " of CBC";
      case STREAM -> "CTR from a CipherInputStream";
      case DIRECT_BUFFERS -> "CTR in direct buffers";
      case AMONG_SHORT_CALLS -> "long calls among short ones";

      case COLD_START -> size + " in a fresh JVM";
      case CLOCK -> "estimating the clock rate";
    };
  }

  /** The same, with the key, the rounds and the JVM option that set this cell apart. */
  public String workInFull() {
    return work()
        + (keyBytes == 0 ? "" : " (%d-bit key)".formatted(Byte.SIZE * keyBytes))
        + (rounds == 0 ? "" : " with %d rounds".formatted(rounds))
        + (jvmOption.isEmpty() ? "" : " under " + jvmOption);
  }

  @Override
  public String toString() {
    return task == Task.CLOCK
        ? work()
        : implementation.label() + ": " + algorithm + ", " + workInFull();
  }
}
