package org.blockzoo.cli.recipe;

import java.util.Optional;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.secret.PasswordFormat;
import org.blockzoo.cli.secret.SecretFormat;
import org.blockzoo.mode.Transformation;

/** How a program comes by a message's key and IV, and what it writes before the ciphertext. */
public interface Keying {
  /** The header holds a salt or an IV, and so does the trailer. Either may be empty. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared or printed.
  record Opened(int headerBytes, int trailerBytes, byte[] key, byte[] iv) {
    public Opened(int headerBytes, byte[] key, byte[] iv) {
      this(headerBytes, 0, key, iv);
    }
  }

  /** Reads the header, given the whole message or at least its first kilobyte. */
  Opened open(byte[] message, CipherMode cipher, Secret secret) throws Failure;

  /** The header of a new message, and then its trailer. */
  byte[] newHeader(CipherMode cipher, Secret secret) throws Failure;

  /** The options that choose this container, with this transformation and these rules. */
  Arguments arguments(Transformation transformation);

  /** How the secret is read. */
  default SecretFormat secretFormat() {
    return PasswordFormat.TEXT;
  }

  /** Whether every message gets the same key and IV. */
  default boolean isFixed() {
    return false;
  }

  /** The likely causes when a message does not open. */
  String suspects();

  /** Whether {@link #open} needs more than the start of a message. */
  default boolean readsWholeMessage(Secret secret) {
    return false;
  }

  /** A container that has one pads by itself, so its transformation has no padding. */
  default Optional<Envelope> envelope() {
    return Optional.empty();
  }

  /** Whether a password becomes a key with so little work that it is quick to guess. */
  default boolean isQuickToGuess() {
    return false;
  }

  /** Whether the container has a padding of its own, from which programs seldom depart. */
  default boolean hasUsualPadding() {
    return true;
  }
}
