package org.blockzoo.cli.secret;

import org.blockzoo.cli.error.Failure;

/** One way to read the bytes that a user gave as a key or a password. */
public interface SecretFormat {
  /** No message repeats any part of the secret. */
  byte[] read(byte[] given) throws Failure;
}
