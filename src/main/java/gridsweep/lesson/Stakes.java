package gridsweep.lesson;

/** When a lesson earns stars. */
public enum Stakes {
  /** In each run in which no solution was shown. */
  EACH_RUN,
  /** Until its solution is shown, since it is the same puzzle every time. */
  UNTIL_SHOWN,
  /** Never again. */
  NONE
}
