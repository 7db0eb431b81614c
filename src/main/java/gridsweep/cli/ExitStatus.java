package gridsweep.cli;

/** What the process tells its caller. */
final class ExitStatus {
  static final int DONE = 0;

  /** No answer exists, or a check found a difference. */
  static final int NO = 1;

  /** Bad usage or a bad file. */
  static final int BAD_INPUT = 2;

  private ExitStatus() {}
}
