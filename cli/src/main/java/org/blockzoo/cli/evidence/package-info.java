/**
 * Weighs how unlike chance a decryption is, and finds where it ends. Evidence is counted in bits: a
 * wrong key reaches n bits about once in 2^n tries.
 */
@NullMarked
package org.blockzoo.cli.evidence;

import org.jspecify.annotations.NullMarked;
