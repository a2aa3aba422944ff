package org.blockzoo.cli.layout;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;
import org.blockzoo.cli.text.LineReader;
import org.blockzoo.cli.text.Lookahead;
import org.blockzoo.cli.text.Notation;
import org.blockzoo.cli.text.Text;
import org.jspecify.annotations.Nullable;

/** Each {@code ENC(...)} in a text of any kind, as Jasypt has them in a program's settings. */
public final class Tokens extends Table {
  public static final Option OPTION =
      Option.flag(
          Option.Topic.LAYOUT,
          "--tokens",
          "Each ENC(...) is one value, by default in Base64, and all other text stays as it is.");

  private static final Pattern OPENING = Pattern.compile("(?<!\\w)ENC\\(");
  private static final Pattern COMMENT = Pattern.compile("\\s*(#|!|;|//|<!--)");

  /** Properties files and JSON put a backslash before some of Base64's signs. */
  private static final Pattern CIPHERTEXT = Pattern.compile("\\s*([\\w+/=-]|\\\\[=/]){16,}+\\s*");

  @Override
  public Option option() {
    return OPTION;
  }

  @Override
  public Table parse(Arguments given) {
    return this;
  }

  @Override
  public Arguments arguments() {
    return Arguments.of(OPTION);
  }

  /** A text of nothing but tokens is one value, or one a line. */
  @Override
  public List<Table> suggestedBy(Lookahead file) {
    boolean hasOtherText =
        firstRows(file).stream()
            .anyMatch(
                row -> !new String(row.text(), ISO_8859_1).matches("\\s*(ENC\\([^)]*\\))?\\s*"));
    return hasOtherText ? List.of(this) : List.of();
  }

  @Override
  Rows rows(Text text) {
    LineReader lines = new LineReader(text, MAX_ROW_BYTES);
    return new Rows() {
      @Override
      public @Nullable Row next() throws IOException {
        byte[] line = lines.next();
        return line == null ? null : row(lines.number(), line);
      }

      @Override
      public byte[] field(Cell old, byte[] value, boolean isCiphertext) throws Failure {
        if (hasLineBreak(value)) {
          throw Failure.damaged("its value has a line break, which would end the setting");
        }
        return isCiphertext
            ? Notation.join(List.of("ENC(".getBytes(US_ASCII), value, new byte[] {')'}))
            : value;
      }
    };
  }

  /** A comment may speak of ENC(...) without holding a value. */
  private static Row row(long number, byte[] bytes) {
    String line = new String(bytes, ISO_8859_1);
    boolean isComment = COMMENT.matcher(line).lookingAt();
    List<Cell> cells = new ArrayList<>();
    Matcher opening = OPENING.matcher(line);
    for (int from = 0; opening.find(from); ) {
      int end = closing(line, opening.end());
      if (end < 0) {
        return new Row(
            number, bytes, cells, false, isComment ? "" : "an ENC( is not closed on its line");
      }
      String value = line.substring(opening.end(), end);
      boolean isCiphertext = CIPHERTEXT.matcher(value).matches();
      if (isCiphertext || !(isComment || value.isEmpty() || value.equals("..."))) {
        cells.add(
            new Cell(
                "",
                opening.start(),
                end + 1,
                (isCiphertext ? value.replace("\\", "") : value).getBytes(ISO_8859_1)));
      }
      from = end + 1;
    }
    return new Row(number, bytes, cells, false, "");
  }

  private static int closing(String line, int from) {
    for (int at = from, depth = 1; at < line.length(); at++) {
      depth += line.charAt(at) == '(' ? 1 : line.charAt(at) == ')' ? -1 : 0;
      if (depth == 0) {
        return at;
      }
    }
    return -1;
  }
}
