package org.blockzoo.cli.recipe;

import static org.blockzoo.cli.error.Failure.refuseIf;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.TeeInputStream;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.text.BulkInputStream;
import org.blockzoo.cli.text.Lookahead;
import org.blockzoo.cli.text.Notation;
import org.blockzoo.cli.text.Tail;
import org.blockzoo.cli.text.Transfer;
import org.blockzoo.mode.Direction;
import org.blockzoo.mode.Operation;
import org.blockzoo.mode.Parameters;
import org.jspecify.annotations.Nullable;

/**
 * Encrypts and decrypts single messages in binary: a header, if the keying has one, and ciphertext.
 */
public record MessageCipher(Settings settings, Secret secret) {
  /** For the messages that cannot be read piece by piece. */
  private static final int MAX_WHOLE_BYTES = 1 << 30;

  /** Refuses a key or an IV that does not suit the cipher, before any file is opened. */
  public void check() throws Failure {
    begin(Direction.ENCRYPT, open(settings.keying().newHeader(settings.cipher(), secret)));
  }

  public Transfer encrypt(InputStream plaintext) throws IOException {
    if (settings.keying().envelope().isPresent()) {
      byte[] message = Notation.join(encrypt(readWhole(plaintext, MAX_WHOLE_BYTES)));
      return out -> out.write(message);
    }
    byte[] header = settings.keying().newHeader(settings.cipher(), secret);
    Keying.Opened opened = open(header);
    Operation operation = begin(Direction.ENCRYPT, opened);
    Tail seen = new Tail(OutputStream.nullOutputStream(), 1);
    InputStream padding =
        new BulkInputStream() {
          private @Nullable InputStream bytes;

          @Override
          public int read(byte[] into, int offset, int length) throws IOException {
            bytes =
                bytes != null
                    ? bytes
                    : new ByteArrayInputStream(paddingAfter(seen.last(), seen.length()));
            return bytes.read(into, offset, length);
          }
        };
    InputStream padded =
        new SequenceInputStream(
            CloseShieldInputStream.wrap(new TeeInputStream(plaintext, seen)), padding);
    return out -> {
      Lookahead ciphertext =
          new Lookahead(new CipherStream(settings.cipher(), operation, padded, this::needsPadding));
      out.write(header, 0, opened.headerBytes());
      IOUtils.copy(ciphertext, out, 1 << 16);
      out.write(header, opened.headerBytes(), opened.trailerBytes());
    };
  }

  /**
   * Encrypts a short message without the buffers of a stream. Any salt and IV are parts of their
   * own.
   */
  public List<byte[]> encrypt(byte[] plaintext) throws Failure {
    byte[] header = settings.keying().newHeader(settings.cipher(), secret);
    Keying.Opened opened = open(header);
    Optional<Envelope> envelope = settings.keying().envelope();
    byte[] padded =
        envelope.isPresent()
            ? envelope.get().wrap(plaintext)
            : Headers.join(plaintext, paddingAfter(plaintext, plaintext.length));
    int ivAt = opened.headerBytes() - opened.iv().length;
    int saltBytes =
        ivAt > 0
                && Arrays.equals(
                    header, ivAt, opened.headerBytes(), opened.iv(), 0, opened.iv().length)
            ? ivAt
            : 0;
    List<byte[]> parts = new ArrayList<>();
    parts.add(Arrays.copyOf(header, saltBytes));
    parts.add(Arrays.copyOfRange(header, saltBytes, opened.headerBytes()));
    parts.removeIf(part -> part.length == 0);
    parts.add(run(Direction.ENCRYPT, opened, padded, 0, padded.length));
    if (opened.trailerBytes() > 0) {
      parts.add(Arrays.copyOfRange(header, opened.headerBytes(), header.length));
    }
    return parts;
  }

