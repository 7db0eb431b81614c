package gridsweep.lesson.file;

import java.util.Locale;

/** What a stage may put on the screen. Anything else stays hidden until it is won. */
public enum Layer {
  /** The numbers and colours of the lab's current view. */
  VALUES,
  /** The reward for entering each cell of a map, in place of the values. */
  REWARDS,
  ARROWS,
  /** The arithmetic of the backup under the cursor. */
  INSPECTOR,
  /** The cell whose turn is next. */
  NEXT;

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
