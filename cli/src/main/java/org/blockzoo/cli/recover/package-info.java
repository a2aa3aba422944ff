/**
 * Finds the recipe that opens old data, by trying other programs' known habits with one secret. It
 * names no container.
 */
@NullMarked
package org.blockzoo.cli.recover;

import org.jspecify.annotations.NullMarked;
