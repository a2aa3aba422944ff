package org.blockzoo.benchmarks.workload;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Makes sure that the implementations of a job compute the same bytes. */
public final class CrossCheck {
  private CrossCheck() {}

  /**
   * Returns the cells that can run, in order. This JVM may lack the Vector API, so a vector cell is
   * left for its fork to check.
   *
   * @param notes told of each cell that a provider offers and then refuses
   * @throws GeneralSecurityException if two implementations differ, or if one of ours fails
   */
  public static List<Cell> runnable(Collection<Cell> cells, Consumer<String> notes)
      throws GeneralSecurityException {
    Map<Cell, ByteBuffer> outputs = new LinkedHashMap<>();
    for (Cell cell : cells) {
      try {
        boolean vector = cell.implementation().equals(Implementation.VECTOR);
        outputs.put(cell, Workloads.output(vector ? cell.job() : cell));
      } catch (GeneralSecurityException e) {
        if (!cell.implementation().isPeer()) {
          throw new GeneralSecurityException(cell + " fails: " + e.getMessage(), e);
        }
        if (!(e instanceof NoSuchAlgorithmException)) {
          notes.accept("Leaving out " + cell + ": " + e.getMessage());
        }
      }
    }
    requireAgreement(outputs);
    return List.copyOf(outputs.keySet());
  }

  /** What each cell computes now, once all implementations of a job have agreed on it. */
  public static Map<Cell, ByteBuffer> agreedOutputs(List<Cell> cells)
      throws GeneralSecurityException {
    Map<Cell, ByteBuffer> outputs = new LinkedHashMap<>();
    for (Cell cell : cells) {
      outputs.put(cell, Workloads.output(cell));
    }
    requireAgreement(outputs);
    return outputs;
  }

  private static void requireAgreement(Map<Cell, ByteBuffer> outputs)
      throws GeneralSecurityException {
    Map<Cell, Cell> firstOfJob = new HashMap<>();
    for (Map.Entry<Cell, ByteBuffer> output : outputs.entrySet()) {
      Cell cell = output.getKey();
      Cell first = firstOfJob.computeIfAbsent(cell.job(), job -> cell);
      if (!output.getValue().equals(outputs.get(first))) {
        throw new GeneralSecurityException(
            "%s gives other bytes than %s, so nothing was timed"
                .formatted(cell, first.implementation().label()));
      }
    }
  }
}
