package gridsweep.view.theme;

/** What a terminal can show. */
public record Look(Colours colours, boolean unicode, boolean dark) {
  /** How many colours there are. */
  public enum Colours {
    NONE,
    SIXTEEN,
    INDEXED,
    TRUE
  }
}
