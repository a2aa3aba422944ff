package org.blockzoo.cli.layout;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.blockzoo.cli.error.Failure.refuseIf;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;
import org.blockzoo.cli.text.Lookahead;
import org.blockzoo.cli.text.Text;
import org.jspecify.annotations.Nullable;

/** Some columns of a table in CSV or the like. */
public final class Columns extends Table {
  public static final Option OPTION =
      Option.of(
          Option.Topic.LAYOUT,
          "--column",
          "NAME...",
          "Each field of this column of a CSV file is one value. Give a number where there is no heading. May be repeated.");

  /** No column is encrypted whose values are all shorter. */
  private static final int MIN_CIPHERTEXT_CHARACTERS = 6;

  private static final int JUDGED_VALUES = 24;
  private static final int MAX_SUGGESTED = 6;

  private final List<String> names;
  private final int headingLines;
  private final Optional<Delimiter> delimiter;

  public Columns(List<String> names, int headingLines, Optional<Delimiter> delimiter) {
    this.names = names;
    this.headingLines = headingLines;
    this.delimiter = delimiter;
  }

  @Override
  public Option option() {
    return OPTION;
  }

  @Override
  public Table parse(Arguments given) throws Failure {
    Optional<Delimiter> delimiter =
        given.has(Delimiter.OPTION)
            ? Optional.of(
                given.word(Delimiter.OPTION, List.of(Delimiter.values()), Delimiter.COMMA))
            : Optional.empty();
    return new Columns(
        given.values(OPTION).stream().distinct().toList(), given.count(HEADING, 0), delimiter);
  }

  @Override
  public Arguments arguments() {
    return names.stream()
        .map(name -> Arguments.of(OPTION, name))
        .reduce(Arguments.NONE, Arguments::and)
        .andIf(headingLines > 0, HEADING, headingLines)
        .andIf(delimiter.isPresent(), Delimiter.OPTION, delimiter.map(String::valueOf).orElse(""));
  }

  /**
   * One for each column that might be ciphertext. A column of one width is likelier to hold hashes.
   */
  @Override
  public List<Table> suggestedBy(Lookahead file) {
    Columns all = candidates(file);
    Map<String, List<Integer>> widths = new LinkedHashMap<>();
    all.firstCells(file)
        .forEach(
            cell ->
                widths
                    .computeIfAbsent(cell.column(), name -> new ArrayList<>())
                    .add(cell.value().length));
    return widths.keySet().stream()
        .sorted(
            Comparator.comparing(
                    (String name) ->
                        List.of(Set.of(32), Set.of(40), Set.of(64))
                            .contains(Set.copyOf(widths.get(name))))
                .thenComparing(name -> -Collections.max(widths.get(name))))
        .limit(MAX_SUGGESTED)
        .<Table>map(name -> all.only(List.of(name)))
        .toList();
  }

  /** All the columns in which the settings open a good part of the values. */
  @Override
  public Table refined(Lookahead file, Predicate<Cell> opens) {
    Columns all = candidates(file);
    List<Cell> cells = all.firstCells(file);
    return all.only(
        all.names.stream()
            .filter(
                name -> {
                  List<Cell> own =
                      cells.stream()
                          .filter(cell -> cell.column().equals(name) && !cell.isMissing())
                          .limit(JUDGED_VALUES)
                          .toList();
                  return names.contains(name)
                      || 4 * own.stream().filter(opens).count() > own.size();
                })
            .toList());
  }

  /** The columns whose values are mostly neither numbers nor words. */
  private static Columns candidates(Lookahead file) {
    String start;
    try {
      start = new Text(new ByteArrayInputStream(file.startBytes())).bytes().start();
    } catch (IOException notText) {
      return new Columns(List.of(), 0, Optional.empty());
    }
    List<Delimiter> fitting = Delimiter.fitting(start, records -> true);
    List<List<String>> records = fitting.get(0).firstRecords(start);
    int fields = Delimiter.usualFields(records);
    List<List<String>> full =
        records.stream()
            .filter(record -> record.size() == fields && !String.join("", record).isBlank())
            .toList();
    List<Integer> chosen =
        IntStream.range(0, fields > 1 || fitting.get(0) == Delimiter.COPY ? fields : 0)
            .filter(column -> mightBeCiphertext(full, column))
            .boxed()
            .toList();
    // The heading is the last row before the first ciphertext.
    int firstData =
        (int)
            records.stream()
                .takeWhile(
                    record ->
                        record.size() != fields
                            || chosen.stream()
                                .allMatch(
                                    column ->
                                        isWords(record.get(column))
                                            || record.get(column).isBlank()))
                .count();
    List<String> heading =
        records.subList(0, firstData).stream()
            .filter(
                record ->
                    record.size() == fields
                        && chosen.stream().allMatch(column -> isName(record, column)))
            .reduce((earlier, later) -> later)
            .orElse(List.of());
    Optional<Delimiter> stated =
        fitting.size() > 1 ? Optional.of(fitting.get(0)) : Optional.empty();
    if (!heading.isEmpty()) {
      return new Columns(
          chosen.stream().map(column -> heading.get(column).strip()).toList(), 0, stated);
    }
    List<String> numbers = chosen.stream().map(column -> String.valueOf(column + 1)).toList();
    boolean hasTitle =
        records.subList(0, firstData).stream()
            .anyMatch(
                record ->
                    record.size() != fields
                        || chosen.stream()
                            .anyMatch(
                                column -> !Cell.isNull(record.get(column).getBytes(ISO_8859_1))));
    return new Columns(numbers, hasTitle ? firstData : 0, stated);
  }

