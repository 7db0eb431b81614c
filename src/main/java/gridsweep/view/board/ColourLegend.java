package gridsweep.view.board;

import gridsweep.command.Numbers;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.theme.ColourScale;
import gridsweep.view.theme.Role;
import gridsweep.view.theme.Swatch;

/** The colours of a scale between its two ends, on a board's bottom border. */
final class ColourLegend {
  private static final int STEPS = 12;

  private ColourLegend() {}

  /** Draws the legend, and a caption on the right if there is room for it. */
  static void draw(Canvas border, CellStyles styles, String caption, boolean overview) {
    ColourScale scale = styles.scale();
    String low = " " + Numbers.rough(scale.low()) + " ";
    String high = " " + Numbers.rough(scale.high()) + " ";
    int ends = low.length() + high.length();
    int steps = Math.min(STEPS, Math.max(4, border.width() - caption.length() - ends));
    int x = 0;
    if (!styles.cells().banded() && scale.low() != scale.high() && ends + steps <= border.width()) {
      x = border.text(0, 0, low, Role.DIM);
      for (int step = 0; step < steps; step++) {
        Swatch swatch = styles.palette().of(scale.at(step / (steps - 1.0)), scale);
        char shade = overview ? HalfBlocks.shade(swatch, styles.board()) : swatch.shade();
        border.put(x++, 0, shade, swatch.text());
      }
      x = border.text(x, 0, high, Role.DIM);
    }
    if (x + caption.length() <= border.width()) {
      border.textRight(0, caption, Role.DIM);
    }
  }
}
