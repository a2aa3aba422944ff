package org.blockzoo.cli;

import java.util.ArrayList;
import java.util.List;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;
import picocli.CommandLine.Model.ArgGroupSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/**
 * Adds the options of other programs' data to a command, under their headings, and reads them back.
 */
final class RecipeOptions {
  private Arguments values = Arguments.NONE;
  private final List<OptionSpec> flags = new ArrayList<>();

  void addTo(CommandSpec command, List<Option> options) {
    int order = 0;
    for (Option.Topic topic : Option.Topic.values()) {
      ArgGroupSpec.Builder group =
          ArgGroupSpec.builder()
              .validate(false)
              .order(order++)
              .heading("%n" + topic.heading + ":%n");
      for (Option option : options) {
        if (option.topic() == topic) {
          group.addArg(describe(option, options.indexOf(option)));
        }
      }
      if (!group.args().isEmpty()) {
        command.addArgGroup(group.build());
      }
    }
  }

  Arguments given() {
    Arguments given = values;
    for (OptionSpec flag : flags) {
      given = given.andIf(Boolean.TRUE.equals(flag.getValue()), (Option) flag.userObject());
    }
    return given;
  }

  private OptionSpec describe(Option option, int order) {
    String choices =
        option.words().isEmpty() ? "" : " One of " + String.join(", ", option.words()) + ".";
    OptionSpec.Builder spec =
        OptionSpec.builder(option.name())
            .userObject(option)
            .order(order)
            .description(option.help() + choices);
    if (option.isFlag()) {
      flags.add(spec.type(boolean.class).arity("0").build());
      return flags.get(flags.size() - 1);
    }
    // The parser itself would refuse a value such as --, which is a common separator.
    return spec.type(String.class)
        .paramLabel(option.label())
        .completionCandidates(option.words().isEmpty() ? null : option.words())
        .parameterConsumer(
            (words, own, command) -> {
              if (words.isEmpty() || (values.has(option) && !option.label().endsWith("..."))) {
                throw new ParameterException(command.commandLine(), option + " takes one value");
              }
              values = values.and(Arguments.of(option, words.pop()));
            })
        .build();
  }
}
