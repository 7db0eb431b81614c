package gridsweep.progress;

import java.time.Instant;

/**
 * One thing that a student did at a stage of an assignment.
 *
 * @param stage counted from 0
 * @param answer what they answered, the hint's number, or what the check of their file found
 * @param mistake the mistake that explains a wrong answer, or ""
 */
public record Coursework(
    String assignment,
    String part,
    int stage,
    Instant time,
    WorkResult result,
    String answer,
    String mistake) {

  /** The names are stored in databases, so they never change. */
  public enum WorkResult {
    OPENED,
    HINT,
    /** The solution or the free lab was seen, so a later win earns nothing. */
    SHOWN,
    RIGHT,
    CLOSE,
    WRONG,
    UNREADABLE,
    /** The check of a file did not finish. It costs no try. */
    UNCHECKED;

    public boolean solves() {
      return this == RIGHT || this == CLOSE;
    }

    public boolean isMiss() {
      return this == WRONG || this == UNREADABLE;
    }
  }
}
