/**
 * Where the messages lie in a file. Each table maps them through a conversion, and knows no cipher.
 */
@NullMarked
package org.blockzoo.cli.layout;

import org.jspecify.annotations.NullMarked;
