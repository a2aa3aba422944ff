package org.blockzoo.kernel;

import static org.blockzoo.testing.Fixtures.randomBytes;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.core.Algorithm;
import org.blockzoo.core.BlockCipher;
import org.blockzoo.core.Kernel;
import org.blockzoo.testing.ChildJvm;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * A vector kernel that C2 fails to keep in registers still gives the right answer, slowly, and
 * allocates. All kernels share one JVM here, because one can spoil the profile of another.
 */
@Tag("kernel")
class AllocationTest {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private static final int CALLS = 20;

  /** A healthy kernel needs a few dozen. */
  private static final int ATTEMPTS = 1000;

  /** Under -Xbatch a thread waits for the compiler, so the calls that warm a kernel are counted. */
  @Test
  void noWarmKernelAllocates() throws Exception {
    List<String> options =
        new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
    options.add("-Xbatch");
    options.add("-D" + Listed.EXPECTED_BACKEND + "=" + System.getProperty(Listed.EXPECTED_BACKEND));
    List<String> output = ChildJvm.runMain(options, AllocationTest.class).output();
    assertEquals(List.of("[]"), output.stream().filter(l -> !l.startsWith("WARNING")).toList());
  }

  /** Prints the kernels that go on allocating. */
  public static void main(String[] arguments) throws InvalidKeyException {
    byte[] data = randomBytes(1, 8192);
    Map<String, Runnable> calls = new LinkedHashMap<>();
    for (Listed listed : Listed.all()) {
      Kernel kernel = listed.newKernel(keyFor(listed.algorithm()));
      int blocks = data.length / listed.algorithm().blockBytes();
      calls.put(listed + " encryption", () -> kernel.encrypt(data, 0, data, 0, blocks));
      calls.put(listed + " decryption", () -> kernel.decrypt(data, 0, data, 0, blocks));
    }
    for (Algorithm algorithm : Catalog.algorithms()) {
      BlockCipher cipher = algorithm.newCipher(keyFor(algorithm));
      int blocks = data.length / algorithm.blockBytes();
      calls.put(algorithm + " under the rule", () -> cipher.encrypt(data, 0, data, 0, blocks));
    }

    calls.values().forEach(AllocationTest::settles);

    System.out.println(calls.keySet().stream().filter(name -> !settles(calls.get(name))).toList());
  }

  private static byte[] keyFor(Algorithm algorithm) {
    return randomBytes(2, algorithm.keySizes().defaultBytes());
  }

  private static boolean settles(Runnable call) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      long before = THREADS.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < CALLS; i++) {
        call.run();
      }
      if (THREADS.getCurrentThreadAllocatedBytes() == before) {
        return true;
      }
    }
    return false;
  }
}
