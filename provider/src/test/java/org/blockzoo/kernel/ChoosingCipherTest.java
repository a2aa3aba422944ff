package org.blockzoo.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.blockzoo.core.Backend;
import org.blockzoo.core.BlockCipher;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rule, on kernels that only note their calls. */
class ChoosingCipherTest {
  private static final int BATCH_BYTES = 8192;

  private final byte[] data = new byte[BATCH_BYTES];
  private final List<String> rehearsals = new ArrayList<>();
  private String lastKernel = "";
  private long rehearsalNanos;

  private final class Noting implements BlockCipher {
    private final String name;

    Noting(String name) {
      this.name = name;
    }

    @Override
    public int blockBytes() {
      return 1;
    }

    @Override
    public void encrypt(byte[] in, int inOff, byte[] out, int outOff, int blocks) {
      if (in == data) {
        lastKernel = name;
        return;
      }
      rehearsals.add(name + " " + blocks);
      long end = System.nanoTime() + (name.equals("vector") ? 0 : rehearsalNanos);
      while (System.nanoTime() < end) {
        LockSupport.parkNanos(rehearsalNanos);
      }
    }

    @Override
    public void decrypt(byte[] in, int inOff, byte[] out, int outOff, int blocks) {
      encrypt(in, inOff, out, outOff, blocks);
    }
  }

  private final KernelList<Noting> basicOnly = KernelList.of(k -> new Noting("basic"), BATCH_BYTES);
  private final KernelList<Noting> withLoops =
      basicOnly.withC2(Backend.LOOPS, 512, basic -> new Noting("loops"));

  private String kernelFor(BlockCipher cipher, int bytes) {
    cipher.encrypt(data, 0, data, 0, bytes);
    return lastKernel;
  }

  private String kernelAfter(long totalBytes, BlockCipher cipher, int bytes) {
    for (long done = 0; done < totalBytes; done += bytes) {
      kernelFor(cipher, bytes);
    }
    return kernelFor(cipher, bytes);
  }

  @ParameterizedTest
  @CsvSource({
    "AUTO, 319, basic", "AUTO, 320, sliced", "SCALAR, 320, sliced", "SLICED, 319, basic",
    "SLICED, 320, sliced", "BASIC, 8192, basic", "LOOPS, 320, sliced", "VECTOR, 320, sliced"
  })
  void theLengthAndTheBackendChooseFromTheFirstCall(Backend backend, int bytes, String expected) {
    var list = basicOnly.with(Backend.SLICED, 320, basic -> new Noting("sliced"));
    assertEquals(expected, kernelFor(list.newCipher(data, backend), bytes));
  }

  @Test
  void loopsWaitForALongJobUnlessTheyArePinned() {
    BlockCipher cipher = withLoops.newCipher(data, Backend.AUTO);
    assertEquals("loops", kernelFor(withLoops.newCipher(data, Backend.LOOPS), 512));
    assertEquals("basic", kernelFor(cipher, BATCH_BYTES));
    assertEquals("loops", kernelAfter(WarmUp.START_BYTES, cipher, BATCH_BYTES));
    assertEquals(List.of(), rehearsals);
    assertEquals("basic", kernelFor(withLoops.newCipher(data, Backend.BASIC), BATCH_BYTES));
    cipher.decrypt(data, 0, data, 0, BATCH_BYTES);
    assertEquals("basic", lastKernel);
  }

  @Test
  void shortCallsReachLoopsOnlyAfterManyWholeBatches() {
    BlockCipher cipher = withLoops.newCipher(data, Backend.AUTO);
    assertEquals("basic", kernelAfter(WarmUp.END_BYTES - 1024, cipher, 512));
    assertEquals(0, withLoops.blocksByKernel().get("loops"));
    assertEquals(Set.of("loops " + BATCH_BYTES), Set.copyOf(rehearsals));
    assertEquals((WarmUp.END_BYTES - WarmUp.START_BYTES) / BATCH_BYTES, rehearsals.size());
    assertEquals("loops", kernelAfter(512, cipher, 512));
    assertEquals("basic", kernelFor(cipher, 511));
  }

  /** The rival sleeps, so the vector kernel would have to be held up in all its turns to lose. */
  @Test
  @Tag("vector")
  void onlyAutoHoldsATrialAndItsWinnerServesEveryCipher() {
    rehearsalNanos = 20_000_000;
    var list = withLoops.withVector(1024, basic -> new Noting("vector"));
    long bytes = VectorTrial.FIRST_TIMING_BYTES + 1000L * BATCH_BYTES;
    BlockCipher scalar = list.newCipher(data, Backend.SCALAR);
    assertEquals("loops", kernelAfter(bytes, scalar, BATCH_BYTES));
    assertEquals(List.of(), rehearsals);

    assertEquals("vector", kernelAfter(bytes, list.newCipher(data, Backend.AUTO), BATCH_BYTES));

    assertTrue(rehearsals.contains("vector " + BATCH_BYTES));
    assertEquals("vector", kernelFor(list.newCipher(data, Backend.AUTO), 1024));
    assertEquals("loops", kernelFor(list.newCipher(data, Backend.AUTO), 1023));
    assertEquals("loops", kernelFor(scalar, BATCH_BYTES));
  }
}
