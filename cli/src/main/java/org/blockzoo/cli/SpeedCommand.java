package org.blockzoo.cli;

import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.List;
import java.util.Locale;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.core.Algorithm;
import org.blockzoo.core.Backend;
import org.blockzoo.kernel.VectorGate;
import org.blockzoo.mode.Direction;
import org.blockzoo.mode.Operation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "speed",
    description = {
      "Show roughly how fast the ciphers encrypt on one core here.",
      "Each figure is the best of many short runs over 16 KiB in memory."
    },
    footer = {"  blockzoo speed", "  blockzoo speed --seconds 2 RC6 Kuznyechik"})
final class SpeedCommand extends Subcommand {
  private static final String ROW = "%-19s %11s %11s %11s";
  private static final int BUFFER_BYTES = 16384;
  private static final long RUN_NANOS = 10_000_000;
  private static final int MAX_SECONDS = 60;

  // The time that the provider gets to warm its kernels and to try the vector one.
  private static final double SCALAR_WARM_UP_SECONDS = 0.5;
  private static final double VECTOR_TRIAL_SECONDS = 4;

  private static final double CLEARLY_FASTER = 1.15;

  @Parameters(
      paramLabel = "CIPHER",
      converter = CipherNames.class,
      completionCandidates = CipherNames.class,
      description = "The ciphers to time. Default: all.")
  List<Algorithm> ciphers = Catalog.algorithms();

  @Option(
      names = "--seconds",
      paramLabel = "S",
      description = "The time for each figure. Default: ${DEFAULT-VALUE}.")
  double seconds = 0.3;

  @Override
  void execute() throws Failure {
    if (!(seconds > 0 && seconds <= MAX_SECONDS)) {
      throw Failure.usage("--seconds must be more than 0 and at most " + MAX_SECONDS);
    }
    print(ROW.formatted("MB/s", "CBC", "CTR", "CTR, vector"));
    Backend scalarBackend = allowsVectors() ? Backend.SCALAR : Backend.configured();
    for (Algorithm cipher : ciphers) {
      double chained = bestRate(start(cipher, "CBC", scalarBackend), seconds, Double.MAX_VALUE);
      Operation counter = start(cipher, "CTR", scalarBackend);
      bestRate(counter, SCALAR_WARM_UP_SECONDS, Double.MAX_VALUE);
      double scalar = bestRate(counter, seconds, Double.MAX_VALUE);
      print(ROW.formatted(cipher, rounded(chained), rounded(scalar), vectorCell(cipher, scalar)));
    }
  }

  private static boolean allowsVectors() {
    return Backend.configured() == Backend.AUTO || Backend.configured() == Backend.VECTOR;
  }

  private String vectorCell(Algorithm cipher, double scalarRate) {
    if (!allowsVectors() || !cipher.kernels().hasVector() || !VectorGate.isWorthTrying()) {
      return "-";
    }
    Operation counter = start(cipher, "CTR", Backend.configured());
    double warm = bestRate(counter, VECTOR_TRIAL_SECONDS, CLEARLY_FASTER * scalarRate);
    return rounded(Math.max(warm, bestRate(counter, seconds, Double.MAX_VALUE)));
  }

  /** In MB/s. Stops early on reaching the goal. */
  private static double bestRate(Operation operation, double seconds, double goal) {
    byte[] buffer = new byte[BUFFER_BYTES];
    double best = 0;
    long start = System.nanoTime();
    do {
      long runStart = System.nanoTime();
      long bytes = 0;
      long nanos;
      do {
        bytes += operation.update(buffer, 0, buffer.length, buffer, 0);
        nanos = System.nanoTime() - runStart;
      } while (nanos < RUN_NANOS);
      best = Math.max(best, 1e3 * bytes / nanos);
    } while (best < goal && System.nanoTime() - start < seconds * 1e9);
    return best;
  }

  private static Operation start(Algorithm cipher, String mode, Backend backend) {
    byte[] key = new byte[cipher.keySizes().defaultBytes()];
    new SecureRandom().nextBytes(key);
    try {
      return Catalog.transformation(cipher, mode + "/NoPadding")
          .start(Direction.ENCRYPT, key, new byte[cipher.blockBytes()], backend);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("Every cipher has " + mode, e);
    }
  }

  private static String rounded(double rate) {
    return String.format(Locale.ROOT, "%.0f", rate);
  }
}
