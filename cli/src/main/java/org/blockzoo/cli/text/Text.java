package org.blockzoo.cli.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.apache.commons.io.output.WriterOutputStream;
import org.blockzoo.cli.error.Failure;
import org.jspecify.annotations.Nullable;

/**
 * The one reader of text as people save it: in UTF-16 behind a byte-order mark, or else in UTF-8 or
 * another superset of ASCII, with or without a mark.
 */
public final class Text {
  private static final int START_BYTES = 1 << 16;
  private static final int SHOWN_BYTES = 1024;

  private final @Nullable ByteOrderMark mark;
  private final Lookahead bytes;

  public Text(InputStream file) throws IOException {
    BOMInputStream marked =
        BOMInputStream.builder()
            .setInputStream(file)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    mark = marked.getBOM();
    InputStream narrow = marked;
    if (mark != null && !mark.equals(ByteOrderMark.UTF_8)) {
      Reader wide =
          new InputStreamReader(marked, Charset.forName(mark.getCharsetName()).newDecoder());
      narrow = ReaderInputStream.builder().setReader(wide).setCharset(UTF_8).get();
    }
    bytes = new Lookahead(narrow, START_BYTES);
    if (bytes.start().indexOf(0) >= 0) {
      throw Failure.damaged(
          "this is not text, but binary data or UTF-16 without a byte-order mark");
    }
  }

  /** A whole file. It must be Unicode: replacing bad bytes would make different texts equal. */
  public static String decode(byte[] file) throws IOException {
    byte[] utf8 = new Text(new ByteArrayInputStream(file)).bytes.readAllBytes();
    return UTF_8.newDecoder().decode(ByteBuffer.wrap(utf8)).toString();
  }

  /**
   * A file's start as an editor shows it, from its first visible character; empty if it is binary.
   */
  public static String shownStart(Lookahead file) {
    try {
      return new Text(new ByteArrayInputStream(file.startBytes(), 0, SHOWN_BYTES))
          .bytes
          .start()
          .stripLeading();
    } catch (IOException notText) {
      return "";
    }
  }

  /**
   * Writes the same mark now, and gives a stream that turns such bytes back into the file's
   * encoding.
   */
  public OutputStream savedAlike(OutputStream out) throws IOException {
    if (mark == null) {
      return out;
    }
    out.write(mark.getBytes());
    if (mark.equals(ByteOrderMark.UTF_8)) {
      return out;
    }
    Writer wide = new OutputStreamWriter(out, Charset.forName(mark.getCharsetName()));
    return WriterOutputStream.builder().setWriter(wide).setCharsetDecoder(UTF_8.newDecoder()).get();
  }

  /** The text without its mark, and in UTF-8 if it was UTF-16. */
  public Lookahead bytes() {
    return bytes;
  }
}
