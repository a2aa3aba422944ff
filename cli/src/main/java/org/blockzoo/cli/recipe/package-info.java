/** One value that says how some data was encrypted, and what runs it in either direction. */
@NullMarked
package org.blockzoo.cli.recipe;

import org.jspecify.annotations.NullMarked;
