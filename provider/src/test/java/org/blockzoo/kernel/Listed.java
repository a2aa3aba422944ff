package org.blockzoo.kernel;

import java.util.ArrayList;
import java.util.List;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.core.Algorithm;
import org.blockzoo.core.Kernel;
import org.blockzoo.core.Kernels;

/** One kernel of one cipher in the catalogue. */
record Listed(Algorithm algorithm, KernelList<?> list, String name) {
  static final String EXPECTED_BACKEND = "blockzoo.test.expectedBackend";
  static final boolean VECTORS_EXPECTED = "vector".equals(System.getProperty(EXPECTED_BACKEND));

  /** Every kernel that this run of the tests can use. */
  static List<Listed> all() {
    List<Listed> all = new ArrayList<>();
    for (Algorithm algorithm : Catalog.algorithms()) {
      if (algorithm.kernels() instanceof KernelList<?> list) {
        for (String name : list.blocksByKernel().keySet()) {
          if (VECTORS_EXPECTED || !name.equals(Kernels.VECTOR)) {
            all.add(new Listed(algorithm, list, name));
          }
        }
      }
    }
    return all;
  }

  Listed withRounds(int rounds) {
    Algorithm other = algorithm.withRounds(rounds);
    return new Listed(other, (KernelList<?>) other.kernels(), name);
  }

  Kernel newKernel(byte[] key) {
    return list.newKernel(name, key);
  }

  @Override
  public String toString() {
    return algorithm + " " + name;
  }
}
