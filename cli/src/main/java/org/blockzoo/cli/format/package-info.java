/** Blockzoo's own file format, which docs/format.md defines. It works on streams. */
package org.blockzoo.cli.format;
