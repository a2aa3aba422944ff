package org.blockzoo.cli.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;

/** A notation that a {@link TextDecoder} reads, so that a file may have any length. */
abstract class Digits implements Notation {
  private static final int OPENING_BYTES = 1024;

  /** CSV puts a value in quotes, and a properties file puts Jasypt's in ENC( ). */
  private static final String WRAPPER = "\\s*(?<wrapper>\"|ENC\\(|)";

  private final Arguments arguments;
  private final Pattern opening;

  /** The prefix is a regular expression for what may stand before the digits. */
  Digits(Option option, String prefix) {
    arguments = Arguments.of(option);
    opening = Pattern.compile(WRAPPER + prefix);
  }

  abstract TextDecoder decoder(String ending, boolean oneValue);

  @Override
  public final Arguments arguments() {
    return arguments;
  }

  @Override
  public final InputStream decode(InputStream file) throws IOException {
    Lookahead text = new Text(file).bytes();
    Matcher start = opening.matcher(text.start());
    TextDecoder decoder = decoderAfter(start, false);
    text.skipNBytes(start.end());
    return decoder.decode(text);
  }

  @Override
  public final byte[] decode(byte[] value) throws Failure {
    Matcher start =
        opening.matcher(new String(value, 0, Math.min(value.length, OPENING_BYTES), ISO_8859_1));
    TextDecoder decoder = decoderAfter(start, true);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream(value.length / 2);
    for (int at = start.end(); at < value.length; at += OPENING_BYTES) {
      bytes.writeBytes(decoder.update(value, at, Math.min(value.length, at + OPENING_BYTES)));
    }
    bytes.writeBytes(decoder.finish());
    return bytes.toByteArray();
  }

  private TextDecoder decoderAfter(Matcher start, boolean oneValue) {
    return decoder(start.lookingAt() ? start.group("wrapper").replace("ENC(", ")") : "", oneValue);
  }
}
