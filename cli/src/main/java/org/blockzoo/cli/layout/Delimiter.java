package org.blockzoo.cli.layout;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.blockzoo.cli.option.Option;

/** What separates the fields of a table, and how a field holds that character itself. */
public enum Delimiter {
  COMMA(','),
  SEMICOLON(';'),
  TAB('\t'),
  BAR('|'),
  /**
   * Tabs, with backslashes in place of quotes: the text format of PostgreSQL's COPY and of MySQL.
   */
  COPY('\t');

  public static final Option OPTION =
      Option.of(
              Option.Topic.LAYOUT,
              "--delimiter",
              "NAME",
              "With --column, if the file does not show it. copy is tabs with backslash escapes.")
          .taking(Stream.of(values()));

  private static final int JUDGED_RECORDS = 50;
  private static final String ESCAPED = "\b\f\n\r\t\013\\";
  private static final String ESCAPES = "bfnrtv\\";

  final char character;

  Delimiter(char character) {
    this.character = character;
  }

  /** The first records of a text, as far as they can be read like this. */
  List<List<String>> firstRecords(String start) {
    List<List<String>> records = new ArrayList<>();
    try (CSVParser parser = CSVParser.parse(start, format())) {
      parser.stream().limit(JUDGED_RECORDS).forEach(record -> records.add(record.toList()));
    } catch (IOException | UncheckedIOException e) {
      // It has another delimiter, or the start ends inside a field.
    }
    return records;
  }

  /**
   * Those under which the most records have one number of fields, of which there is always one. The
   * likeliest is first: text holds more commas than semicolons or tabs.
   */
  static List<Delimiter> fitting(String start, Predicate<List<List<String>>> isPossible) {
    // PostgreSQL breaks Base64 into lines, and COPY escapes the breaks.
    boolean hasWrappedBase64 = Pattern.compile("[\\w+/]{76}\\\\n").matcher(start).find();
    boolean hasEscapes =
        hasWrappedBase64 || Pattern.compile("(?m)(^|\t)\\\\N(\t|$)|\\\\\\\\").matcher(start).find();
    boolean hasQuotes =
        Pattern.compile("(?m)(^|\t)\"").matcher(start).find()
            && TAB.firstRecords(start).size()
                >= Math.min(JUDGED_RECORDS, start.lines().count()) / 2 + 1;
    List<Delimiter> best = new ArrayList<>(List.of(hasWrappedBase64 ? COPY : COMMA));
    long most = 0;
    for (Delimiter delimiter :
        List.of(hasEscapes && !hasQuotes ? COPY : TAB, SEMICOLON, COMMA, BAR)) {
      List<List<String>> records = delimiter.firstRecords(start);
      int fields = usualFields(records);
      long agreeing = records.stream().filter(record -> record.size() == fields).count();
      if (fields > 1 && agreeing >= most && isPossible.test(records)) {
        best = agreeing > most ? new ArrayList<>() : best;
        best.add(delimiter);
        most = agreeing;
      }
    }
    return best;
  }

  static int usualFields(List<List<String>> records) {
    return records.stream()
        .filter(record -> !String.join("", record).isBlank())
        .collect(Collectors.groupingBy(List::size, TreeMap::new, Collectors.counting()))
        .descendingMap()
        .entrySet()
        .stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(0);
  }

  CSVFormat format() {
    return CSVFormat.RFC4180
        .builder()
        .setDelimiter(character)
        .setQuote(this == COPY ? null : (Character) '"')
        .get();
  }

  /** The value that a field without quotes stands for. */
  String unescaped(String field) {
    return this != COPY || field.indexOf('\\') < 0
        ? field
        : Pattern.compile("\\\\(.)", Pattern.DOTALL)
            .matcher(field)
            .replaceAll(
                escape -> {
                  int index = ESCAPES.indexOf(escape.group(1));
                  return Matcher.quoteReplacement(
                      index < 0 ? escape.group() : ESCAPED.substring(index, index + 1));
                });
  }

  /**
   * A field that stays one field, and that passes neither for a NULL nor for the end of COPY's
   * data.
   */
  String field(String value, boolean wasQuoted) {
    if (this == COPY) {
      StringBuilder field = new StringBuilder();
      value
          .chars()
          .forEach(
              c ->
                  field.append(
                      ESCAPED.indexOf(c) < 0
                          ? String.valueOf((char) c)
                          : "\\" + ESCAPES.charAt(ESCAPED.indexOf(c))));
      return field.toString();
    }
    boolean needsQuotes =
        List.of("", "NULL", "\\N", "\\.").contains(value)
            || value.chars().anyMatch(c -> c == character || c == '"' || c == '\n' || c == '\r');
    return wasQuoted || needsQuotes ? '"' + value.replace("\"", "\"\"") + '"' : value;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
