package org.blockzoo.core;

import java.util.Map;

/** The implementations of one algorithm, and which of them have run. */
public interface Kernels {
  String BASIC = "basic";

  /** The name of the kernel that uses the Vector API. */
  String VECTOR = "vector";

  /** Expands a key whose length has been checked. */
  BlockCipher newCipher(byte[] key, Backend backend);

  /** Names the kernels for long calls, each with the blocks that it has processed in this JVM. */
  default Map<String, Long> blocksByKernel() {
    return Map.of();
  }

  default boolean hasVector() {
    return blocksByKernel().containsKey(VECTOR);
  }

  default long vectorBlocks() {
    return blocksByKernel().getOrDefault(VECTOR, 0L);
  }
}
