package gridsweep.view;

/** A reason to draw attention to a cell. Each has a glyph of its own as well as a colour. */
public enum Mark {
  NONE(' ', false),
  /** Read by the backup on show. */
  READ('•', false),
  /** About to be backed up. */
  NEXT('►', true),
  /** Just given a new value. */
  WRITTEN('✓', false),
  /** Its action has changed. */
  CHANGED('Δ', false),
  /** On the path of this episode. */
  TRAIL('∘', false),
  AGENT('@', true),
  WRONG('✗', true),
  /** The subject of a question. */
  ASKED('?', true);

  private final char glyph;
  private final boolean urgent;

  Mark(char glyph, boolean urgent) {
    this.glyph = glyph;
    this.urgent = urgent;
  }

  /** Returns the glyph, for a key beside the heatmap. */
  public char glyph() {
    return glyph;
  }

  /** Tells whether the mark matters more than the cell's own colour. */
  boolean urgent() {
    return urgent;
  }
}
