/** Files and standard streams, read and written so that nothing is lost. */
package org.blockzoo.cli.file;
