package gridsweep.cli.process;

/** What the process tells its caller. */
public final class ExitStatus {
  public static final int DONE = 0;

  /** No answer exists, or a check found a difference. */
  public static final int NO = 1;

  /** Bad usage or a bad file. */
  public static final int BAD_INPUT = 2;

  private ExitStatus() {}
}
