package gridsweep.view.theme;

/**
 * What a terminal can show.
 *
 * @param darkFigures whether the user asked for the dark theme, and did not merely get it
 */
public record Look(Colours colours, boolean unicode, boolean dark, boolean darkFigures) {
  public Look(Colours colours, boolean unicode, boolean dark) {
    this(colours, unicode, dark, false);
  }

  /** How many colours there are. */
  public enum Colours {
    NONE,
    SIXTEEN,
    INDEXED,
    TRUE
  }
}
