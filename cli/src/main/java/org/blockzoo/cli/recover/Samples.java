package org.blockzoo.cli.recover;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.blockzoo.cli.container.Habit;
import org.blockzoo.cli.container.Layouts;
import org.blockzoo.cli.container.Notations;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.error.Printable;
import org.blockzoo.cli.evidence.Randomness;
import org.blockzoo.cli.layout.Cell;
import org.blockzoo.cli.layout.Layout;
import org.blockzoo.cli.layout.Lines;
import org.blockzoo.cli.layout.Table;
import org.blockzoo.cli.layout.Tokens;
import org.blockzoo.cli.text.AnyBase64;
import org.blockzoo.cli.text.Bytea;
import org.blockzoo.cli.text.Fields;
import org.blockzoo.cli.text.Hex;
import org.blockzoo.cli.text.Lookahead;
import org.blockzoo.cli.text.Notation;
import org.blockzoo.cli.text.Text;

/** Works out the ways in which a file could hold ciphertext. */
final class Samples {
  /** Each may need a key derivation of its own. */
  private static final int MAX_ROWS = 24;

  private static final int MAX_ROW_BYTES = 4096;

  /** Longer ciphertext is as good as never text by chance. */
  private static final int MAX_AMBIGUOUS_BYTES = 16;

  /** Programs wrap their text at 60, 64 or 76 characters. */
  private static final int USUAL_WRAP_WIDTH = 48;

  private static final int TEXT_START_BYTES = 1 << 17;
  private static final int MIDDLING_LEAD_BITS = 6;
  private static final int OTHER_COLUMNS_LEAD_BITS = 3;

  private final Source file;
  private final List<Integer> lineWidths;
  private final List<Sample> all = new ArrayList<>();

  Samples(Source file) throws IOException {
    this.file = file;
    lineWidths = lineWidths();
    for (Habit<Table> kind : Layouts.TABLES) {
      // The fields of a table may be tokens, but tokens do not make a table.
      for (Table table :
          kind.value() instanceof Tokens && !all.isEmpty()
              ? List.<Table>of()
              : kind.value().suggestedBy(file.tableStart())) {
        addTable(table, kind);
      }
    }
    // The values of a table can be read as one long text, but are not meant so.
    if (all.isEmpty() || looksWrapped() || all.get(0).notation().equals(Bytea.NOTATION)) {
      addTexts();
    }
    if (all.isEmpty() || file.bytes() <= MAX_AMBIGUOUS_BYTES) {
      all.add(new Sample(Layout.WHOLE, Notation.BINARY, List.of(binary()), 0, List.of()));
    }
    all.removeIf(
        sample ->
            sample.messages().stream()
                .limit(3)
                .noneMatch(message -> Randomness.couldBeCiphertext(message.start())));
  }

  List<Sample> all() {
    return all;
  }

  /**
   * Whether the lines have one width, as those of a single wrapped text do. The first may have a
   * prefix.
   */
  boolean looksWrapped() {
    int last = lineWidths.size() - 1;
    int width = last < 1 ? 0 : lineWidths.get(Math.min(1, last - 1));
    return last > 0
        && Math.abs(lineWidths.get(0) - width) <= "ENC(".length()
        && lineWidths.subList(1, last).stream().allMatch(other -> other == width)
        && lineWidths.get(last) <= width + 1;
  }

  /** Whether, besides, a table would hardly look like it. */
  boolean isSurelyWrapped() {
    return looksWrapped() && lineWidths.size() > 2 && isLikelyWrapped();
  }

  boolean isLikelyWrapped() {
    return lineWidths.get(0) >= USUAL_WRAP_WIDTH
        && lineWidths.get(lineWidths.size() - 1) < lineWidths.get(0);
  }

  /**
   * How rare a lead a sample is worth. Lines of one width could be of either kind, and time is
   * short.
   */
  int maxLeadBits(Sample sample) {
    if (all.stream().allMatch(Sample::isTable)
        || all.stream().noneMatch(Sample::isTable)
        || !looksWrapped()) {
      return all.indexOf(sample) == 0 || !sample.isTable()
          ? Integer.MAX_VALUE
          : OTHER_COLUMNS_LEAD_BITS;
    }
    boolean hasUsualWidth = List.of(60, 64, 76).contains(lineWidths.get(0));
    if (sample.isTable()) {
      return isSurelyWrapped() ? 0 : hasUsualWidth ? MIDDLING_LEAD_BITS : Integer.MAX_VALUE;
    }
    return hasUsualWidth || lineWidths.get(lineWidths.size() - 1) < lineWidths.get(0)
        ? Integer.MAX_VALUE
        : Search.COMMON_LEAD_BITS;
  }

