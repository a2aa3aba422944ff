package org.blockzoo.cli.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.blockzoo.cli.error.Failure.refuseIf;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;

/**
 * A value whose salt or IV stands in a field of its own, as in {@code iv:data}. The fields are read
 * as one message.
 */
public final class Fields extends OneValue {
  public static final Option OPTION =
      Option.of(
          Option.Topic.TEXT,
          "--separator",
          "TEXT",
          "The salt or the IV stands in a field of its own, and this stands between the fields.");

  /** A salt, an IV, the ciphertext and a tag. */
  private static final int MAX_FIELDS = 4;

  private final Notation notation;
  private final String separator;

  /** Each field is in the notation. */
  public Fields(Notation notation, String separator) {
    super(notation.arguments().and(Arguments.of(OPTION, separator)));
    this.notation = notation;
    this.separator = separator;
  }

  /** A dash may be part of Base64, and a colon of hex. */
  @Override
  public boolean isSuggestedBy(String start) {
    return start.contains(separator)
        && !start.matches("(?s)\\p{XDigit}{2}:.*")
        && !(separator.startsWith("-") && start.replace(separator, "").matches("(?s).*[-_].*"));
  }

  @Override
  public int headerBytes(byte[] value) throws Failure {
    List<byte[]> fields = fields(new String(value, ISO_8859_1));
    return fields.stream().limit(fields.size() - 1L).mapToInt(field -> field.length).sum();
  }

  @Override
  public byte[] encode(List<byte[]> parts) throws Failure {
    refuseIf(parts.size() < 2, "--separator needs a salt or an IV that is stored with the data");
    List<String> fields = new ArrayList<>();
    for (byte[] part : parts) {
      fields.add(new String(notation.encode(List.of(part)), ISO_8859_1));
    }
    refuseIf(
        fields.stream().anyMatch(field -> field.contains(separator)),
        "the separator is part of the notation itself");
    return String.join(separator, fields).getBytes(ISO_8859_1);
  }

  @Override
  byte[] read(String text) throws Failure {
    ByteArrayOutputStream message = new ByteArrayOutputStream();
    fields(text).forEach(message::writeBytes);
    return message.toByteArray();
  }

  private List<byte[]> fields(String text) throws Failure {
    String[] texts = text.split(Pattern.quote(separator), MAX_FIELDS + 1);
    if (texts.length < 2 || texts.length > MAX_FIELDS) {
      throw Failure.damaged(
          "the value does not have 2 to "
              + MAX_FIELDS
              + " fields with '"
              + separator
              + "' between them");
    }
    List<byte[]> fields = new ArrayList<>();
    for (String field : texts) {
      fields.add(notation.decode(field.getBytes(ISO_8859_1)));
    }
    return fields;
  }
}
