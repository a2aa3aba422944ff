package org.blockzoo.benchmarks.workload;

/** The kinds of work that the report times. */
public enum Task {
  BULK,
  MESSAGE,
  VALUE,
  GENERATE_KEY,
  DIGEST,
  HMAC,
  PBKDF2,
  MAC,
  PASSWORD,
  NEW_CIPHER,
  STREAM,
  DIRECT_BUFFERS,
  AMONG_SHORT_CALLS,
  COLD_START,
  CLOCK;

  /** Whether this passes long stretches through CTR, but not as one caller's arrays. */
  public boolean isLongEverydayWork() {
    return this == STREAM || this == DIRECT_BUFFERS || this == AMONG_SHORT_CALLS;
  }
}
