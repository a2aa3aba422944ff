package org.blockzoo.cli.container;

import static org.blockzoo.cli.error.Failure.refuseIf;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.layout.Columns;
import org.blockzoo.cli.layout.Delimiter;
import org.blockzoo.cli.layout.Layout;
import org.blockzoo.cli.layout.Lines;
import org.blockzoo.cli.layout.Table;
import org.blockzoo.cli.layout.Tokens;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;

/** The list of tables, and the reading of a layout from options. */
public final class Layouts {
  /** Each stands for all the tables of its kind. */
  public static final List<Habit<Table>> TABLES =
      List.of(
          new Habit<>(new Lines(0), 0, "One value a line", "Database exports"),
          new Habit<>(
              new Columns(List.of(), 0, Optional.empty()),
              0,
              "Columns of CSV or of COPY's text",
              "Database exports"),
          new Habit<>(new Tokens(), 0, "ENC(...) in a text", "Jasypt with Spring"));

  private Layouts() {}

  static List<Option> options() {
    return Stream.concat(
            TABLES.stream().map(kind -> kind.value().option()),
            Stream.of(Table.HEADING, Delimiter.OPTION))
        .toList();
  }

  static Layout parse(Arguments given) throws Failure {
    List<Table> chosen =
        TABLES.stream().map(Habit::value).filter(kind -> given.has(kind.option())).toList();
    refuseIf(chosen.size() > 1, "give only one of --lines, --column and --tokens");
    refuseIf(
        !chosen.isEmpty() && given.has(Option.LENGTH),
        "--length is for a file that is one message");
    refuseIf(
        given.has(Table.HEADING) && (chosen.isEmpty() || given.has(Tokens.OPTION)),
        "--heading needs --lines or --column");
    refuseIf(
        given.has(Delimiter.OPTION) && !given.has(Columns.OPTION), "--delimiter needs --column");
    return chosen.isEmpty() ? Layout.WHOLE : chosen.get(0).parse(given);
  }
}
