package gridsweep.view.board;

import gridsweep.solver.ActionValues;
import gridsweep.solver.Model;
import gridsweep.view.board.CellStyles.CellStyle;
import gridsweep.view.board.CellStyles.Sign;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.theme.Swatch;
import gridsweep.world.board.Direction;

/**
 * What is written in the middle of one cell: a sign, or as much of a value and its arrows as fits.
 *
 * @param spaced whether a gap parts the cell from the next one
 */
record TileText(
    Model model, Cells cells, Canvas tile, CellStyle look, Swatch swatch, boolean spaced) {
  static final int WIDEST_VALUE = 7;

  /** From this width, one row holds a value, an arrow and a tag. */
  static final int FULL_ROW = 6;

  private static final int NARROWEST_VALUE = 3;
  private static final String AGENT = String.valueOf(Mark.AGENT.glyph());

  /** Tells whether cells of a size have room for their values. */
  static boolean showsValues(int width) {
    return width > NARROWEST_VALUE;
  }

  /** Draws the text, and tells whether q values had to be left out. */
  boolean draw() {
    Sign sign = look.sign();
    if (hasAgent() && (tile.height() == 1 || sign != null)) {
      tile.textCentred(middle(), AGENT, swatch.strong());
      return false;
    }
    if (sign != null) {
      drawSign(sign);
      return false;
    }
    ActionValues q = cells.actionValues();
    if (q != null && new ActionValueTile(model, look.state(), q, cells).draw(tile, swatch)) {
      return false;
    }
    if (tile.height() > 1) {
      drawStacked();
    } else if (tile.width() >= FULL_ROW) {
      drawInOneRow();
    } else {
      drawValueOrArrows();
    }
    return q != null && model.actions(look.state()) > 1;
  }

  private void drawSign(Sign sign) {
    String word = word(sign);
    boolean worded = !word.isEmpty() && word.length() <= tile.width();
    if (worded && tile.height() == 1) {
      tile.textCentred(middle(), word, swatch.strong());
      return;
    }
    tile.textCentred(middle(), String.valueOf(sign.icon), swatch.strong());
    if (worded) {
      tile.textCentred(middle() + 1, word, swatch.text());
    }
  }

  private String word(Sign sign) {
    String prize = sign == Sign.GOAL || sign == Sign.HOLE ? cells.prize(look.state()) : "";
    String both = (sign.word + " " + prize).strip();
    return both.length() <= tile.width() || prize.isEmpty() ? both : prize;
  }

  private void drawStacked() {
    if (hasAgent() && label(WIDEST_VALUE).equals("·")) {
      tile.textCentred(middle(), AGENT, swatch.strong());
      return;
    }
    // A fraction from edge to edge runs into the next; its third digit only serves to explain an
    // arrow.
    boolean twoDigits =
        valueRoom() == tile.width()
            && valueRoom() == NARROWEST_VALUE + 1
            && label(valueRoom()).matches("\\.[1-9]\\d\\d")
            && cells.actions(look.state()).length == 0;
    int valueRoom = valueRoom() - (twoDigits ? 1 : 0);
    if (valueRoom >= NARROWEST_VALUE || isReadable(label(valueRoom), valueRoom)) {
      tile.textCentred(middle(), label(valueRoom), swatch.strong());
    }
    if (hasAgent()) {
      tile.textCentred(middle() + 1, AGENT + agentsArrows(), swatch.strong());
      return;
    }
    // In two rows, the badges take the ends of the lower one.
    int room = tile.width() - (tile.height() == 2 && hasBadge() ? 2 : 0);
    tile.textCentred(middle() + 1, noteOrArrows(room), swatch.text());
  }

  /** The agent's next move is often the one that matters most. */
  private String agentsArrows() {
    int room = Math.min(2, tile.width() - 3);
    boolean moves =
        model.actions(look.state()) > 0
            && Direction.named(model.actionName(look.state(), 0)).isPresent();
    return room > 0 && moves
        ? Arrows.of(model, look.state(), cells.actions(look.state()), room)
        : "";
  }

  private void drawInOneRow() {
    String tag = String.valueOf(look.tag()).strip();
    // Next to a value, an action that is a number would read as one more digit.
    String action = Arrows.numbered(model, look.state()) ? "" : noteOrArrows(1);
    // Where every move ties, the crosses of the rows would run together and say nothing.
    action =
        action.equals("┼") && cells.actions(look.state()).length == model.actions(look.state())
            ? ""
            : action;
    String value = label(tile.width() - 1 - tag.length());
    int end = tile.textCentred(0, value + action + tag, swatch.text());
    tile.text(end - tag.length(), 0, tag, swatch.strong());
  }

  private void drawValueOrArrows() {
    int room = hasBadge() && tile.width() > 1 && !spaced ? tile.width() - 1 : valueRoom();
    String arrows = noteOrArrows(Math.min(room, NARROWEST_VALUE));
    String text = arrows.isEmpty() ? String.valueOf(swatch.shade()) : arrows;
    if (arrows.isEmpty() || room > NARROWEST_VALUE) {
      String value = label(room);
      text = isReadable(value, room) ? value : text;
    }
    tile.textCentred(0, text, swatch.text());
  }

  private boolean isReadable(String label, int room) {
    if (label.isEmpty() || label.startsWith("#")) {
      return false;
    }
    // In one or two characters, 0.4 would read as 0.
    double value = cells.value(look.state());
    return room >= NARROWEST_VALUE
        || value == Math.rint(value)
        || Character.isLetter(label.charAt(0));
  }

  /** Returns the columns for a value, clear of a frame and of the next cell's value. */
  private int valueRoom() {
    int width = tile.width();
    if (width >= WIDEST_VALUE) {
      return Math.min(WIDEST_VALUE, width - 2);
    }
    return spaced || width < NARROWEST_VALUE ? width : width - 1;
  }

  private String noteOrArrows(int room) {
    String note = cells.note(look.state(), room);
    return note.isEmpty()
        ? Arrows.of(model, look.state(), cells.actions(look.state()), room)
        : note;
  }

  private String label(int room) {
    return cells.label(look.state(), room);
  }

  private int middle() {
    return (tile.height() - 1) / 2;
  }

  private boolean hasAgent() {
    return look.mark().isAgent();
  }

  private boolean hasBadge() {
    return look.tag() != ' ' || look.mark() != Mark.NONE;
  }
}
