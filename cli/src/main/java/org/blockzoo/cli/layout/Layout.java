package org.blockzoo.cli.layout;

import java.io.IOException;
import java.io.InputStream;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.text.Transfer;

/** Where the messages lie in a file. */
public interface Layout {
  /** The file is one message. */
  Layout WHOLE =
      new Layout() {
        @Override
        public Arguments arguments() {
          return Arguments.NONE;
        }

        @Override
        public Transfer convert(InputStream file, Conversion conversion, BadRows badRows)
            throws IOException {
          return conversion.file(file);
        }
      };

  /** What chooses it. */
  Arguments arguments();

  /** The same file with each message converted. */
  Transfer convert(InputStream file, Conversion conversion, BadRows badRows) throws IOException;
}
