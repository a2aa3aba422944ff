package org.blockzoo.cli.error;

/** How a run ended. Scripts depend on these numbers, so they never change. */
public enum ExitCode {
  SUCCESS(0, "Success."),
  MISMATCH(1, "A checksum did not match."),
  USAGE(2, "Bad options, an unusable key or password, or an output that was refused."),
  WRONG_SECRET(3, "The secret or a setting is wrong, or the result is noise or a guess."),
  DAMAGED(4, "The input is damaged, cut short or in another format."),
  IO_ERROR(5, "Reading or writing failed."),
  UNSUPPORTED(6, "The file needs more memory, more time or a newer Blockzoo."),
  INTERNAL_ERROR(7, "A bug in Blockzoo.");

  private final int number;
  private final String meaning;

  ExitCode(int number, String meaning) {
    this.number = number;
    this.meaning = meaning;
  }

  public int number() {
    return number;
  }

  public String meaning() {
    return meaning;
  }
}
