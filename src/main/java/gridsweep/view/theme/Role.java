package gridsweep.view.theme;

import java.util.List;

/** What a piece of text is for. The theme decides how that looks. */
public enum Role {
  PLAIN,
  DIM,
  STRONG,
  TITLE,
  BORDER,
  KEY,
  ACCENT,
  GOOD,
  BAD,
  WARNING,
  SELECTED,
  FIRST_SERIES,
  SECOND_SERIES,
  THIRD_SERIES,
  FOURTH_SERIES;

  private static final List<Role> SERIES =
      List.of(FIRST_SERIES, SECOND_SERIES, THIRD_SERIES, FOURTH_SERIES);

  /** Returns the role of a chart's series, counting from zero, so that text can match its line. */
  public static Role series(int index) {
    return SERIES.get(index % SERIES.size());
  }

  /** Returns the index of a series' role, or 0 for any other role. */
  public int seriesNumber() {
    return Math.max(0, SERIES.indexOf(this));
  }
}
