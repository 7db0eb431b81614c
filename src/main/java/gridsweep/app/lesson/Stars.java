package gridsweep.app.lesson;

import gridsweep.lesson.Score;
import gridsweep.view.canvas.Line;
import gridsweep.view.theme.Role;

/** A score's stars. */
public final class Stars {

  private Stars() {}

  public static Line of(int earned) {
    return Line.of("★".repeat(earned), Role.WARNING)
        .then("☆".repeat(Score.MOST_STARS - earned), Role.DIM);
  }
}
