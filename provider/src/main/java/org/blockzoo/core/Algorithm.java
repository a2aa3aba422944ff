package org.blockzoo.core;

import java.security.InvalidKeyException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * All that the provider, the CLI, the tests and the benchmarks know about one cipher. Making one
 * builds no tables: the kernel's class is first initialised by {@link #newCipher}.
 *
 * @param caveat what users must know beyond the status, or empty
 * @param keyAdvice a sentence to add to the error for a key of the wrong length, or empty
 */
public record Algorithm(
    String name,
    List<String> aliases,
    int blockBytes,
    Lengths keySizes,
    Status status,
    String caveat,
    KeyRules keyRules,
    String keyAdvice,
    Kernels kernels,
    Optional<RoundChoice> roundChoice) {

  public static Builder builder(String name, int blockBytes, Lengths keySizes, Status status) {
    return new Builder(name, blockBytes, keySizes, status);
  }

  /** Expands a key for the backend that {@code -Dblockzoo.backend} selects. */
  public BlockCipher newCipher(byte[] key) throws InvalidKeyException {
    return newCipher(key, Backend.configured());
  }

  /** Expands a key. The cipher keeps no reference to the array. */
  public BlockCipher newCipher(byte[] key, Backend backend) throws InvalidKeyException {
    checkKey(key);
    return kernels.newCipher(key, backend);
  }

  /**
   * This cipher with a round count that its {@link #roundChoice} allows. An unusual count is part
   * of the name, by which expanded keys are told apart.
   */
  public Algorithm withRounds(int rounds) {
    RoundChoice choice = roundChoice.orElseThrow();
    if (rounds == choice.usualRounds()) {
      return this;
    }
    return new Algorithm(
        name + "(r=" + rounds + ")",
        List.of(),
        blockBytes,
        keySizes,
        Status.EXPERIMENTAL,
        caveat,
        keyRules,
        keyAdvice,
        choice.kernels().apply(rounds),
        Optional.empty());
  }

  /** Whether this is its name or an alias, in any letter case. */
  public boolean isNamed(String asked) {
    for (String alias : aliases) {
      if (alias.equalsIgnoreCase(asked)) {
        return true;
      }
    }
    return name.equalsIgnoreCase(asked);
  }

  public void checkKey(byte[] key) throws InvalidKeyException {
    if (!keySizes.accepts(key.length)) {
      throw new InvalidKeyException(
          "%s takes a key of %s bytes, not %d. %s"
              .formatted(name, keySizes, key.length, keyAdvice)
              .strip());
    }
  }

  /** A name is unique. The comparison that a record would get is slow to link in a fresh JVM. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Algorithm algorithm && name.equals(algorithm.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }

  /** Collects the optional parts of a description. Naming the kernel finishes it. */
  public static final class Builder {
    private final String name;
    private final int blockBytes;
    private final Lengths keySizes;
    private final Status status;
    private List<String> aliases = List.of();
    private String caveat = "";
    private String keyAdvice = "";
    private KeyRules keyRules = KeyRules.PLAIN;

    private Builder(String name, int blockBytes, Lengths keySizes, Status status) {
      this.name = name;
      this.blockBytes = blockBytes;
      this.keySizes = keySizes;
      this.status = status;
    }

    public Builder aliases(String... names) {
      aliases = List.of(names);
      return this;
    }

    public Builder caveat(String text) {
      caveat = text;
      return this;
    }

    public Builder keyAdvice(String sentence) {
      keyAdvice = sentence;
      return this;
    }

    public Builder keyRules(KeyRules rules) {
      keyRules = rules;
      return this;
    }

    /** For a cipher that has one kernel. */
    public Algorithm scalarKernel(Function<byte[], BlockCipher> keySchedule) {
      return kernels((key, backend) -> keySchedule.apply(key));
    }

    public Algorithm kernels(Kernels kernels) {
      return build(kernels, Optional.empty());
    }

    public Algorithm kernels(RoundChoice choice) {
      return build(choice.kernels().apply(choice.usualRounds()), Optional.of(choice));
    }

    private Algorithm build(Kernels kernels, Optional<RoundChoice> roundChoice) {
      return new Algorithm(
          name,
          aliases,
          blockBytes,
          keySizes,
          status,
          caveat,
          keyRules,
          keyAdvice,
          kernels,
          roundChoice);
    }
  }
}
