/**
 * The ways in which programs store a message, one file each, and the habits that {@code recover}
 * tries.
 */
@NullMarked
package org.blockzoo.cli.container;

import org.jspecify.annotations.NullMarked;