  static byte[] readWhole(InputStream in, int maxBytes) throws IOException {
    byte[] message = in.readNBytes(maxBytes + 1);
    if (message.length > maxBytes) {
      throw Failure.tooLong("the message", maxBytes);
    }
    return message;
  }

  /** Decrypts a message, and leaves its padding on unless an envelope takes it off. */
  public InputStream padded(InputStream ciphertext) throws IOException {
    if (settings.keying().readsWholeMessage(secret) || settings.keying().envelope().isPresent()) {
      return new ByteArrayInputStream(padded(readWhole(ciphertext, MAX_WHOLE_BYTES)));
    }
    Lookahead message = new Lookahead(ciphertext);
    Keying.Opened opened = open(message.startBytes());
    message.skipNBytes(opened.headerBytes());
    return new CipherStream(
        settings.cipher(), begin(Direction.DECRYPT, opened), message, this::cutShort);
  }

  public byte[] padded(byte[] message) throws Failure {
    Keying.Opened opened = open(message);
    byte[] plain =
        run(
            Direction.DECRYPT,
            opened,
            message,
            opened.headerBytes(),
            message.length - opened.headerBytes() - opened.trailerBytes());
    Optional<Envelope> envelope = settings.keying().envelope();
    return envelope.isPresent() ? envelope.get().unwrap(plain) : plain;
  }

  /** The same for the whole blocks in the start of a message. */
  public byte[] paddedStart(byte[] start, Keying.Opened opened) throws Failure {
    int length = start.length - opened.headerBytes();
    return run(
        Direction.DECRYPT,
        opened,
        start,
        opened.headerBytes(),
        length - length % settings.cipher().blocks().bytes());
  }

  public Keying.Opened open(byte[] message) throws Failure {
    return settings.keying().open(message, settings.cipher(), secret);
  }

  private byte[] run(Direction direction, Keying.Opened opened, byte[] in, int offset, int length)
      throws Failure {
    CipherMode cipher = settings.cipher();
    Supplier<Failure> wrongLength =
        direction == Direction.ENCRYPT ? this::needsPadding : this::cutShort;
    if (cipher.blocks().areWhole() && length % cipher.blocks().bytes() != 0) {
      throw wrongLength.get();
    }
    Operation operation = begin(direction, opened);
    int pieceBytes = CipherStream.restartBytes(cipher);
    if (length <= pieceBytes) {
      return CipherStream.run(operation, in, offset, length, true, wrongLength);
    }
    ByteBuffer result = ByteBuffer.allocate(length);
    for (int at = 0; at < length; at += pieceBytes) {
      result.put(
          CipherStream.run(
              operation, in, offset + at, Math.min(pieceBytes, length - at), true, wrongLength));
    }
    return result.array();
  }

  private Operation begin(Direction direction, Keying.Opened opened) throws Failure {
    CipherMode cipher = settings.cipher();
    refuseIf(
        cipher.hasShortCounter() && opened.iv().length >= cipher.blocks().bytes(),
        "--short-counter needs an IV that is shorter than a block");
    try {
      return cipher
          .bare()
          .start(
              direction,
              secret.expanded(cipher.algorithm(), opened.key()),
              new Parameters(opened.iv(), cipher.bare().tagBytes(), null));
    } catch (GeneralSecurityException e) {
      throw Failure.usage(String.valueOf(e.getMessage()).replace("/NoPadding", ""));
    }
  }

  private byte[] paddingAfter(byte[] end, long length) throws Failure {
    return settings.ending().paddingFor(length, end.length == 0 ? 0 : end[end.length - 1]);
  }

  private Failure needsPadding() {
    return Failure.usage(wrongLength() + "; choose a padding");
  }

  private Failure cutShort() {
    return Failure.damaged(wrongLength() + ": the data is cut short, or the settings are wrong");
  }

  private String wrongLength() {
    return "the length does not suit "
        + settings.cipher().algorithm()
        + ", whose blocks have "
        + settings.cipher().blocks().bytes()
        + " bytes";
  }
}
