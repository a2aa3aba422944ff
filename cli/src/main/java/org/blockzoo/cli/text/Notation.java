package org.blockzoo.cli.text;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.option.Arguments;

/** A way to write ciphertext down. Reading takes every common dialect of it. */
public interface Notation {
  /** For one value that is read whole. Far above any field that is kept encrypted. */
  int MAX_VALUE_BYTES = 9 << 20;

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
        public byte[] encode(List<byte[]> parts) {
          return join(parts);
        }

        @Override
        public Optional<UnaryOperator<Transfer>> encoder() {
          return Optional.of(message -> message);
        }
      };

  static byte[] join(List<byte[]> parts) {
    ByteBuffer all = ByteBuffer.allocate(parts.stream().mapToInt(part -> part.length).sum());
    parts.forEach(all::put);
    return all.array();
  }

  /** What chooses it. */
  Arguments arguments();

  /** Decodes one value, such as a key or a field of a table. */
  byte[] decode(byte[] value) throws Failure;

  /** Decodes a file that holds one message. */
  InputStream decode(InputStream file) throws IOException;

  /** Encodes one value from its salt, IV and ciphertext, in the order in which they are stored. */
  byte[] encode(List<byte[]> parts) throws Failure;

  /** What encodes a file of any length, if the notation can. */
  default Optional<UnaryOperator<Transfer>> encoder() {
    return Optional.empty();
  }

  /** Whether text that begins like this, and can be decoded, is likely to be meant so. */
  default boolean isSuggestedBy(String start) {
    return true;
  }

  /** How many bytes of a value the notation itself sets apart in front of the ciphertext. */
  default int headerBytes(byte[] value) throws Failure {
    return 0;
  }
}