  private static boolean mightBeCiphertext(List<List<String>> records, int column) {
    List<String> values =
        records.stream()
            .skip(records.size() > 1 ? 1 : 0)
            .map(record -> record.get(column).strip())
            .filter(value -> !Cell.isNull(value.getBytes(ISO_8859_1)))
            .toList();
    long likely =
        values.stream()
            .filter(
                value ->
                    value.matches(".*[A-Za-z].*")
                        && !isWords(value)
                        && (value.indexOf('\\') >= 0 || !value.matches(".*[ @\\x80-\\xff].*")))
            .count();
    return 2 * likely > values.size()
        && values.stream().anyMatch(value -> value.length() >= MIN_CIPHERTEXT_CHARACTERS);
  }

  private static boolean isName(List<String> heading, int column) {
    String name = heading.get(column).strip();
    return name.matches("[A-Za-z_][ -~]*")
        && !name.equals("NULL")
        && heading.stream().filter(other -> other.strip().equalsIgnoreCase(name)).count() == 1;
  }

  private Columns only(List<String> some) {
    return new Columns(some, headingLines, delimiter);
  }

  private boolean areNumbers() {
    return names.stream().allMatch(name -> name.matches("[1-9]\\d{0,4}"));
  }

  /** Where each of the names stands in a record, or nothing if that is not the heading. */
  private Optional<List<Integer>> placesIn(List<String> record) {
    List<String> own =
        record.stream().map(name -> new String(name.getBytes(ISO_8859_1), UTF_8).strip()).toList();
    List<Integer> places = new ArrayList<>();
    for (String name : names) {
      int[] matches =
          IntStream.range(0, own.size())
              .filter(
                  at ->
                      own.contains(name)
                          ? own.get(at).equals(name)
                          : own.get(at).equalsIgnoreCase(name))
              .toArray();
      if (matches.length != 1) {
        return Optional.empty();
      }
      places.add(matches[0]);
    }
    return Optional.of(places);
  }

  @Override
  Rows rows(Text text) throws IOException {
    String start = text.bytes().start();
    Predicate<List<List<String>>> hasHeading =
        records ->
            areNumbers() || records.stream().anyMatch(record -> placesIn(record).isPresent());
    List<Delimiter> fitting =
        delimiter.map(List::of).orElseGet(() -> Delimiter.fitting(start, hasHeading));
    refuseIf(
        fitting.size() > 1,
        "the fields could be separated by any of " + fitting + "; say which with --delimiter");
    List<List<String>> first = fitting.get(0).firstRecords(start);
    if (!hasHeading.test(first)) {
      throw Failure.damaged(
          "no heading has exactly one column of each of the names "
              + names
              + "; check them, or give the column's number and --heading 1");
    }
    return new Reader(
        new Records(text, fitting.get(0)), fitting.get(0), Delimiter.usualFields(first));
  }

  private final class Reader implements Rows {
    private final Records records;
    private final Delimiter dialect;
    private int fields;

    /** That of the last row. */
    private byte[] text = {};

    /**
     * The name of each column that is converted, by its place. Empty until the heading has been
     * read.
     */
    private final TreeMap<Integer, String> chosen = new TreeMap<>();

    Reader(Records records, Delimiter dialect, int fields) {
      this.records = records;
      this.dialect = dialect;
      this.fields = fields;
      for (String name : areNumbers() ? names : List.<String>of()) {
        chosen.put(Integer.parseInt(name) - 1, name);
      }
    }

    @Override
    public @Nullable Row next() throws IOException {
      Records.Raw record = records.next();
      if (record == null) {
        return null;
      }
      List<String> values = record.values();
      if (chosen.isEmpty() || record.line() <= headingLines) {
        for (int place : areNumbers() ? List.<Integer>of() : placesIn(values).orElse(List.of())) {
          chosen.put(place, names.get(placesIn(values).orElseThrow().indexOf(place)));
          fields = values.size();
        }
        return new Row(record.line(), record.text(), List.of(), true, "");
      }
      // A row with a field too many or too few may have its values in other columns.
      boolean isBlank = values.size() == 1 && values.get(0).isBlank();
      if (values.size() <= chosen.lastKey()
          || (values.size() > fields
              && !String.join("", values.subList(fields, values.size())).isEmpty())) {
        String problem =
            "it has "
                + values.size()
                + " fields, where "
                + Math.max(fields, chosen.lastKey() + 1)
                + " were expected";
        return new Row(record.line(), record.text(), List.of(), false, isBlank ? "" : problem);
      }
      List<Cell> cells = new ArrayList<>();
      for (Map.Entry<Integer, String> column : chosen.entrySet()) {
        int from = record.bounds()[column.getKey()];
        int to = record.bounds()[column.getKey() + 1] - 1;
        String value = values.get(column.getKey());
        if (!(to - from == value.length() && isNull(value))) {
          cells.add(
              new Cell(column.getValue(), from, to, dialect.unescaped(value).getBytes(ISO_8859_1)));
        }
      }
      text = record.text();
      return new Row(record.line(), text, cells, false, "");
    }

    @Override
    public byte[] field(Cell old, byte[] value, boolean isCiphertext) {
      boolean wasQuoted = old.to() > old.from() && text[old.from()] == '"';
      return dialect.field(new String(value, ISO_8859_1), wasQuoted).getBytes(ISO_8859_1);
    }

    /** COPY has only one way to write a NULL. */
    private boolean isNull(String value) {
      return dialect == Delimiter.COPY
          ? value.equals("\\N")
          : value.length() <= 4 && Cell.isNull(value.getBytes(ISO_8859_1));
    }
  }
}
