package gridsweep.view.board;

import gridsweep.view.theme.NamedColour;

/** A reason to draw attention to a cell. Each has a glyph of its own as well as a colour. */
public enum Mark {
  NONE(' ', NamedColour.SOURCE, false),
  /** Read by the backup on show. */
  READ('•', NamedColour.SOURCE, false),
  /** About to be backed up. */
  NEXT('►', NamedColour.FOCUS, true),
  /** On the path that the player is drawing. */
  PLANNED('•', NamedColour.FOCUS, true),
  /** Just given a new value. */
  WRITTEN('✓', NamedColour.WRITTEN, false),
  /** Its action has changed. */
  CHANGED('Δ', NamedColour.NOTICE, false),
  /** On the path of this episode. */
  TRAIL('∘', NamedColour.SOURCE, false),
  AGENT('@', NamedColour.FOCUS, true),
  WRONG('✗', NamedColour.ALARM, true),
  /** The agent, on a cell that is also wrong. */
  WRONG_AGENT('✗', NamedColour.ALARM, true),
  /** At the front of a flood of values. */
  FLOODED('✓', NamedColour.WRITTEN, true),
  /** A reward that the player has placed. */
  COIN('$', NamedColour.WRITTEN, true),
  /** A cost that the player has placed. */
  TOLL('T', NamedColour.ALARM, true),
  /** A backup here would change the value. */
  STALE('!', NamedColour.NOTICE, true),
  /** Closed for now, or since a change of the world. */
  CLOSED('✗', NamedColour.DANGER, true),
  /** To be visited. Its letter is glyph enough. */
  WANTED(' ', NamedColour.NOTICE, true),
  /** The subject of a question. */
  ASKED('?', NamedColour.NOTICE, true);

  private final char glyph;
  private final NamedColour colour;
  private final boolean urgent;

  Mark(char glyph, NamedColour colour, boolean urgent) {
    this.glyph = glyph;
    this.colour = colour;
    this.urgent = urgent;
  }

  /** Returns the glyph, for a key beside the heatmap. */
  public char glyph() {
    return glyph;
  }

  boolean isAgent() {
    return this == AGENT || this == WRONG_AGENT;
  }

  NamedColour colour() {
    return colour;
  }

  /** Tells whether the mark matters more than the cell's own colour. */
  boolean urgent() {
    return urgent;
  }
}
