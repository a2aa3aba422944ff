package org.blockzoo.cli.text;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;

/**
 * Lines of uuencode, with or without its first and last ones. It is the default of ColdFusion's
 * encrypt().
 */
public final class Uu extends OneValue {
  public static final Notation NOTATION = new Uu();

  private static final String BASE64 =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  private static final int LINE_BYTES = 45;

  private Uu() {
    super(
        Arguments.of(
            Option.flag(Option.Topic.TEXT, "--uu", "As uuencode writes it, and ColdFusion.")));
  }

  /** Hex and Base64 in capitals have only its characters too, but not its punctuation. */
  @Override
  public boolean isSuggestedBy(String start) {
    return start.matches("(?s)(begin [^\n]*\n)?[^a-z]*(end\\s*)?")
        && start.matches("(?s).*[!-*:-<>-@\\[-^].*");
  }

  /**
   * It is Base64 in another alphabet. Each line begins with its length, and editors drop the spaces
   * at its end.
   */
  @Override
  byte[] read(String text) throws Failure {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (String line :
        text.lines()
            .filter(line -> !line.isBlank() && !line.matches("begin \\d+ .*|end"))
            .toList()) {
      int count = (line.charAt(0) - ' ') & 63;
      int width = (count + 2) / 3 * 4;
      if (!line.matches("[ -`]+")
          || count > LINE_BYTES
          || line.stripTrailing().length() > 1 + width
          || line.length() < width - 3) {
        throw Failure.damaged(
            "the uuencoded text is damaged: a character is wrong, extra or missing");
      }
      StringBuilder digits = new StringBuilder();
      (line + "    ")
          .chars()
          .skip(1)
          .limit(width)
          .forEach(c -> digits.append(BASE64.charAt((c - ' ') & 63)));
      bytes.write(Base64.getDecoder().decode(digits.toString()), 0, count);
    }
    return bytes.toByteArray();
  }

  @Override
  public byte[] encode(List<byte[]> parts) {
    byte[] message = Notation.join(parts);
    StringBuilder text = new StringBuilder();
    for (int at = 0; at < message.length; at += LINE_BYTES) {
      int count = Math.min(LINE_BYTES, message.length - at);
      text.append(at == 0 ? "" : "\n").append((char) (' ' + count));
      byte[] groups = Arrays.copyOfRange(message, at, at + (count + 2) / 3 * 3);
      Base64.getEncoder()
          .encodeToString(groups)
          .chars()
          .forEach(c -> text.append((char) (' ' + BASE64.indexOf(c))));
    }
    return text.toString().getBytes(US_ASCII);
  }
}
