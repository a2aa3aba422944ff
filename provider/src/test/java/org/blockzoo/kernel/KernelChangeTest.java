package org.blockzoo.kernel;

import static org.blockzoo.testing.Fixtures.randomBytes;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.core.Backend;
import org.blockzoo.core.BlockCipher;
import org.blockzoo.mode.block.Ctr;
import org.bouncycastle.crypto.StreamCipher;
import org.bouncycastle.crypto.engines.IDEAEngine;
import org.bouncycastle.crypto.modes.SICBlockCipher;
import org.bouncycastle.crypto.params.KeyParameter;
import org.bouncycastle.crypto.params.ParametersWithIV;
import org.junit.jupiter.api.Test;

/** Each thread is in the middle of one message while the JVM moves from kernel to kernel. */
class KernelChangeTest {
  private static final int THREADS = 4;
  private static final int CALL_BYTES = 8192 + 5;
  private static final int CALLS = 8;

  private final KernelList<?> list = unused((KernelList<?>) Catalog.get("IDEA").kernels());
  private final List<List<String>> ranByStage = new ArrayList<>();
  private final CyclicBarrier endOfStage = new CyclicBarrier(THREADS, this::noteKernels);

  private static <C extends BlockCipher> KernelList<?> unused(KernelList<C> list) {
    return (KernelList<?>)
        KernelList.of(list.keySchedule, list.batchBytes)
            .withC2(Backend.LOOPS, list.bulk.minBytes(), list.bulk.factory())
            .withVector(list.vector.minBytes(), list.vector.factory());
  }

  @Test
  void everyThreadGetsBouncyCastlesBytes() throws Exception {
    // The test holds the trial's turn, and later takes it with made-up times.
    assertTrue(list.encryption.trial().claimsTurn(Integer.MAX_VALUE));
    List<Callable<Void>> streams =
        IntStream.range(0, THREADS).<Callable<Void>>mapToObj(i -> () -> stream(i)).toList();
    ExecutorService pool = Executors.newFixedThreadPool(THREADS);
    try {
      for (Future<Void> stream : pool.invokeAll(streams)) {
        stream.get();
      }
    } finally {
      pool.shutdown();
    }

    List<String> all = List.of("basic", "loops", "vector");
    assertEquals(
        List.of(
            all.subList(0, 1), all.subList(0, 2), all.subList(0, Listed.VECTORS_EXPECTED ? 3 : 2)),
        ranByStage);
  }

  private Void stream(int thread) throws Exception {
    byte[] key = randomBytes(thread, 16);
    byte[] iv = randomBytes(~thread, 8);
    Ctr ours = Ctr.fromIv(list.newCipher(key, Backend.AUTO), iv);
    byte[] plaintext = randomBytes(thread, 3 * CALLS * CALL_BYTES);
    byte[] actual = new byte[plaintext.length];
    for (int call = 0; call < 3 * CALLS; call++) {
      // The other threads are running meanwhile.
      if (thread == 0 && call == CALLS + 2) {
        list.encryption.warmUp().next((int) WarmUp.START_BYTES);
      } else if (thread == 1 && call == 2 * CALLS + 2) {
        list.encryption.trial().takeTurn(() -> 1_000_000, () -> 1, VectorGate::isWorthTrying);
      }
      ours.process(plaintext, call * CALL_BYTES, actual, call * CALL_BYTES, CALL_BYTES);
      if (call % CALLS == CALLS - 1) {
        endOfStage.await(2, TimeUnit.MINUTES);
      }
    }
    StreamCipher peer = SICBlockCipher.newInstance(new IDEAEngine());
    peer.init(true, new ParametersWithIV(new KeyParameter(key), iv));
    byte[] expected = new byte[plaintext.length];
    peer.processBytes(plaintext, 0, plaintext.length, expected, 0);
    assertArrayEquals(expected, actual);
    return null;
  }

  private void noteKernels() {
    Map<String, Long> blocks = list.blocksByKernel();
    ranByStage.add(blocks.keySet().stream().filter(name -> blocks.get(name) > 0).toList());
  }
}
