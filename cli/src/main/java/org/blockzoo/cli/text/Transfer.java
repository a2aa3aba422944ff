package org.blockzoo.cli.text;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Base64;

/** Work that is ready to run, with nothing left to ask the user. */
@FunctionalInterface
public interface Transfer {
  /** Writes the whole result, and leaves the stream open. */
  void writeTo(OutputStream out) throws IOException;

  /** The same result in Base64, 64 characters to a line, between two pieces of text. */
  default Transfer inBase64(String before, String after) {
    return out -> {
      OutputStream text =
          new BufferedOutputStream(out, 1 << 16) {
            /** The encoder writes its padding only when closed. */
            @Override
            public void close() throws IOException {
              write(("\n" + after).getBytes(US_ASCII));
              flush();
            }
          };
      text.write(before.getBytes(US_ASCII));
      OutputStream encoder = Base64.getMimeEncoder(64, new byte[] {'\n'}).wrap(text);
      writeTo(encoder);
      encoder.close();
    };
  }
}
