package gridsweep.view.board;

import gridsweep.view.board.CellStyles.CellStyle;
import gridsweep.view.canvas.Glyphs;
import gridsweep.view.canvas.Rect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Names the areas of one colour in a board of half blocks, as on a contour map. */
record BandLabels(CellStyles styles, VisibleCells visible) {
  private static final int LONGEST = 5;

  /** A stretch of one value in the upper or lower halves of a row; {@code whole} if in both. */
  private record Stretch(double value, CellStyle look, int x, int y, int width, boolean whole) {}

  /** Writes each name once, where its band is widest, and by choice where it hides nothing. */
  void draw() {
    List<Stretch> stretches = new ArrayList<>();
    for (int y = 0; y < visible.canvas().height(); y++) {
      stretches.addAll(stretches(y, 0, 1));
      stretches.addAll(stretches(y, 0, 0));
      stretches.addAll(stretches(y, 1, 1));
    }
    int middle = visible.canvas().height() / 2;
    stretches.sort(
        Comparator.comparing((Stretch each) -> !each.whole())
            .thenComparingInt(each -> -each.width())
            .thenComparingInt(each -> Math.abs(each.y() - middle)));
    Set<Double> named = new HashSet<>();
    List<Rect> taken = new ArrayList<>();
    for (Stretch stretch : stretches) {
      String name = styles.cells().label(stretch.look().state(), LONGEST);
      int width = Glyphs.width(name);
      int x = stretch.x() + (stretch.width() - width) / 2;

      boolean free =
          taken.stream()
              .noneMatch(
                  other ->
                      other.y() == stretch.y() && other.x() <= x + width && x <= other.right());
      if (width <= stretch.width() && free && named.add(stretch.value())) {
        visible.canvas().text(x, stretch.y(), name, stretch.look().swatch().strong());
        taken.add(new Rect(x, stretch.y(), width, 1));
      }
    }
  }

  private List<Stretch> stretches(int y, int firstHalf, int lastHalf) {
    List<Stretch> found = new ArrayList<>();
    int from = 0;
    for (int x = 1; x <= visible.canvas().width(); x++) {
      double value = value(from, y, firstHalf);
      boolean open = value == value(from, y, lastHalf);
      if (!open
          || x == visible.canvas().width()
          || value(x, y, firstHalf) != value
          || value(x, y, lastHalf) != value) {
        if (open) {
          found.add(
              new Stretch(
                  value, look(from, y, firstHalf), from, y, x - from, firstHalf != lastHalf));
        }
        from = x;
      }
    }
    return found;
  }

  private double value(int x, int y, int half) {
    CellStyle look = look(x, y, half);
    return look.sign() == null ? styles.cells().value(look.state()) : Double.NaN;
  }

  private CellStyle look(int x, int y, int half) {
    int stride = visible.zoom().stride();
    return styles.at(
        visible.layer(), visible.top() + (2 * y + half) * stride, visible.left() + x * stride);
  }
}
