package org.blockzoo.cli.text;

import java.io.IOException;
import java.io.InputStream;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.option.Arguments;

/** A way to write ciphertext down. Reading takes every common dialect of it. */
public interface Notation {
  /** The bytes themselves. */
  Notation BINARY =
      new Notation() {
        @Override
        public Arguments arguments() {
          return Arguments.NONE;
        }

        @Override
        public byte[] decode(byte[] value) {
          return value;
        }

        @Override
        public InputStream decode(InputStream file) {
          return file;
        }

        @Override
        public byte[] encode(byte[] message) {
          return message;
        }

        @Override
        public Transfer encode(Transfer message) {
          return message;
        }
      };

  /** What chooses it. */
  Arguments arguments();

  /** Decodes one value, such as a key or a field of a table. */
  byte[] decode(byte[] value) throws Failure;

  /** Decodes a file that holds one message. */
  InputStream decode(InputStream file) throws IOException;

  /** Encodes one value, with no line breaks. */
  byte[] encode(byte[] message);

  /** Encodes a file that holds one message. */
  Transfer encode(Transfer message);
}
