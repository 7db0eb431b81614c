package gridsweep.feature.analysis.ui;

import gridsweep.command.Numbers;
import gridsweep.feature.analysis.ChangePoints;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Widget;
import gridsweep.view.theme.Role;

/** A parameter's range as a line, with a tick at each point and a pointer at its value. */
record ParameterAxis(ChangePoints changes) implements Widget {
  static final int HEIGHT = 4;

  @Override
  public void draw(Canvas canvas) {
    ChangePoints.Range range = changes.range();
    Canvas inside = canvas.box(range.symbol());
    String high = " " + Numbers.exact(range.high()) + " ";
    int left = inside.text(1, 0, Numbers.exact(range.low()) + " ", Role.DIM);
    inside.textRight(0, high, Role.DIM);
    int width = Math.max(1, inside.width() - left - high.length());
    inside.text(left, 0, "─".repeat(width), Role.BORDER);
    changes
        .points()
        .forEach(point -> inside.text(left + column(point.at(), width), 0, "┼", Role.STRONG));
    int x = left + column(changes.now(), width);
    String value = Numbers.exact(changes.now());
    inside.text(x, 1, "↑", Role.ACCENT);
    inside.text(x > inside.width() / 2 ? x - 1 - value.length() : x + 2, 1, value, Role.ACCENT);
  }

  private int column(double value, int width) {
    ChangePoints.Range range = changes.range();
    double share = (value - range.low()) / (range.high() - range.low());
    return (int) Math.max(0, Math.min(width - 1, share * width));
  }
}
