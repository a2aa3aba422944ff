package org.blockzoo.cli.recipe;

import static org.blockzoo.cli.error.Failure.refuseIf;

import java.util.HexFormat;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;
import org.blockzoo.cli.secret.KeyFormat;

/** Where a salt comes from, if not from behind a magic word. */
public sealed interface Salt {
  Salt NONE = new Given("");

  /** Far above the 64 bytes that programs use. */
  int MAX_BYTES = 512;

  /** Reads {@code --salt} and {@code --salt-length}. */
  static Salt parse(Arguments given, Salt usual, int usualBytesInFront) throws Failure {
    boolean isInFront = given.value(Option.SALT).filter("prefix"::equalsIgnoreCase).isPresent();
    refuseIf(given.has(Option.SALT_LENGTH) && !isInFront, "--salt-length needs --salt prefix");
    if (isInFront) {
      return new InFront(
          (int) given.number(Option.SALT_LENGTH, 1, MAX_BYTES).orElse(usualBytesInFront));
    }
    return given.has(Option.SALT)
        ? of(KeyFormat.parseValue(Option.SALT, given.value(Option.SALT).orElseThrow()))
        : usual;
  }

  static Salt of(byte[] bytes) {
    return new Given(HexFormat.of().formatHex(bytes));
  }

  /** How much of a message's start it takes. */
  int headerBytes();

  byte[] in(byte[] message) throws Failure;

  Arguments arguments();

  /** A constant of the program. */
  record Given(String hex) implements Salt {
    @Override
    public int headerBytes() {
      return 0;
    }

    @Override
    public byte[] in(byte[] message) {
      return HexFormat.of().parseHex(hex);
    }

    @Override
    public Arguments arguments() {
      return Arguments.NONE.andIf(!hex.isEmpty(), Option.SALT, hex);
    }
  }

  /** Drawn for each message, and kept in front of it. */
  record InFront(int headerBytes) implements Salt {
    @Override
    public byte[] in(byte[] message) throws Failure {
      return Headers.field(message, 0, headerBytes, "salt");
    }

    @Override
    public Arguments arguments() {
      return Arguments.of(Option.SALT, "prefix").and(Arguments.of(Option.SALT_LENGTH, headerBytes));
    }
  }
}
