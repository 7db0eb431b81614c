package gridsweep.app.lesson;

import gridsweep.view.Line;
import gridsweep.view.Role;

/** A score's stars. */
public final class Stars {
  public static final int MOST = 3;

  private Stars() {}

  public static Line of(int earned) {
    return Line.of("★".repeat(earned), Role.WARNING).then("☆".repeat(MOST - earned), Role.DIM);
  }
}
