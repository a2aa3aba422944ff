package org.blockzoo.benchmarks.workload;

import java.util.Arrays;

/** The benchmark methods, by name. */
public enum Task {
  BULK("CipherBenchmark.bulk"),
  MESSAGE("CipherBenchmark.message"),
  GENERATE_KEY("KeyGeneratorBenchmark.generateKey"),
  DIGEST("StreebogBenchmark.digest"),
  HMAC("StreebogBenchmark.hmac"),
  PBKDF2("StreebogBenchmark.pbkdf2"),
  NEW_CIPHER("EverydayBenchmark.newCipher"),
  STREAM("EverydayBenchmark.stream"),
  DIRECT_BUFFERS("EverydayBenchmark.directBuffers"),
  AMONG_SHORT_CALLS("MixedCallsBenchmark.amongShortCalls"),
  AFTER_SHORT_CALLS("MixedCallsBenchmark.afterShortCalls"),
  FIRST_MESSAGE("StartUpBenchmark.firstMessage"),
  COLD_START("ColdStartBenchmark.encrypt"),
  CLOCK("ClockBenchmark.dependentSteps");

  private final String benchmark;

  Task(String method) {
    benchmark = "org.blockzoo.benchmarks.jmh." + method;
  }

  public static Task ofBenchmark(String name) {
    return Arrays.stream(values())
        .filter(task -> task.benchmark.equals(name))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("no benchmark is named " + name));
  }

  /** Whether a JVM can do this only once. */
  public boolean needsFreshJvm() {
    return this == COLD_START || this == FIRST_MESSAGE;
  }

  /** Whether this passes long stretches through CTR, but not as one caller's arrays. */
  public boolean isLongEverydayWork() {
    return switch (this) {
      case STREAM, DIRECT_BUFFERS, AMONG_SHORT_CALLS, AFTER_SHORT_CALLS -> true;
      default -> false;
    };
  }

  /** The name by which JMH knows the method. */
  public String benchmark() {
    return benchmark;
  }
}
