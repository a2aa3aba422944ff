package org.blockzoo.cli.option;

import static org.blockzoo.cli.error.Failure.refuseIf;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.blockzoo.cli.error.Failure;

/**
 * Options with their values, in order: what a user gave, or what a recipe would have to be told.
 */
public final class Arguments {
  public static final Arguments NONE = new Arguments(List.of());

  private record Argument(Option option, String value) {}

  private final List<Argument> all;

  private Arguments(List<Argument> all) {
    this.all = all;
  }

  public static Arguments of(Option flag) {
    return of(flag, "");
  }

  public static Arguments of(Option option, Object value) {
    return new Arguments(List.of(new Argument(option, value.toString())));
  }

  public Arguments and(Arguments more) {
    return new Arguments(Stream.concat(all.stream(), more.all.stream()).toList());
  }

  public Arguments andIf(boolean wanted, Option flag) {
    return andIf(wanted, flag, "");
  }

  public Arguments andIf(boolean wanted, Option option, Object value) {
    return wanted ? and(of(option, value)) : this;
  }

  public List<Option> options() {
    return all.stream().map(Argument::option).toList();
  }

  public boolean has(Option option) {
    return value(option).isPresent();
  }

  public List<String> values(Option option) {
    return all.stream().filter(given -> given.option.equals(option)).map(Argument::value).toList();
  }

  public Optional<String> value(Option option) {
    return values(option).stream().findFirst();
  }

  /** The value of an option that has words, in any letter case. */
  public <T> T word(Option option, List<T> choices, T usual) throws Failure {
    String given = value(option).orElse(usual.toString());
    return choices.stream()
        .filter(choice -> choice.toString().equalsIgnoreCase(given))
        .findFirst()
        .orElseThrow(
            () -> Failure.usage(option + " takes one of " + String.join(", ", option.words())));
  }

  /** A count of at least 1. */
  public int count(Option option, int usual) throws Failure {
    return (int) number(option, 1, Integer.MAX_VALUE).orElse(usual);
  }

  /** No message repeats the value, which may be a secret in the wrong place. */
  public OptionalLong number(Option option, long min, long max) throws Failure {
    Optional<String> digits = value(option);
    if (digits.isEmpty()) {
      return OptionalLong.empty();
    }
    long number = digits.get().matches("\\+?\\d{1,18}") ? Long.parseLong(digits.get()) : -1;
    refuseIf(number < min, option + " must be a whole number, at least " + min);
    refuseIf(number > max, option + " must be at most " + max);
    return OptionalLong.of(number);
  }

  /** As they stand on a command line. A value that begins with a dash is joined to its option. */
  public List<String> words() {
    List<String> words = new ArrayList<>();
    for (Argument given : all) {
      String name = given.option.name();
      words.addAll(
          given.option.isFlag()
              ? List.of(name)
              : given.value.startsWith("-")
                  ? List.of(name + "=" + given.value)
                  : List.of(name, given.value));
    }
    return words;
  }
}
