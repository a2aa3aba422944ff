/** People's text, and the notations in which programs write bytes as text. */
@NullMarked
package org.blockzoo.cli.text;

import org.jspecify.annotations.NullMarked;
