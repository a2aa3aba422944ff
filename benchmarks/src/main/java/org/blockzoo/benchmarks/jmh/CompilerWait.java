package org.blockzoo.benchmarks.jmh;

import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.security.GeneralSecurityException;
import org.blockzoo.benchmarks.workload.Cell;
import org.blockzoo.benchmarks.workload.CipherWorkload;
import org.blockzoo.benchmarks.workload.Implementation;
import org.blockzoo.benchmarks.workload.Workload;
import org.blockzoo.benchmarks.workload.Workloads;

/** Repeats some work until the JIT compiler has caught up, which no fixed warm-up can promise. */
final class CompilerWait {

  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static final OperatingSystemMXBean SYSTEM =
      ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);

  private static final long MAX_WAIT_NANOS = 4_000_000_000L;

  /** A process's time is counted in ticks of 10 ms. */
  private static final long WINDOW_NANOS = 40_000_000;

  private CompilerWait() {}

  /** Until C2 has compiled a vector kernel, each of its operations allocates. */
  static void untilVectorKernelIsCompiled(Cell cell) throws GeneralSecurityException {
    if (!cell.implementation().equals(Implementation.VECTOR)) {
      return;
    }
    int bytes = Math.min(cell.bytes(), Workloads.SAMPLE_BYTES);
    CipherWorkload sample = new CipherWorkload(cell.withBytes(bytes));
    long start = System.nanoTime();
    long allocated;
    do {
      long before = THREADS.getCurrentThreadAllocatedBytes();
      sample.process(bytes);
      allocated = THREADS.getCurrentThreadAllocatedBytes() - before;
    } while (allocated > bytes && System.nanoTime() - start < MAX_WAIT_NANOS);
  }

  /** Until the JVM's other threads use less than half as much time as this one. */
  static void untilIdle(Workload work) throws GeneralSecurityException {
    long start = System.nanoTime();
    long own;
    long all;
    do {
      long allBefore = SYSTEM.getProcessCpuTime();
      long ownBefore = THREADS.getCurrentThreadCpuTime();
      for (long begin = System.nanoTime(); System.nanoTime() - begin < WINDOW_NANOS; ) {
        work.run();
      }
      own = THREADS.getCurrentThreadCpuTime() - ownBefore;
      all = SYSTEM.getProcessCpuTime() - allBefore;
    } while (all - own > own / 2 && System.nanoTime() - start < MAX_WAIT_NANOS);
  }
}
