package org.blockzoo.cli.recipe;

import org.blockzoo.cli.error.Failure;

/**
 * What a container puts around the plaintext before it encrypts: its padding, and perhaps a header.
 */
public interface Envelope {
  byte[] wrap(byte[] content) throws Failure;

  /** All that it takes away must be bytes that it has checked, since they count as evidence. */
  byte[] unwrap(byte[] wrapped) throws Failure;
}
