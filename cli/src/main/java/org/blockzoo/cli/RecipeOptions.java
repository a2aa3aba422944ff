package org.blockzoo.cli;

import java.util.List;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;
import picocli.CommandLine.Model.ArgGroupSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Adds the options of other programs' data to a command, under their headings, and reads them back.
 */
final class RecipeOptions {
  private RecipeOptions() {}

  static void add(CommandSpec command, List<Option> options) {
    int order = 0;
    for (Option.Topic topic : Option.Topic.values()) {
      ArgGroupSpec.Builder group =
          ArgGroupSpec.builder()
              .validate(false)
              .order(order++)
              .heading("%n" + topic.heading + ":%n");
      for (Option option : options) {
        if (option.topic() == topic) {
          group.addArg(describe(option).order(options.indexOf(option)).build());
        }
      }
      if (!group.args().isEmpty()) {
        command.addArgGroup(group.build());
      }
    }
  }

  static Arguments given(CommandSpec command) {
    Arguments given = Arguments.NONE;
    for (OptionSpec spec : command.commandLine().getParseResult().matchedOptionsSet()) {
      if (spec.userObject() instanceof Option option) {
        for (String value : option.isFlag() ? List.of("") : spec.originalStringValues()) {
          given = given.and(Arguments.of(option, value));
        }
      }
    }
    return given;
  }

  private static OptionSpec.Builder describe(Option option) {
    String choices =
        option.words().isEmpty() ? "" : " One of " + String.join(", ", option.words()) + ".";
    OptionSpec.Builder spec =
        OptionSpec.builder(option.name()).userObject(option).description(option.help() + choices);
    if (option.isFlag()) {
      return spec.type(boolean.class).arity("0");
    }
    return spec.type(String.class)
        .paramLabel(option.label())
        .completionCandidates(option.words().isEmpty() ? null : option.words());
  }
}
