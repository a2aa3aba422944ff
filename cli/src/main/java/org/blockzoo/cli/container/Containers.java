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
import org.blockzoo.cli.layout.Columns;
import org.blockzoo.cli.layout.Delimiter;
import org.blockzoo.cli.layout.Layout;
import org.blockzoo.cli.layout.Lines;
import org.blockzoo.cli.layout.Table;
import org.blockzoo.cli.layout.Tokens;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;
import org.blockzoo.cli.recipe.Headers;
import org.blockzoo.cli.recipe.Recipe;
import org.blockzoo.cli.recipe.Settings;
import org.blockzoo.cli.text.AnyBase64;
import org.blockzoo.cli.text.Bytea;
import org.blockzoo.cli.text.Fields;
import org.blockzoo.cli.text.Hex;
import org.blockzoo.cli.text.HexNumber;
import org.blockzoo.cli.text.Notation;
import org.blockzoo.cli.text.NumberList;
import org.blockzoo.cli.text.Uu;

/** The list of containers, and the reading of a whole recipe from options. */
public final class Containers {
  public static final List<Container> ALL =
      List.of(new OpenSsl(), new Bare(), new Jasypt(), new Perl(), new SqlServer(), new MySql());

  private static final List<Notation> NOTATIONS =
      List.of(
          AnyBase64.NOTATION,
          Hex.NOTATION,
          HexNumber.NOTATION,
          NumberList.NOTATION,
          Uu.NOTATION,
          Bytea.NOTATION);

  private static final List<Option> COMMON_OPTIONS = commonOptions();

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
    List<Notation> notations =
        NOTATIONS.stream().filter(known -> given.has(known.arguments().options().get(0))).toList();
    refuseIf(notations.size() > 1, "give one notation, such as --hex or --base64, not both");
    Layout layout = layout(given);
    Notation notation =
        !notations.isEmpty()
            ? notations.get(0)
            : layout instanceof Tokens ? AnyBase64.NOTATION : Notation.BINARY;
    refuseIf(
        layout instanceof Table && notation.equals(Notation.BINARY),
        layout.arguments().options().stream().limit(1).map(String::valueOf).collect(joining())
            + " needs --base64 or --hex");
    if (given.has(Fields.OPTION)) {
      String separator = given.value(Fields.OPTION).orElseThrow();
      refuseIf(
          notations.isEmpty() || separator.isEmpty(),
          "--separator needs --base64 or --hex, and cannot be empty");
      notation = new Fields(notation, separator);
    }
    return Optional.of(new Recipe(layout, notation, chosen.get(0).parse(given, messages)));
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

  private static Layout layout(Arguments given) throws Failure {
    List<Option> chosen =
        Stream.of(Lines.OPTION, Columns.OPTION, Tokens.OPTION).filter(given::has).toList();
    refuseIf(chosen.size() > 1, "give only one of --lines, --column and --tokens");
    refuseIf(
        !chosen.isEmpty() && given.has(Option.LENGTH),
        "--length is for a file that is one message");
    refuseIf(
        given.has(Table.HEADING) && (chosen.isEmpty() || given.has(Tokens.OPTION)),
        "--heading needs --lines or --column");
    refuseIf(
        given.has(Delimiter.OPTION) && !given.has(Columns.OPTION), "--delimiter needs --column");
    if (given.has(Columns.OPTION)) {
      return Columns.parse(given);
    }
    return given.has(Lines.OPTION)
        ? new Lines(given.count(Table.HEADING, 0))
        : given.has(Tokens.OPTION) ? new Tokens() : Layout.WHOLE;
  }

  private static List<Option> commonOptions() {
    List<Option> options = new ArrayList<>();
    NOTATIONS.forEach(notation -> options.addAll(notation.arguments().options()));
    options.addAll(
        List.of(
            Fields.OPTION,
            Lines.OPTION,
            Columns.OPTION,
            Tokens.OPTION,
            Table.HEADING,
            Delimiter.OPTION));
    options.addAll(Settings.OPTIONS);
    return options;
  }

  private static String names(List<Container> containers) {
    return containers.stream()
        .map(container -> container.options().get(0).name())
        .collect(joining(", "))
        .replaceFirst(", ([^,]+)$", " or $1");
  }
}
