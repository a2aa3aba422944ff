package org.blockzoo.cli.kdf;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.blockzoo.core.Algorithm;
import org.blockzoo.hash.Digest;
import org.blockzoo.hash.Hash;

/** A function that makes key bytes of a password. Its file holds everything about it. */
public abstract class Kdf {
  /**
   * The function with a digest, as some programs are known to use it.
   *
   * @param rarityBits how much more evidence than the commonest use it needs
   * @param counts the usual ones, commoner first; none if the function is not iterated
   */
  public record Use(Digest digest, int rarityBits, String programs, List<Integer> counts) {}

  public final String title;
  public final List<Use> uses;
  private final String name;

  Kdf(String name, String title, Use... uses) {
    this.name = name;
    this.title = title;
    this.uses = List.of(uses);
  }

  /** Gives at least so many bytes, or else all that the function has. */
  public abstract byte[] derive(
      Digest digest, byte[] password, byte[] salt, int iterations, int bytes);

  /** Whether it takes a salt and a count. */
  public final boolean isIterated() {
    return !uses.get(0).counts().isEmpty();
  }

  /** How many bytes it gives, or 0 if it has no end. */
  public int ownBytes(Digest digest) {
    return 0;
  }

  /** The digest, if there is no choice. */
  public Optional<Digest> onlyDigest() {
    return Optional.empty();
  }

  /** Changes the key as the function does when it knows the cipher. */
  public void adjust(byte[] key, Algorithm algorithm) {}

  /** The IV that a program gets when it asks for it after the key. */
  public byte[] ivAfter(byte[] derived, int keyBytes, int ivBytes, Digest digest) {
    return Arrays.copyOfRange(derived, keyBytes, keyBytes + ivBytes);
  }

  static Use use(Digest digest, int rarityBits, String programs, Integer... counts) {
    return new Use(digest, rarityBits, programs, List.of(counts));
  }

  static byte[] hash(Digest digest, byte[]... parts) {
    Hash hash = digest.newHash();
    Stream.of(parts).forEach(hash::update);
    return hash.digest();
  }

  /** Its value of {@code --kdf}. */
  @Override
  public final String toString() {
    return name;
  }
}
