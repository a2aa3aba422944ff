package org.blockzoo.cli.layout;

import java.io.OutputStream;
import java.util.Optional;
import java.util.function.Consumer;
import org.blockzoo.cli.error.Failure;
import org.jspecify.annotations.Nullable;

/** Names every row of a table that cannot be converted, and then fails the run. */
public final class BadRows {
  /** After so many, neighbours are named together, as a wrong key would flood the screen. */
  private static final int NAMED_SINGLY = 100;

  private final Consumer<String> report;
  private final Optional<OutputStream> rejects;
  private boolean isComplete;
  private long goodRows;
  private long count;
  private @Nullable Failure first;

  /** The latest rows, which have yet to be named. */
  private @Nullable Failure pending;

  private long firstLine;
  private long lastLine;
  private boolean lastWasBad;

  /** With a place for the bad rows, the good ones are still written. */
  public BadRows(Consumer<String> report, Optional<OutputStream> rejects) {
    this.report = report;
    this.rejects = rejects;
  }

  public BadRows(Consumer<String> report) {
    this(report, Optional.empty());
  }

  public long count() {
    return count;
  }

  /** Those that held a value. */
  public long goodRows() {
    return goodRows;
  }

  /** Whether every row has been seen. */
  public boolean isComplete() {
    return isComplete;
  }

  /** The first bad row sets the exit code. */
  public void finish() throws Failure {
    isComplete = true;
    if (first != null && count == 1 && rejects.isEmpty()) {
      throw first;
    }
    if (first != null) {
      namePending();
      throw new Failure(
          first.exitCode(),
          count
              + (count == 1 ? " row is bad" : " rows are bad")
              + (rejects.isPresent() ? ", and went to the rejects" : ""));
    }
  }

  OutputStream rejects() {
    return rejects.orElse(OutputStream.nullOutputStream());
  }

  boolean spoilOutput() {
    return count > 0 && rejects.isEmpty();
  }

  void passed(int values) {
    lastWasBad = false;
    goodRows += Math.min(values, 1);
  }

  void add(long line, Failure failure) {
    if (count++ < NAMED_SINGLY || !lastWasBad) {
      namePending();
      pending = failure;
      firstLine = line;
    }
    first = first == null ? failure.in("line " + line) : first;
    lastLine = line;
    lastWasBad = true;
  }

  private void namePending() {
    if (pending != null) {
      String place =
          firstLine == lastLine ? "line " + firstLine : "lines " + firstLine + " to " + lastLine;
      report.accept(pending.in(place).getMessage());
    }
  }
}
