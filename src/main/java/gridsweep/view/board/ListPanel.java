package gridsweep.view.board;

import gridsweep.solver.Model;
import gridsweep.view.figure.Box;
import gridsweep.view.figure.Drawing;
import gridsweep.view.figure.FigurePanel;
import gridsweep.view.figure.Lettering;
import gridsweep.view.figure.Outline;
import gridsweep.view.theme.ColourMath;
import gridsweep.view.theme.Swatch;

/** Named states that are too many for a graph, drawn as rows of a name, a value and actions. */
record ListPanel(Heatmap map) implements FigurePanel {
  static final int MOST_STATES = 80;

  private static final double ROW = 28;
  private static final double WIDEST_COLUMN = 460;

  @Override
  public String title() {
    return map.title();
  }

  private int rows(Box room) {
    int states = map.world().model().states();
    double columns =
        Math.min(Math.ceil(states * ROW / room.height()), Math.ceil(room.width() / 320));
    return (int) Math.ceil(states / columns);
  }

  private double columns(Box room) {
    return Math.ceil((double) map.world().model().states() / rows(room));
  }

  @Override
  public Box fit(Box room) {
    return new Box(0, 0, Math.min(room.width(), columns(room) * WIDEST_COLUMN), ROW * rows(room));
  }

  @Override
  public void draw(Drawing drawing, Box box) {
    Model model = map.world().model();
    CellStyles styles = map.styles(drawing.palette());
    int rows = Math.min(model.states(), (int) Math.round(box.height() / ROW));
    double width = box.width() / Math.ceil((double) model.states() / rows);
    Lettering plain = Lettering.of(16, drawing.foreground());
    for (int state = 0; state < model.states(); state++) {
      int column = state / rows;
      Box cell =
          new Box(box.x() + width * (column + 0.42), box.y() + state % rows * ROW, 76, ROW - 2);
      Swatch swatch = styles.of(state).swatch();
      double y = cell.middleY();
      drawing.fill(new Outline().rectangle(cell), ColourMath.rgb(swatch.colour()));
      drawing.text(
          cell.x() - 8, y, model.stateName(state), plain.rightAligned(), 0.42 * width - 12);
      drawing.text(
          cell.middleX(), y, styles.text(state, 7), Lettering.of(16, CellDrawing.textOn(swatch)));
      if (styles.of(state).sign() == null) {
        String actions = Arrows.of(model, state, map.cells().actions(state), 24);
        drawing.text(cell.right() + 8, y, actions, plain.leftAligned(), 0.58 * width - 88);
      }
    }
  }
}
