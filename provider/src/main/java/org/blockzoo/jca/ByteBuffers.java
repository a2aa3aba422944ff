package org.blockzoo.jca;

import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.zip.CRC32C;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.ShortBufferException;
import org.blockzoo.core.Scratch;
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

  // Kept from call to call. Plaintext is wiped from them.
  private final Scratch inScratch = new Scratch();
  private final Scratch outScratch = new Scratch();

  void aad(Operation operation, ByteBuffer input) {
    while (input.hasRemaining()) {
      int length = Math.min(input.remaining(), SLICE_BYTES);
      operation.aad(read(operation, input, 0, length), 0, length);
      input.position(input.position() + length);
    }
  }

  int update(Operation operation, ByteBuffer input, ByteBuffer output) throws ShortBufferException {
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
    try {
      byte[] last = updateUpToLastSlice(operation, input, output, sliceBytes(input, output));
      byte[] result = array(outScratch, operation, operation.updateBytes(input.remaining()));
      output.put(result, 0, operation.update(last, 0, input.remaining(), result, 0));
    } finally {
      wipe();
    }
    input.position(input.limit());
    return output.position() - outputStart;
  }

  int finish(Operation operation, ByteBuffer input, ByteBuffer output)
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
    try {
      return advance(input, output, finishInSlices(operation, input.slice(), output.slice()));
    } finally {
      wipe();
    }
  }

  private int finishInSlices(Operation operation, ByteBuffer input, ByteBuffer output)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
    int length = input.remaining();
    int roomBytes = output.remaining();
    if (length > SLICE_BYTES && operation.finishBytes(length) > roomBytes) {
      Operation.requireRoom(exactFinishBytes(operation, input), roomBytes);
    }
    int sliceBytes = sliceBytes(input, output);
    // All that can be refused comes before the first slice, which no operation could take back.
    long earlyBytes = operation.updateBytes(Math.max(0, length - 1) / sliceBytes * sliceBytes);
    int endBytes = (int) (Math.min(operation.finishBytes(length), roomBytes) - earlyBytes);
    byte[] end = array(outScratch, operation, endBytes);
    byte[] last = updateUpToLastSlice(operation, input, output, sliceBytes);
    output.put(end, 0, operation.finish(last, 0, input.remaining(), end, 0, endBytes));
    return output.position();
  }

  private static void reserveIfSliced(Operation operation, ByteBuffer input) {
    if (input.remaining() > SLICE_BYTES) {
      operation.reserve(input.remaining());
    }
  }

  /** Only decrypting shows how much padding there is, so this may decrypt once and go back. */
  private long exactFinishBytes(Operation operation, ByteBuffer input)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
    Optional<Runnable> goBack = operation.checkpointIfResultMayShrink();
    if (goBack.isEmpty()) {
      return operation.finishBytes(input.remaining());
    }
    long total = 0;
    for (ByteBuffer in = input.slice(); in.hasRemaining(); ) {
      int length = Math.min(in.remaining(), SLICE_BYTES);
      byte[] result = array(outScratch, operation, operation.updateBytes(length));
      total += operation.update(read(operation, in, 0, length), 0, length, result, 0);
      in.position(in.position() + length);
    }
    total += operation.finish(new byte[0], 0, 0, new byte[(int) operation.finishBytes(0)], 0);
    goBack.get().run();
    return total;
  }

  /**
   * Returns an array that starts with the last slice, unprocessed. The positions follow the
   * operation, slice by slice.
   */
  private byte[] updateUpToLastSlice(
      Operation operation, ByteBuffer input, ByteBuffer output, int sliceBytes) {
    byte[] slice = read(operation, input, 0, sliceBytes);
    while (input.remaining() > sliceBytes) {
      byte[] result = array(outScratch, operation, operation.updateBytes(sliceBytes));
      int resultBytes = operation.update(slice, 0, sliceBytes, result, 0);
      slice = read(operation, input, sliceBytes, sliceBytes);
      output.put(result, 0, resultBytes);
      input.position(input.position() + sliceBytes);
    }
    return slice;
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

  private byte[] read(Operation operation, ByteBuffer input, int skippedBytes, int maxBytes) {
    int length = Math.min(maxBytes, input.remaining() - skippedBytes);
    byte[] slice = array(inScratch, operation, length);
    input.get(input.position() + skippedBytes, slice, 0, length);
    return slice;
  }

  /** An array for a whole long message is not kept. */
  private static byte[] array(Scratch kept, Operation operation, long bytes) {
    return bytes <= 2 * SLICE_BYTES ? kept.atLeast((int) bytes) : operation.newOutput((int) bytes);
  }

  private void wipe() {
    inScratch.wipe();
    outScratch.wipe();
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
