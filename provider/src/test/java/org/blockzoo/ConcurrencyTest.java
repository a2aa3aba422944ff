package org.blockzoo;

import static org.blockzoo.testing.Fixtures.randomBytes;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.Provider;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import javax.crypto.Cipher;
import javax.crypto.Mac;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.core.Algorithm;
import org.blockzoo.testing.ChildJvm;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("once")
class ConcurrencyTest {
  private static final int THREADS = 8;

  private static final List<String> EXPECTED = new ArrayList<>();

  @BeforeAll
  static void doEachThreadsWorkAlone() throws Exception {
    for (int thread = 0; thread < THREADS; thread++) {
      EXPECTED.add(Race.useEverything(thread, new CyclicBarrier(1)));
    }
    EXPECTED.add("other threads: []");
  }

  /** In a fresh JVM, so that the threads also race to build the provider and every table. */
  @ParameterizedTest
  @ValueSource(strings = {"loops", "vector"})
  void threadsThatShareAProviderFromItsFirstUseGetWhatOneGetsAndItStartsNone(String backend)
      throws Exception {
    ChildJvm run =
        ChildJvm.runMain(
            List.of("--add-modules=jdk.incubator.vector", "-Dblockzoo.backend=" + backend),
            Race.class);

    assertEquals(
        EXPECTED, run.output().stream().filter(line -> !line.startsWith("WARNING")).toList());
  }

  static final class Race {
    public static void main(String[] arguments) throws Exception {
      Set<Thread> known = new HashSet<>(Thread.getAllStackTraces().keySet());
      CyclicBarrier together = new CyclicBarrier(THREADS);
      ExecutorService pool =
          Executors.newFixedThreadPool(
              THREADS,
              task -> {
                Thread thread = new Thread(task);
                known.add(thread);
                return thread;
              });
      List<Callable<String>> tasks =
          IntStream.range(0, THREADS)
              .<Callable<String>>mapToObj(thread -> () -> useEverything(thread, together))
              .toList();
      for (Future<String> result : pool.invokeAll(tasks)) {
        System.out.println(result.get());
      }
      var others = Thread.getAllStackTraces().keySet().stream().filter(t -> !known.contains(t));
      System.out.println("other threads: " + others.toList());
      pool.shutdown();
    }

    static String useEverything(int seed, CyclicBarrier together) throws Exception {
      together.await();
      Provider provider = BlockzooProvider.instance();
      MessageDigest results = MessageDigest.getInstance("Streebog-512", provider);
      for (Algorithm algorithm : Catalog.algorithms()) {
        together.await();
        use(provider, algorithm, seed, results);
      }
      return HexFormat.of().formatHex(results.digest());
    }

    private static void use(Provider provider, Algorithm algorithm, int seed, MessageDigest results)
        throws GeneralSecurityException {
      var key =
          new SecretKeySpec(
              randomBytes(seed, algorithm.keySizes().defaultBytes()), algorithm.name());
      var iv = new IvParameterSpec(randomBytes(seed, algorithm.blockBytes()));
      byte[] data = randomBytes(seed, 3 * 2048);
      for (String mode : List.of("CBC", "CTR")) {
        Cipher cipher = Cipher.getInstance(algorithm + "/" + mode + "/NoPadding", provider);
        cipher.init(Cipher.DECRYPT_MODE, key, iv);
        results.update(cipher.doFinal(data));
      }
      Mac mac = Mac.getInstance(algorithm + "-CMAC", provider);
      mac.init(key);
      results.update(mac.doFinal(data));
    }
  }
}
