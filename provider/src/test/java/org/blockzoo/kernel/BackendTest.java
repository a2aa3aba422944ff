package org.blockzoo.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.security.InvalidKeyException;
import java.security.ProviderException;
import java.util.List;
import java.util.Map;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.core.Algorithm;
import org.blockzoo.core.BlockCipher;
import org.blockzoo.testing.ChildJvm;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("once")
class BackendTest {
  /** Each answer names the kernels of a first call, of a long job, and of a trial that is won. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -Dblockzoo.backend=auto | basic, loops, loops
          MODULE | basic, loops, vector
          MODULE -Dblockzoo.backend=loops | loops, loops, loops
          MODULE -Dblockzoo.backend=VECTOR | vector, vector, vector
          MODULE -XX:TieredStopAtLevel=1 | basic, basic, basic
          MODULE -Xint | basic, basic, basic
          -Dblockzoo.backend=vector | blockzoo.backend=vector needs the JVM option --add-modules jdk.incubator.vector
          -Dblockzoo.backend=simd | blockzoo.backend must be auto, scalar, basic, rows, sliced, loops or vector, not 'simd'
          """)
  void thePropertyAndTheJvmChooseTheKernels(String options, String expected) throws Exception {
    String spelledOut = options.replace("MODULE", "--add-modules=jdk.incubator.vector");
    List<String> output = ChildJvm.runMain(List.of(spelledOut.split(" ")), Probe.class).output();
    assertEquals(List.of(expected), output.stream().filter(l -> !l.startsWith("WARNING")).toList());
  }

  static final class Probe {
    private static final Algorithm PAGES = Catalog.get("PAGES-256");

    public static void main(String[] arguments) throws InvalidKeyException {
      try {
        BlockCipher cipher = PAGES.newCipher(new byte[32]);
        KernelList.Progress progress = ((KernelList<?>) PAGES.kernels()).encryption;
        System.out.print(kernelOfACall(cipher) + ", ");
        progress.warmUp().next(Integer.MAX_VALUE);
        System.out.print(kernelOfACall(cipher) + ", ");
        progress.trial().claimsTurn(Integer.MAX_VALUE);
        progress.trial().takeTurn(() -> 1_000_000, () -> 1, VectorGate::isWorthTrying);
        System.out.println(kernelOfACall(cipher));
      } catch (ProviderException e) {
        System.out.println(e.getMessage());
      }
    }

    private static String kernelOfACall(BlockCipher cipher) {
      Map<String, Long> before = PAGES.kernels().blocksByKernel();
      cipher.encrypt(new byte[4096], 0, new byte[4096], 0, 128);
      Map<String, Long> after = PAGES.kernels().blocksByKernel();
      after.entrySet().removeAll(before.entrySet());
      return String.join(" and ", after.keySet());
    }
  }
}
