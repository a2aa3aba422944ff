/** Keys and passwords: where they come from, and how their text is read. */
package org.blockzoo.cli.secret;
