package org.blockzoo.cli.recipe;

import static org.blockzoo.cli.error.Failure.refuseIf;

import java.security.GeneralSecurityException;
import java.util.List;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.evidence.Ending;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;
import org.blockzoo.mode.Padding;
import org.blockzoo.mode.Transformation;

/** How one message was encrypted. */
public record Settings(CipherMode cipher, Ending ending, Keying keying) {
  /** The options that any container takes. */
  public static final List<Option> OPTIONS =
      List.of(Option.PAD_TO, Option.LENGTH, Option.SHORT_COUNTER);

  /** With the usual padding: PKCS #5 where the mode needs one. */
  public Settings(CipherMode cipher, Keying keying) {
    this(
        cipher,
        new Ending(
            cipher.blocks().areWhole() && keying.envelope().isEmpty()
                ? Padding.PKCS5
                : Padding.NONE,
            cipher.blocks().bytes()),
        keying);
  }

  /** A container's transformation, with what the options change in it. */
  public static Settings parse(Transformation usual, Keying keying, Arguments given)
      throws Failure {
    Transformation chosen;
    try {
      chosen = usual.withPadding(given.value(Option.PADDING).orElse(usual.padding().toString()));
    } catch (GeneralSecurityException e) {
      throw Failure.usage(String.valueOf(e.getMessage()));
    }
    boolean shortCounter = given.has(Option.SHORT_COUNTER);
    refuseIf(
        shortCounter && !chosen.mode().name().equals("CTR"), "--short-counter needs the mode CTR");
    int blockBytes = chosen.algorithm().blockBytes();
    int unitBytes = given.count(Option.PAD_TO, blockBytes);
    refuseIf(
        unitBytes % blockBytes != 0 || unitBytes > 64,
        "--pad-to takes a multiple of the block, up to 64 bytes");
    Ending ending =
        new Ending(chosen.padding(), unitBytes, given.number(Option.LENGTH, 0, Long.MAX_VALUE));
    return new Settings(new CipherMode(chosen, shortCounter), ending, keying);
  }

  public Settings with(Ending other) {
    return new Settings(cipher, other, keying);
  }

  public Transformation transformation() {
    return cipher.with(ending.padding());
  }

  /** Whether a tag or an envelope shows, for a whole message, that the key is right. */
  public boolean checksItself() {
    return cipher.isAuthenticated() || keying.envelope().isPresent();
  }

  /** Whether all messages are added to one keystream. */
  public boolean hasOneKeystream() {
    return keying.isFixed() && !cipher.blocks().areWhole();
  }

  Arguments arguments() {
    return keying
        .arguments(transformation())
        .andIf(ending.unitBytes() != cipher.blocks().bytes(), Option.PAD_TO, ending.unitBytes())
        .andIf(ending.knownBytes().isPresent(), Option.LENGTH, ending.knownBytes().orElse(0))
        .andIf(cipher.hasShortCounter(), Option.SHORT_COUNTER);
  }
}
