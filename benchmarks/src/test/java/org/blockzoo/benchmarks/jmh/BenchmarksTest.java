package org.blockzoo.benchmarks.jmh;

import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Collection;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

class BenchmarksTest {
  @Test
  void everyReleasedBenchmarkRunsWithItsDefaults() throws RunnerException {
    Collection<RunResult> results =
        new Runner(
                new OptionsBuilder()
                    .param("bytes", "16384")
                    .forks(0)
                    .warmupIterations(0)
                    .measurementIterations(1)
                    .measurementTime(TimeValue.milliseconds(5))
                    .shouldFailOnError(true)
                    .verbosity(VerboseMode.SILENT)
                    .build())
            .run();

    Set<String> ran =
        results.stream()
            .map(result -> result.getParams().getBenchmark().replaceFirst(".*\\.jmh\\.", ""))
            .collect(toSet());
    assertEquals(
        Set.of(
            "CipherBenchmark.bulk",
            "CipherBenchmark.message",
            "CipherBenchmark.value",
            "MacBenchmark.underExpandedKey",
            "MacBenchmark.underNewKey",
            "PasswordBenchmark.encrypt",
            "KeyGeneratorBenchmark.generateKey",
            "StreebogBenchmark.digest",
            "StreebogBenchmark.hmac",
            "StreebogBenchmark.pbkdf2",
            "ColdStartBenchmark.encrypt",
            "ClockBenchmark.dependentSteps",
            "TurnsBenchmark.call"),
        ran);
  }

  @ParameterizedTest
  @CsvSource({
    "CipherBenchmark.bulk, RC6, RC6 has no vector kernel",
    "ColdStartBenchmark, Blowfish, Blowfish has no vector kernel",
    "KeyGeneratorBenchmark, DES, this work has no vector kernel",
    "MacBenchmark.underNewKey, DESEDEMAC, this work has no vector kernel",
    "PasswordBenchmark, PBEWithMD5AndDES, this work has no vector kernel",
    "StreebogBenchmark.digest, Streebog, this work has no vector kernel"
  })
  void noOtherCodeIsTimedAsAVectorKernel(String benchmark, String algorithm, String message) {
    Runner runner =
        new Runner(
            new OptionsBuilder()
                .include(benchmark)
                .param("algorithm", algorithm)
                .param("implementation", "vector")
                .forks(0)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build());
    Throwable failure = assertThrows(RunnerException.class, runner::run).getCause();
    assertEquals(message, failure.getSuppressed()[0].getMessage());
  }
}
