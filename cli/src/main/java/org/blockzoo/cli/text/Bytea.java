package org.blockzoo.cli.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;

/**
 * PostgreSQL's escapes: a backslash is doubled, and an odd byte is a backslash and three octal
 * digits.
 */
public final class Bytea extends OneValue {
  public static final Notation NOTATION = new Bytea();

  private static final Pattern ESCAPE = Pattern.compile("\\\\(\\\\|[0-3][0-7]{2})?|[^\\x00-\\x7f]");

  private Bytea() {
    super(
        Arguments.of(
            Option.flag(
                Option.Topic.TEXT,
                "--bytea",
                "With PostgreSQL's octal escapes. For its \\x, use --hex.")));
  }

  @Override
  public boolean isSuggestedBy(String start) {
    return start.matches("(?s).*\\\\[0-3][0-7]{2}.*");
  }

  /** COPY doubles each backslash once more, which leaves no escape but that of the backslash. */
  @Override
  byte[] read(String text) throws Failure {
    boolean isCopied = isSuggestedBy(text) && text.replace("\\\\", "").indexOf('\\') < 0;
    Matcher escape = ESCAPE.matcher(isCopied ? text.replace("\\\\", "\\") : text);
    StringBuilder bytes = new StringBuilder();
    while (escape.find()) {
      String code = escape.group(1);
      if (code == null) {
        throw Failure.damaged(
            "the escaped text is damaged: it has a stray backslash, or a character beyond ASCII");
      }
      escape.appendReplacement(bytes, "");
      bytes.append(code.length() == 1 ? '\\' : (char) Integer.parseInt(code, 8));
    }
    return escape.appendTail(bytes).toString().getBytes(ISO_8859_1);
  }

  @Override
  public byte[] encode(List<byte[]> parts) {
    byte[] message = Notation.join(parts);
    StringBuilder text = new StringBuilder();
    for (byte b : message) {
      text.append(
          b == '\\'
              ? "\\\\"
              : b >= ' ' && b < 0x7f ? String.valueOf((char) b) : "\\%03o".formatted(b));
    }
    return text.toString().getBytes(US_ASCII);
  }
}
