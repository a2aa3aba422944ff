package org.blockzoo.jca;

import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.zip.CRC32C;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.ShortBufferException;
import org.blockzoo.mode.Operation;

/**
 * Runs an {@link Operation} on buffers. CipherSpi's own methods demand more room than is written.
 *
 * <p>Two heap buffers are used where they lie. Anything else is copied through the heap in slices,
 * each of which is read before the output of the slice before it is written. A short buffer, bad
 * padding or a bad tag moves no position.
 */
@SuppressWarnings("ByteBufferBackingArray") // start() adds the array offset.
final class ByteBuffers {
  private static final int SLICE_BYTES = 1 << 16;

  /** Well under a slice, since output also runs ahead by the input that an operation held back. */
  private static final int SAFE_LEAD_BYTES = SLICE_BYTES / 2;

  private ByteBuffers() {}

  static void aad(Operation operation, ByteBuffer input) {
    while (input.hasRemaining()) {
      byte[] slice = read(input, input.position(), SLICE_BYTES);
      operation.aad(slice, 0, slice.length);
      input.position(input.position() + slice.length);
    }
  }

  static int update(Operation operation, ByteBuffer input, ByteBuffer output)
      throws ShortBufferException {
    long neededBytes = operation.updateBytes(input.remaining());
    Operation.requireRoom(neededBytes, output.remaining());
    if (input.hasArray() && output.hasArray()) {
      int length = input.remaining();
      return advance(
          input,
          output,
          operation.update(input.array(), start(input), length, output.array(), start(output)));
    }
    reserveIfSliced(operation, input);
    int outputStart = output.position();
    byte[] last = updateUpToLastSlice(operation, input, output, sliceBytes(input, output));
    output.put(update(operation, last));
    input.position(input.limit());
    return output.position() - outputStart;
  }

  static int finish(Operation operation, ByteBuffer input, ByteBuffer output)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
    int length = input.remaining();
    int roomBytes = output.remaining();
    if (input.hasArray() && output.hasArray()) {
      return advance(
          input,
          output,
          operation.finish(
              input.array(), start(input), length, output.array(), start(output), roomBytes));
    }
    reserveIfSliced(operation, input);
    if (length > SLICE_BYTES && operation.finishBytes(length) > roomBytes) {
      Operation.requireRoom(exactFinishBytes(operation, input), roomBytes);
    }
    int sliceBytes = sliceBytes(input, output);
    // All that can be refused comes before the first slice, which no operation could take back.
    long earlyBytes = operation.updateBytes(Math.max(0, length - 1) / sliceBytes * sliceBytes);
    byte[] end =
        operation.newOutput(
            (int) (Math.min(operation.finishBytes(length), roomBytes) - earlyBytes));
    ByteBuffer out = output.slice();
    byte[] last = updateUpToLastSlice(operation, input.slice(), out, sliceBytes);
    out.put(end, 0, operation.finish(last, 0, last.length, end, 0));
    return advance(input, output, out.position());
  }

  private static void reserveIfSliced(Operation operation, ByteBuffer input) {
    if (input.remaining() > SLICE_BYTES) {
      operation.reserve(input.remaining());
    }
  }

  /** Only decrypting shows how much padding there is, so this may decrypt once and go back. */
  private static long exactFinishBytes(Operation operation, ByteBuffer input)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
    Optional<Runnable> goBack = operation.checkpointIfResultMayShrink();
    if (goBack.isEmpty()) {
      return operation.finishBytes(input.remaining());
    }
    long total = 0;
    for (ByteBuffer in = input.slice(); in.hasRemaining(); ) {
      byte[] slice = read(in, in.position(), SLICE_BYTES);
      total += update(operation, slice).length;
      in.position(in.position() + slice.length);
    }
    total += operation.finish(new byte[0], 0, 0, new byte[(int) operation.finishBytes(0)], 0);
    goBack.get().run();
    return total;
  }

  /** Returns the last slice, unprocessed. The positions follow the operation, slice by slice. */
  private static byte[] updateUpToLastSlice(
      Operation operation, ByteBuffer input, ByteBuffer output, int sliceBytes) {
    byte[] slice = read(input, input.position(), sliceBytes);
    while (slice.length < input.remaining()) {
      byte[] next = read(input, input.position() + slice.length, sliceBytes);
      output.put(update(operation, slice));
      input.position(input.position() + slice.length);
      slice = next;
    }
    return slice;
  }

  private static byte[] update(Operation operation, byte[] slice) {
    byte[] result = new byte[(int) operation.updateBytes(slice.length)];
    operation.update(slice, 0, slice.length, result, 0);
    return result;
  }

  /** The input is one slice if the output starts so far inside it as to overwrite unread bytes. */
  private static int sliceBytes(ByteBuffer input, ByteBuffer output) {
    boolean couldOvertake = input.remaining() > SLICE_BYTES && output.hasRemaining();
    return couldOvertake && startsInside(output, input) ? input.remaining() : SLICE_BYTES;
  }

  /**
   * Java has no way to ask whether two buffers share memory. So this flips the output's first byte,
   * and sees whether the input changes: a CRC notices every change of one byte.
   */
  private static boolean startsInside(ByteBuffer output, ByteBuffer input) {
    long before = checksumPastSafeLead(input);
    byte first = output.get(output.position());
    output.put(output.position(), (byte) ~first);
    long after = checksumPastSafeLead(input);
    output.put(output.position(), first);
    return before != after;
  }

  private static long checksumPastSafeLead(ByteBuffer input) {
    CRC32C checksum = new CRC32C();
    checksum.update(input.slice().position(SAFE_LEAD_BYTES));
    return checksum.getValue();
  }

  private static byte[] read(ByteBuffer input, int index, int maxBytes) {
    byte[] slice = new byte[Math.min(maxBytes, input.limit() - index)];
    input.get(index, slice);
    return slice;
  }

  private static int start(ByteBuffer heap) {
    return heap.arrayOffset() + heap.position();
  }

  private static int advance(ByteBuffer input, ByteBuffer output, int written) {
    input.position(input.limit());
    output.position(output.position() + written);
    return written;
  }
}
