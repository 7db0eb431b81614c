package gridsweep.view.board;

import gridsweep.command.Numbers;
import gridsweep.solver.ActionValues;
import gridsweep.solver.Model;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Glyphs;
import gridsweep.view.theme.Style;
import gridsweep.view.theme.Swatch;
import gridsweep.world.Actions;
import gridsweep.world.board.Direction;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** The q values of one state in its cell: round a compass, or as a list. */
record ActionValueTile(Model model, int state, ActionValues values, Cells cells) {
  private static final List<String> COMPASS = List.of("↑", "←", "→", "↓");

  /** Draws them, or returns false if they do not fit. */
  boolean draw(Canvas tile, Swatch swatch) {
    int actions = model.actions(state);
    boolean listed = actions > 1 && actions <= tile.height() && tile.width() >= 5;
    boolean compass =
        actions == COMPASS.size() && tile.height() >= 3 && tile.width() >= (listed ? 9 : 7);
    if (!listed && !compass) {
      return false;
    }
    List<String> symbols =
        IntStream.range(0, actions)
            .mapToObj(action -> Actions.symbol(model, state, action))
            .toList();
    int[] best = cells.actions(state);
    IntPredicate chosen = action -> Arrays.stream(best).anyMatch(each -> each == action);
    if (compass && symbols.containsAll(COMPASS)) {
      for (int action = 0; action < actions; action++) {
        Direction way = Direction.named(model.actionName(state, action)).orElseThrow();
        onCompass(tile, way, action, chosen.test(action) ? swatch.strong() : swatch.faint());
      }
      if (cells.mark(state).isAgent()) {
        drawAgent(tile, swatch.strong());
      } else if (!staggered(tile)) {
        String arrows = Arrows.of(model, state, best, tile.width() >= 15 ? 3 : 1);
        tile.textCentred((tile.height() - 1) / 2, arrows, swatch.text());
      }
      return true;
    }
    for (int action = 0; listed && action < actions; action++) {
      inList(tile, action, chosen.test(action), swatch);
    }
    return listed;
  }

  private static void drawAgent(Canvas tile, Style style) {
    if (staggered(tile)) {
      tile.put(tile.width() - 1, 0, Mark.AGENT.glyph(), style);
    } else {
      tile.textCentred((tile.height() - 1) / 2, String.valueOf(Mark.AGENT.glyph()), style);
    }
  }

  private void inList(Canvas tile, int action, boolean chosen, Swatch swatch) {
    String symbol = Glyphs.clean(Actions.symbol(model, state, action));
    String name = Glyphs.head(symbol, Math.max(1, tile.width() - 6));
    int room = Math.min(6, tile.width() - Glyphs.width(name) - 1);
    int y = (tile.height() - model.actions(state)) / 2 + action;
    int x = Math.max(0, (tile.width() - Glyphs.width(name) - room - 1) / 2);
    String text = name + (chosen ? "•" : " ") + StringUtils.leftPad(number(action, room), room);
    tile.text(x, y, text, chosen ? swatch.strong() : swatch.faint());
  }

  /** Tells whether left and right get a row each, because they would crowd one. */
  private static boolean staggered(Canvas tile) {
    return tile.width() < 13 && tile.height() >= 4;
  }

  private void onCompass(Canvas tile, Direction way, int action, Style style) {
    if (staggered(tile)) {
      int y = (tile.height() - 4) / 2 + COMPASS.indexOf(way.arrow());
      String number = number(action, Math.min(6, tile.width() - 4));
      String text = way == Direction.RIGHT ? number + way.arrow() : way.arrow() + number;
      int spare = tile.width() - text.length();
      tile.text(spare * (way.columnStep() + 1) / 2, y, text, style);
      return;
    }
    int room = Math.min(6, (tile.width() - (tile.width() >= 15 ? 3 : 1)) / 2);
    String number = number(action, room);
    int middle = (tile.height() - 1) / 2;
    int margin = tile.width() >= 19 ? 1 : 0;
    if (way.columnStep() == 0) {
      tile.textCentred(middle + way.rowStep() * (middle > 2 ? 2 : 1), number, style);
    } else {
      tile.text(
          way.columnStep() < 0 ? margin : tile.width() - margin - number.length(),
          middle,
          number,
          style);
    }
  }

  private String number(int action, int width) {
    double q = values.q(state, action);
    boolean allWhole =
        IntStream.range(0, model.actions(state)).allMatch(a -> values.q(state, a) % 1 == 0);
    if (allWhole && Numbers.brief(q).length() <= width) {
      return Numbers.brief(q);
    }
    return Double.isNaN(q) ? "·" : Numbers.fit(q, width);
  }
}