  /** Says why there is no sample. */
  String whyNone() {
    String text = Text.shownStart(file.start());
    if (file.bytes() <= MAX_AMBIGUOUS_BYTES
        || lineWidths.isEmpty()
        || !Printable.isPlainText(new String(text.getBytes(ISO_8859_1), UTF_8))) {
      return "This does not look like ciphertext. It may not be encrypted, or have a header or a filling of zeros that has to be cut off.";
    }
    if (lineWidths.size() > 1
        && text.lines().limit(3).allMatch(line -> line.matches(".*[,;\\t].*"))) {
      return "This is a table of several columns, and none of them looks like ciphertext in a known notation.";
    }
    try (InputStream in = file.open()) {
      Notation nearest =
          text.matches("(?s)(\\S{0,4}[\\p{XDigit}\\s]{24}).*") ? Hex.NOTATION : AnyBase64.NOTATION;
      nearest.decode(in).readNBytes(Source.START_BYTES);
      return "This is hex or Base64 of something that does not look like ciphertext. It may not be encrypted.";
    } catch (IOException e) {
      return text.matches("(?s)[\\w+/=\\\\%\"(-]{20}.*")
          ? "The file looks like ciphertext written as text, but " + e.getMessage() + "."
          : "This is text, and not ciphertext in a known notation. It may not be encrypted, or have other text around the ciphertext.";
    }
  }

  private Stream<Habit<Notation>> notationsFor(String start) {
    return Notations.habits().stream().filter(notation -> notation.value().isSuggestedBy(start));
  }

  private void addTexts() {
    for (Habit<Notation> notation : notationsFor(Text.shownStart(file.start())).toList()) {
      try (InputStream in = file.open()) {
        InputStream message = notation.value().decode(in);
        Excerpt excerpt =
            file.start().startIsAll()
                ? Excerpt.whole(message.readAllBytes())
                : new Excerpt(message.readNBytes(TEXT_START_BYTES), new byte[0], -1);
        int headerBytes = notation.value() instanceof Fields ? headerBytes(notation.value()) : 0;
        all.add(
            new Sample(
                Layout.WHOLE, notation.value(), List.of(excerpt), headerBytes, List.of(notation)));
        return;
      } catch (IOException e) {
        // It is not in this notation.
      }
    }
  }

  private int headerBytes(Notation notation) throws IOException {
    try (InputStream in = file.open()) {
      return notation.headerBytes(new Text(in).bytes().readAllBytes());
    }
  }

  private Excerpt binary() throws IOException {
    if (file.start().startIsAll()) {
      return Excerpt.whole(file.start().startBytes());
    }
    try (InputStream in = file.open()) {
      in.skipNBytes(file.bytes() - Excerpt.END_BYTES);
      return new Excerpt(file.start().startBytes(), in.readNBytes(Excerpt.END_BYTES), file.bytes());
    }
  }

  /** A heading or some bad rows are for the audit to name. */
  private void addTable(Table table, Habit<Table> kind) throws IOException {
    List<Cell> cells =
        table.firstCells(file.tableStart()).stream().filter(cell -> !cell.isMissing()).toList();
    // The last line of a wrapped text has the padding of a row.
    if (table instanceof Lines
        && looksWrapped()
        && cells.size() > 2
        && file.tableStart().startIsAll()) {
      cells = cells.subList(0, cells.size() - 1);
    }
    String start =
        cells.stream()
            .limit(MAX_ROWS)
            .map(
                cell -> new String(cell.value(), 0, Math.min(cell.value().length, 256), ISO_8859_1))
            .collect(joining("\n"));
    Sample best = null;
    int fewestBad = (cells.size() + 1) / 4 + 1;
    for (Habit<Notation> notation : notationsFor(start).toList()) {
      Set<ByteBuffer> values = new LinkedHashSet<>();
      int headerBytes = 0;
      int bad = 0;
      for (int i = 0; i < cells.size() && bad < fewestBad; i++) {
        try {
          values.add(ByteBuffer.wrap(notation.value().decode(cells.get(i).value())));
          headerBytes = notation.value().headerBytes(cells.get(i).value());
        } catch (Failure e) {
          bad++;
        }
      }
      values.removeIf(value -> !value.hasRemaining());
      if (bad < fewestBad && !values.isEmpty()) {
        fewestBad = bad;
        best =
            new Sample(
                table,
                notation.value(),
                telling(values.stream().map(ByteBuffer::array).toList()),
                headerBytes,
                List.of(notation, kind));
      }
    }
    if (best != null) {
      all.add(best);
    }
  }

  /** The longest value, and others from all over, in case some are damaged or under another key. */
  private static List<Excerpt> telling(List<byte[]> values) {
    List<byte[]> handy = values.stream().filter(value -> value.length <= MAX_ROW_BYTES).toList();
    List<byte[]> pool = handy.isEmpty() ? values.subList(0, 1) : handy;
    Set<byte[]> chosen = new LinkedHashSet<>();
    chosen.add(pool.stream().max(Comparator.comparingInt(value -> value.length)).orElseThrow());
    for (int i = 0; i < MAX_ROWS; i++) {
      // A step of 11 in 24 visits every place, and keeps the first ones far apart.
      chosen.add(pool.get((int) ((i * 11L + 20) % MAX_ROWS * pool.size() / MAX_ROWS)));
    }
    return chosen.stream().map(Excerpt::whole).toList();
  }

  /**
   * Those of the first lines, without any blank ones before and after, or none if the file is not
   * text.
   */
  private List<Integer> lineWidths() {
    try {
      Lookahead start = file.tableStart();
      String text =
          new String(
              new Text(new ByteArrayInputStream(start.startBytes())).bytes().readAllBytes(),
              ISO_8859_1);
      List<Integer> widths = text.strip().lines().map(line -> line.strip().length()).toList();
      return start.startIsAll() || widths.size() < 2
          ? widths
          : widths.subList(0, widths.size() - 1);
    } catch (IOException e) {
      return List.of();
    }
  }
}
