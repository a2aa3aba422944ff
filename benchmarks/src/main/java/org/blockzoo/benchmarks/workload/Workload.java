package org.blockzoo.benchmarks.workload;

import java.security.GeneralSecurityException;

/** Work that is ready to be timed. */
public interface Workload {
  /** One timed call. Its result keeps the compiler from dropping the work. */
  Object run() throws GeneralSecurityException;

  /** What happens before each of this work's turns, and is not timed. */
  default void beforeTurn() throws GeneralSecurityException {}
}
