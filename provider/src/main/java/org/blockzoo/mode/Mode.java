package org.blockzoo.mode;

import java.security.InvalidAlgorithmParameterException;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.blockzoo.core.BlockCipher;
import org.blockzoo.core.Lengths;

/**
 * A mode of operation for one block size: all that other code may know about it.
 *
 * @param name with its segment or section, such as "CFB8", unless that is the default
 * @param tagLengths {@link Lengths#NONE} unless the ciphertext ends in a tag
 * @param ivRule turns random bytes into a valid IV, in place
 */
public record Mode(
    String name,
    Lengths ivLengths,
    Lengths tagLengths,
    Set<Padding> paddings,
    Consumer<byte[]> ivRule,
    Starter starter) {
  /** Ends the name of a mode's {@linkplain #streaming streaming form}. */
  public static final String STREAMING = "-Streaming";

  /** Starts a message. The padding and the lengths of IV and tag have been checked. */
  public interface Starter {
    Operation start(Direction direction, BlockCipher cipher, Padding padding, Parameters parameters)
        throws InvalidAlgorithmParameterException;
  }

  /** Makes the arithmetic of a mode without a tag. It must not keep the IV's array. */
  public interface ChainingFactory {
    Chaining create(BlockCipher cipher, Direction direction, byte[] iv);
  }

  /** Makes the arithmetic of a mode with a tag. It must not keep the nonce's array. */
  public interface AeadFactory {
    Aead create(BlockCipher cipher, byte[] nonce, int tagBytes)
        throws InvalidAlgorithmParameterException;
  }

  /** As {@link AeadFactory}, for a mode that has a streaming form. */
  public interface StreamingAeadFactory extends AeadFactory {
    @Override
    StreamingAead create(BlockCipher cipher, byte[] nonce, int tagBytes)
        throws InvalidAlgorithmParameterException;
  }

  /** A mode that brings its own {@link Operation}, and takes no padding. */
  public static Mode of(String name, Lengths ivLengths, Starter starter) {
    return new Mode(name, ivLengths, Lengths.NONE, Set.of(Padding.NONE), iv -> {}, starter);
  }

  /** A mode without a tag. Even stream modes take a padding, since other providers write one. */
  public static Mode chained(String name, Lengths ivLengths, ChainingFactory factory) {
    Starter starter =
        (direction, cipher, padding, parameters) -> {
          Chaining chaining = factory.create(cipher, direction, parameters.iv());
          int blockBytes = cipher.blockBytes();
          if (padding == Padding.NONE) {
            return new Unpadded(chaining, blockBytes);
          }
          return direction == Direction.ENCRYPT
              ? new PaddedEncryption(chaining, blockBytes, padding, parameters.random())
              : new PaddedDecryption(chaining, blockBytes, padding);
        };
    return of(name, ivLengths, starter)
        .allowing(EnumSet.complementOf(EnumSet.of(Padding.STEALING)));
  }

  public static Mode authenticated(
      String name, Lengths nonceLengths, Lengths tagLengths, AeadFactory factory) {
    Starter starter = new AeadStarter(name, factory, /* streams= */ false);
    return new Mode(name, nonceLengths, tagLengths, Set.of(Padding.NONE), iv -> {}, starter);
  }

  /** A mode with a tag that also has a {@linkplain #streaming streaming form}. */
  public static Mode streamable(
      String name, Lengths nonceLengths, Lengths tagLengths, StreamingAeadFactory factory) {
    return authenticated(name, nonceLengths, tagLengths, factory);
  }

  /** The form that gives the same bytes, but releases plaintext before it has checked the tag. */
  public Optional<Mode> streaming() {
    if (!(starter instanceof AeadStarter plain
        && plain.factory() instanceof StreamingAeadFactory
        && !plain.streams())) {
      return Optional.empty();
    }
    Starter streaming = new AeadStarter(name, plain.factory(), /* streams= */ true);
    return Optional.of(
        new Mode(name + STREAMING, ivLengths, tagLengths, paddings, ivRule, streaming));
  }

  public Mode allowing(Set<Padding> allowed) {
    return new Mode(name, ivLengths, tagLengths, Set.copyOf(allowed), ivRule, starter);
  }

  /** Also allows {@link Padding#STEALING}, under which another starter takes over. */
  public Mode withStealing(Starter stealing) {
    Starter either =
        (direction, cipher, padding, parameters) ->
            (padding == Padding.STEALING ? stealing : starter)
                .start(direction, cipher, padding, parameters);
    Set<Padding> allowed = EnumSet.of(Padding.STEALING);
    allowed.addAll(paddings);
    return new Mode(name, ivLengths, tagLengths, Set.copyOf(allowed), ivRule, either);
  }

  public Mode withIvRule(Consumer<byte[]> rule) {
    return new Mode(name, ivLengths, tagLengths, paddings, rule, starter);
  }

  public boolean takesIv() {
    return !ivLengths.isNone();
  }

  /** Whether the ciphertext ends in a tag. */
  public boolean isAuthenticated() {
    return !tagLengths.isNone();
  }

  @Override
  public String toString() {
    return name;
  }
}
