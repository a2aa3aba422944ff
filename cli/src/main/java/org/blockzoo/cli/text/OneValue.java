package org.blockzoo.cli.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.option.Arguments;
import org.jspecify.annotations.Nullable;

/** A notation whose text is read whole, so that a file in it has the limit of a value. */
abstract class OneValue implements Notation {
  private final Arguments arguments;

  OneValue(Arguments arguments) {
    this.arguments = arguments;
  }

  abstract byte[] read(String text) throws Failure;

  @Override
  public final Arguments arguments() {
    return arguments;
  }

  @Override
  public final byte[] decode(byte[] value) throws Failure {
    return read(new String(value, ISO_8859_1));
  }

  @Override
  public final InputStream decode(InputStream file) throws IOException {
    byte[] text = new Text(file).bytes().readNBytes(MAX_VALUE_BYTES + 1);
    if (text.length > MAX_VALUE_BYTES) {
      throw Failure.tooLong("the text", MAX_VALUE_BYTES);
    }
    return new ByteArrayInputStream(read(withoutLineEnd(new String(text, ISO_8859_1))));
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof OneValue notation
        && arguments.words().equals(notation.arguments.words());
  }

  @Override
  public final int hashCode() {
    return arguments.words().hashCode();
  }

  private static String withoutLineEnd(String text) {
    return text.substring(
        0, text.length() - (text.endsWith("\r\n") ? 2 : text.endsWith("\n") ? 1 : 0));
  }
}
