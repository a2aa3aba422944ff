package org.blockzoo.cli.container;

import static org.blockzoo.cli.error.Failure.refuseIf;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.layout.Layout;
import org.blockzoo.cli.layout.Table;
import org.blockzoo.cli.layout.Tokens;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;
import org.blockzoo.cli.text.AnyBase64;
import org.blockzoo.cli.text.Bytea;
import org.blockzoo.cli.text.Fields;
import org.blockzoo.cli.text.Hex;
import org.blockzoo.cli.text.HexNumber;
import org.blockzoo.cli.text.Notation;
import org.blockzoo.cli.text.NumberList;
import org.blockzoo.cli.text.Uu;

/** The list of notations, and the reading of one from options. */
public final class Notations {
  /** Where several read a file equally well, the first is meant. */
  private static final List<Habit<Notation>> ALL =
      List.of(
          habit(
              Hex.NOTATION,
              "Hex, also after 0x or \\x, or with dashes or colons",
              "Node, CryptoJS, databases, .NET"),
          habit(HexNumber.NOTATION, "One number in hex", "Java's BigInteger"),
          habit(NumberList.NOTATION, "A list of numbers", "Java's Arrays.toString"),
          habit(
              AnyBase64.NOTATION,
              "Base64, also URL-safe, unpadded or percent-encoded",
              "PHP, Java, openssl enc -a"),
          habit(Uu.NOTATION, "uuencode", "ColdFusion"),
          habit(Bytea.NOTATION, "Octal escapes", "PostgreSQL"));

  private static final List<String> SEPARATORS =
      List.of(":", "::", "|", "$", ".", "--", ";", ",", "#");

  private Notations() {}

  /** Fields come before Base64, whose URL-safe alphabet would take -- for digits. */
  public static List<Habit<Notation>> habits() {
    List<Habit<Notation>> habits = new ArrayList<>();
    for (Habit<Notation> habit : ALL) {
      for (String separator : habit.value() instanceof AnyBase64 ? SEPARATORS : List.<String>of()) {
        habits.add(
            habit(
                new Fields(Hex.NOTATION, separator),
                "Fields of hex with " + separator + " between",
                "Node, Go"));
        habits.add(
            habit(
                new Fields(AnyBase64.NOTATION, separator),
                "Fields of Base64 with " + separator + " between",
                "PHP, Ruby, Java"));
      }
      habits.add(habit);
    }
    return habits;
  }

  static List<Option> options() {
    return Stream.concat(
            ALL.stream().map(habit -> optionOf(habit.value())), Stream.of(Fields.OPTION))
        .toList();
  }

  static Notation parse(Arguments given, Layout layout) throws Failure {
    List<Notation> chosen =
        ALL.stream().map(Habit::value).filter(known -> given.has(optionOf(known))).toList();
    refuseIf(chosen.size() > 1, "give one notation, such as --hex or --base64, not both");
    if (chosen.isEmpty() && layout instanceof Table && !(layout instanceof Tokens)) {
      throw Failure.usage(layout.arguments().options().get(0) + " needs --base64 or --hex");
    }
    if (given.has(Fields.OPTION)) {
      String separator = given.value(Fields.OPTION).orElseThrow();
      refuseIf(
          chosen.isEmpty() || separator.isEmpty(),
          "--separator needs --base64 or --hex, and cannot be empty");
      return new Fields(chosen.get(0), separator);
    }
    return !chosen.isEmpty()
        ? chosen.get(0)
        : layout instanceof Tokens ? AnyBase64.NOTATION : Notation.BINARY;
  }

  private static Option optionOf(Notation notation) {
    return notation.arguments().options().get(0);
  }

  private static Habit<Notation> habit(Notation notation, String description, String programs) {
    return new Habit<>(notation, 0, description, programs);
  }
}
