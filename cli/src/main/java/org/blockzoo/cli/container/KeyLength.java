package org.blockzoo.cli.container;

import static org.blockzoo.cli.error.Failure.refuseIf;

import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;
import org.blockzoo.core.Algorithm;

/** Reads {@code --key-length}. */
final class KeyLength {
  private KeyLength() {}

  static int parse(Arguments given, Algorithm algorithm, int usual) throws Failure {
    int bytes = given.count(Option.KEY_LENGTH, usual);
    refuseIf(
        given.has(Option.KEY_LENGTH) && !algorithm.keySizes().accepts(bytes),
        "--key-length must be " + algorithm.keySizes().inWords() + " for " + algorithm);
    return bytes;
  }
}
