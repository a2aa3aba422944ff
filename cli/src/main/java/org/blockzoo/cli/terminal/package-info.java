/** The user's terminal: the hidden prompt, the progress bar and Ctrl-C. */
package org.blockzoo.cli.terminal;
