package org.blockzoo.cli.container;

import static java.util.stream.Collectors.joining;
import static org.blockzoo.cli.error.Failure.refuseIf;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.error.Messages;
import org.blockzoo.cli.layout.Layout;
import org.blockzoo.cli.layout.Tokens;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;
import org.blockzoo.cli.recipe.Headers;
import org.blockzoo.cli.recipe.Recipe;
import org.blockzoo.cli.recipe.Settings;

/** The list of containers, and the reading of a whole recipe from options. */
public final class Containers {
  public static final List<Container> ALL =
      List.of(new OpenSsl(), new Bare(), new Jasypt(), new Perl(), new SqlServer(), new MySql());

  private static final List<Option> COMMON_OPTIONS =
      Stream.of(Notations.options(), Layouts.options(), Settings.OPTIONS)
          .flatMap(List::stream)
          .toList();

  private Containers() {}

  /** Every option that describes other programs' data. */
  public static List<Option> options() {
    List<Option> options = new ArrayList<>();
    ALL.forEach(container -> options.addAll(container.options()));
    options.addAll(COMMON_OPTIONS);
    return options.stream().distinct().toList();
  }

  /** Without those that only open old data. */
  public static List<Option> optionsToEncrypt() {
    List<Option> options = new ArrayList<>(options());
    options.removeAll(List.of(Option.LENGTH, Option.SHORT_COUNTER, Option.UNCUT_PASSWORD));
    return options;
  }

  /**
   * The recipe that some options state, or nothing for Blockzoo's own format. None is ever ignored.
   */
  public static Optional<Recipe> parse(Arguments given, Messages messages) throws Failure {
    List<Container> chosen =
        ALL.stream().filter(container -> given.has(container.options().get(0))).toList();
    refuseIf(chosen.size() > 1, "give only one of " + names(chosen));
    for (Option option : given.options()) {
      List<Container> takers =
          ALL.stream()
              .filter(
                  container ->
                      COMMON_OPTIONS.contains(option) || container.options().contains(option))
              .toList();
      refuseIf(
          Collections.disjoint(chosen, takers),
          option
              + " needs "
              + names(takers)
              + (option.topic() == Option.Topic.TEXT
                  ? "; Blockzoo's own text form is --armor"
                  : ""));
    }
    if (chosen.isEmpty()) {
      return Optional.empty();
    }
    Layout layout = Layouts.parse(given);
    return Optional.of(
        new Recipe(layout, Notations.parse(given, layout), chosen.get(0).parse(given, messages)));
  }

  /** The recipe of tokens that Jasypt reads with this algorithm and its defaults. */
  public static Recipe jasyptTokens(String algorithm, Messages messages) throws Failure {
    return parse(Arguments.of(Jasypt.OPTION, algorithm).and(Arguments.of(Tokens.OPTION)), messages)
        .orElseThrow();
  }

  /** The container whose magic a message begins with, or else all. */
  public static List<Container> claiming(byte[] start) {
    List<Container> sure =
        ALL.stream()
            .filter(
                container ->
                    container
                        .magic()
                        .filter(magic -> Headers.begins(start, magic.word()))
                        .isPresent())
            .toList();
    return sure.isEmpty() ? ALL : sure;
  }

  private static String names(List<Container> containers) {
    return containers.stream()
        .map(container -> container.options().get(0).name())
        .collect(joining(", "))
        .replaceFirst(", ([^,]+)$", " or $1");
  }
}
