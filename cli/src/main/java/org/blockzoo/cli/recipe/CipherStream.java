package org.blockzoo.cli.recipe;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.function.Supplier;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.ShortBufferException;
import org.blockzoo.cli.error.ExitCode;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.text.PieceInputStream;
import org.blockzoo.mode.Operation;
import org.jspecify.annotations.Nullable;

/** Runs one message through a cipher, piece by piece. */
final class CipherStream extends PieceInputStream {
  private static final int PIECE_BYTES = 1 << 16;
  private static final int SHORT_COUNTER_BLOCKS = 256;

  private final CipherMode cipher;
  private final Operation operation;
  private final InputStream in;
  private final Supplier<Failure> wrongLength;

  private boolean ended;

  CipherStream(
      CipherMode cipher, Operation operation, InputStream in, Supplier<Failure> wrongLength) {
    this.cipher = cipher;
    this.operation = operation;
    this.in = in;
    this.wrongLength = wrongLength;
  }

  @Override
  protected byte @Nullable [] nextPiece() throws IOException {
    if (ended) {
      return null;
    }
    byte[] piece = new byte[Math.min(restartBytes(cipher), PIECE_BYTES)];
    int count = in.readNBytes(piece, 0, piece.length);
    ended = count < piece.length;
    return run(operation, piece, 0, count, ended || cipher.hasShortCounter(), wrongLength);
  }

  /** A short counter starts again from its IV after so many bytes, as a finished operation does. */
  static int restartBytes(CipherMode cipher) {
    return cipher.hasShortCounter()
        ? SHORT_COUNTER_BLOCKS * cipher.blocks().bytes()
        : Integer.MAX_VALUE;
  }

  static byte[] run(
      Operation operation,
      byte[] in,
      int offset,
      int length,
      boolean isLast,
      Supplier<Failure> wrongLength)
      throws Failure {
    try {
      byte[] out =
          new byte
              [Math.toIntExact(
                  isLast ? operation.finishBytes(length) : operation.updateBytes(length))];
      int count =
          isLast
              ? operation.finish(in, offset, length, out, 0)
              : operation.update(in, offset, length, out, 0);
      return count == out.length ? out : Arrays.copyOf(out, count);
    } catch (BadPaddingException e) {
      throw new Failure(ExitCode.WRONG_SECRET, "the tag is wrong");
    } catch (IllegalBlockSizeException e) {
      throw wrongLength.get();
    } catch (IllegalStateException lengthLimit) {
      throw Failure.usage(String.valueOf(lengthLimit.getMessage()));
    } catch (ShortBufferException e) {
      throw new IllegalStateException("The operation asked for too little room", e);
    }
  }
}
