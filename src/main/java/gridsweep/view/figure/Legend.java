package gridsweep.view.figure;

import java.util.List;

/** The names of any number of series, each beside a piece of its line. */
public record Legend(List<LegendItem> items) {
  public static final Legend NONE = new Legend(List.of());

  private static final double ROW = 1.5 * Drawing.TYPE;
  private static final double SAMPLE = 44;

  /** A name, and the number of its series. */
  public record LegendItem(String name, int series) {}

  private static double width(LegendItem item) {
    return SAMPLE + Lettering.width(item.name, Drawing.TYPE) + 12;
  }

  /** Names that need more than one row stand in columns. */
  private int columns(double width) {
    return items.stream().mapToDouble(Legend::width).sum() <= width
        ? Math.max(1, items.size())
        : Math.max(1, (int) (width / items.stream().mapToDouble(Legend::width).max().orElse(1)));
  }

  double height(double width) {
    return items.isEmpty() ? 0 : 8 + ROW * Math.ceil((double) items.size() / columns(width));
  }

  void draw(Drawing drawing, double left, double top, double width) {
    int columns = columns(width);
    double x = left;
    for (int i = 0; i < items.size(); i++) {
      LegendItem item = items.get(i);
      int row = i / columns;
      double y = top + ROW * (row + 0.5);
      double room = columns == items.size() ? width(item) : width / columns;
      x = i % columns == 0 ? left : x;
      drawing.strokeSeries(new Outline().move(x, y).line(x + SAMPLE - 10, y), item.series, 3);
      drawing.text(x + SAMPLE, y, item.name, drawing.label().leftAligned(), room - SAMPLE);
      x += room;
    }
  }
}
