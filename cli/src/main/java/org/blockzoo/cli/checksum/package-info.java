/** The lines of checksum files. */
package org.blockzoo.cli.checksum;
