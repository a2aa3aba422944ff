package org.blockzoo.cli.text;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;

/**
 * Bytes as source code has them: signed or not, in decimal, with 0x or &amp;H, or as characters in
 * quotes.
 */
public final class NumberList extends OneValue {
  public static final Notation NOTATION = new NumberList();

  /** What stands around the list, as in {@code byte[] key = new byte[8] { ... };}. */
  private static final Pattern DECLARATION =
      Pattern.compile("(?s)^(?:[^{]*\\{(.*)\\}|[^,]*\\[(.*)\\]|[^,]*\\((.*)\\))[\\s;)]*$");

  private static final Pattern NOISE =
      Pattern.compile("(?i)\\(s?byte\\)|\\.toByte\\(\\)|//[^\\n]*");
  private static final Pattern ITEM =
      Pattern.compile(
          "\\G[\\s,]*(?:'([ -~])'|(-?)(?:(?:0[xX]|&[hH]|\\$)(\\p{XDigit}{1,2})|(\\d{1,3})))(?![^\\s,])");

  private NumberList() {
    super(
        Arguments.of(
            Option.flag(
                Option.Topic.TEXT,
                "--numbers",
                "As a list of numbers, as Java's Arrays.toString prints it.")));
  }

  @Override
  public boolean isSuggestedBy(String start) {
    return start.matches("(?s)[^,]*[\\[{].*");
  }

  @Override
  byte[] read(String text) throws Failure {
    String bare = NOISE.matcher(text).replaceAll("");
    Matcher declaration = DECLARATION.matcher(bare);
    String list = declaration.matches() ? declaration.replaceFirst("$1$2$3") : bare;
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Matcher item = ITEM.matcher(list);
    int end = 0;
    while (item.find()) {
      int value =
          item.group(1) != null
              ? item.group(1).charAt(0)
              : item.group(3) != null
                  ? Integer.parseInt(item.group(2) + item.group(3), 16)
                  : Integer.parseInt(item.group(2) + item.group(4));
      if (value < Byte.MIN_VALUE || value > 0xff) {
        break;
      }
      bytes.write(value);
      end = item.end();
    }
    if (bytes.size() < 2 || !list.substring(end).replace(',', ' ').isBlank()) {
      throw Failure.damaged("the text is not a list of numbers from -128 to 255");
    }
    return bytes.toByteArray();
  }

  @Override
  public byte[] encode(List<byte[]> parts) {
    byte[] message = Notation.join(parts);
    return Arrays.toString(message).getBytes(US_ASCII);
  }
}
