package org.blockzoo.cli.recipe;

import java.nio.ByteBuffer;
import java.security.InvalidKeyException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.secret.SecretFormat;
import org.blockzoo.core.Algorithm;
import org.blockzoo.core.BlockCipher;
import org.jspecify.annotations.Nullable;

/**
 * A run's key or password, with the keys that were lately made of it. Deriving or expanding one
 * costs more than a short message does. No caller may change an array that it gets here.
 */
public final class Secret {
  /** Enough for the salts of the rows that {@code recover} judges. */
  private static final int KEPT_KEYS = 1024;

  private final Function<SecretFormat, byte[]> source;
  private final Map<SecretFormat, byte[]> read;
  private final Map<Object, byte[]> derived;
  private final Map<Keying, Integer> choices = new HashMap<>();
  private long iterations;
  private @Nullable Algorithm lastAlgorithm;
  private byte[] lastKey = {};
  private @Nullable BlockCipher lastCipher;

  /** The source throws {@link UncheckedIOException} if the secret is not in a format. */
  public Secret(Function<SecretFormat, byte[]> source) {
    this(source, new ConcurrentHashMap<>(), new ConcurrentHashMap<>());
  }

  private Secret(
      Function<SecretFormat, byte[]> source,
      Map<SecretFormat, byte[]> read,
      Map<Object, byte[]> derived) {
    this.source = source;
    this.read = read;
    this.derived = derived;
  }

  /** An expanded key is for one thread at a time. What has been read and derived is shared. */
  public Secret forAnotherThread() {
    return new Secret(source, read, derived);
  }

  public byte[] as(SecretFormat format) {
    return read.computeIfAbsent(format, source);
  }

  /**
   * Gives at least so many bytes. The rule and the salt say which, and fewer are the start of more.
   */
  public byte[] derived(
      Object rule, byte[] salt, int minBytes, int count, Supplier<byte[]> derivation) {
    Object name = List.of(rule, ByteBuffer.wrap(salt));
    byte[] bytes = derived.get(name);
    if (bytes == null || bytes.length < minBytes) {
      if (derived.size() >= KEPT_KEYS) {
        derived.clear();
      }
      bytes = derivation.get();
      derived.put(name, bytes);
      iterations += count;
    }
    return bytes;
  }

  /** For a keying that has several forms, the one that the last message had. */
  public Map<Keying, Integer> choices() {
    return choices;
  }

  /** How many iterations all derivations have taken so far. */
  public long iterations() {
    return iterations;
  }

  public BlockCipher expanded(Algorithm algorithm, byte[] key) throws Failure {
    if (lastCipher == null || !algorithm.equals(lastAlgorithm) || !Arrays.equals(key, lastKey)) {
      try {
        lastCipher = algorithm.newCipher(key);
      } catch (InvalidKeyException e) {
        throw Failure.usage(
            String.valueOf(e.getMessage()).replaceFirst("\\.$", "")
                + "; --key-format says how a key is written, and --key-length fills or cuts it");
      }
      lastAlgorithm = algorithm;
      lastKey = key;
    }
    return lastCipher;
  }
}
