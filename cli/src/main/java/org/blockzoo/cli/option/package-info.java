/** The options that describe another program's data, as plain values. */
@NullMarked
package org.blockzoo.cli.option;

import org.jspecify.annotations.NullMarked;
