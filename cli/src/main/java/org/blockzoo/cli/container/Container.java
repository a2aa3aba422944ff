package org.blockzoo.cli.container;

import java.util.List;
import java.util.Optional;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.error.Messages;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;
import org.blockzoo.cli.recipe.Settings;

/** One program's way to store a message. Its file holds everything about it. */
public interface Container {
  /** The options that it takes. The first one chooses it. */
  List<Option> options();

  /** Reads options, all of which are its own or those that any container takes. */
  Settings parse(Arguments given, Messages messages) throws Failure;

  /** What its messages begin with, one byte to a character, if that tells them from all others. */
  default Optional<Magic> magic() {
    return Optional.empty();
  }

  /** The ways to a key that could open a message that begins like this. */
  List<Lead> leads(byte[] start, Clues clues);

  /** The habits that those come from. */
  List<? extends Habit<?>> habits();

  /** The advice says what the file is, and how to open it. */
  record Magic(String word, String advice) {}
}
