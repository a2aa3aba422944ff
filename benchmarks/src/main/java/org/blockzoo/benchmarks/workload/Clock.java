package org.blockzoo.benchmarks.workload;

/** Estimates the clock rate under load, which a virtual machine does not reveal. */
public final class Clock implements Workload {
  /** Each instruction waits for the one before, and takes one cycle on x86-64 and AArch64. */
  public static final int CYCLES = 20_000;

  private long state = 1;

  @Override
  public Object run() {
    long addend = state;
    long x = state;
    for (int i = 0; i < CYCLES / 2; i++) {
      x = Long.rotateLeft(x, 7) + addend;
    }
    state = x;
    return this;
  }
}
