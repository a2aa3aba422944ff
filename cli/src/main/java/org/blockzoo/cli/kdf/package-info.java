/** The functions that make key bytes of a password, one file each. */
@NullMarked
package org.blockzoo.cli.kdf;

import org.jspecify.annotations.NullMarked;
