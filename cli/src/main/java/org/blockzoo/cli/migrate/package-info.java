/** Encrypts again what has been decrypted, with no plaintext on the way. */
@NullMarked
package org.blockzoo.cli.migrate;

import org.jspecify.annotations.NullMarked;
