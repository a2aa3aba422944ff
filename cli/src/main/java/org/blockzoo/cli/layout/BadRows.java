package org.blockzoo.cli.layout;

import java.util.function.Consumer;
import org.blockzoo.cli.error.Failure;
import org.jspecify.annotations.Nullable;

/** Names every row of a table that cannot be converted, and then fails the run. */
public final class BadRows {
  /** After so many, neighbours are named together, as a wrong key would flood the screen. */
  private static final int NAMED_SINGLY = 100;

  private final Consumer<String> report;
  private long count;
  private @Nullable Failure first;

  /** The latest rows, which have yet to be named. */
  private @Nullable Failure pending;

  private long firstLine;
  private long lastLine;
  private boolean lastWasBad;

  public BadRows(Consumer<String> report) {
    this.report = report;
  }

  public boolean isEmpty() {
    return count == 0;
  }

  void passed() {
    lastWasBad = false;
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

  /** The first bad row sets the exit code. */
  void finish() throws Failure {
    if (first != null && count == 1) {
      throw first;
    }
    if (first != null) {
      namePending();
      throw new Failure(first.exitCode(), count + " rows are bad");
    }
  }

  private void namePending() {
    if (pending != null) {
      String place =
          firstLine == lastLine ? "line " + firstLine : "lines " + firstLine + " to " + lastLine;
      report.accept(pending.in(place).getMessage());
    }
  }
}
