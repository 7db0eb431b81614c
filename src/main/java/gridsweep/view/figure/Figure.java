package gridsweep.view.figure;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Panels under a title, arranged to be as large as a slide allows. */
public record Figure(String title, String subtitle, List<? extends FigurePanel> panels) {
  private static final double WIDTH = 1280;
  private static final double HEIGHT = 720;
  private static final double MARGIN = 28;
  private static final double GAP = 24;
  private static final double TITLE = 26;
  private static final double PANEL_TITLE = 30;

  /** Panels that would be smaller than this make the page longer instead. */
  private static final double SMALLEST_PANEL = 190;

  public String svg(boolean dark) {
    Drawing drawing = new Drawing(dark);
    double heading = MARGIN + TITLE + (subtitle.isEmpty() ? 14 : 42);
    Legend shared = sharesLegend() ? panels.get(0).legend() : Legend.NONE;
    // A long legend makes the page longer, and not the panels flatter.
    double height = HEIGHT - MARGIN - heading - Math.min(60, shared.height(WIDTH - 2 * MARGIN));
    int columns = columns(height);
    Box cell = cell(columns, height);
    double used = columns * (cell.width() + GAP) - GAP;
    double words = Math.max(Lettering.width(title, TITLE), Lettering.width(subtitle, 16));
    double width = Math.min(WIDTH - 2 * MARGIN, Math.max(used, words));
    Lettering large = Lettering.of(TITLE, drawing.foreground()).bold().leftAligned();
    drawing.text(MARGIN, MARGIN + TITLE / 2 - 4, title, large, width);
    Lettering small = Lettering.of(Drawing.TYPE, drawing.muted()).leftAligned();
    drawing.text(MARGIN, MARGIN + TITLE + 14, subtitle, small, width * 1.13);
    shared.draw(drawing, MARGIN, heading, width);
    double top = heading + shared.height(width);
    for (int i = 0; i < panels.size(); i++) {
      int row = i / columns;
      double x = MARGIN + (width - used) / 2 + i % columns * (cell.width() + GAP);
      double y = top + row * (cell.height() + GAP);
      Box room = new Box(x, y, cell.width(), cell.height());
      double spare = room.width() - panels.get(i).fit(room.inset(0, titleHeight(), 0, 0)).width();
      draw(drawing, panels.get(i), room.inset(spare / 2, 0, spare / 2, 0));
    }
    double bottom = top + rows(columns) * (cell.height() + GAP) - GAP;
    return drawing.svg(Math.round(width + 2 * MARGIN), Math.round(bottom + MARGIN));
  }

  private boolean sharesLegend() {
    return panels.stream().map(FigurePanel::legend).distinct().count() == 1;
  }

  private double titleHeight() {
    return panels.stream().allMatch(panel -> panel.title().isEmpty()) ? 0 : PANEL_TITLE;
  }

  private int rows(int columns) {
    return (panels.size() + columns - 1) / columns;
  }

  private int columns(double height) {
    return IntStream.rangeClosed(1, Math.min(panels.size(), 5))
        .boxed()
        .max(
            Comparator.comparingDouble(
                columns -> {
                  Box cell = cell(columns, height);
                  double page = Math.max(height, rows(columns) * (cell.height() + GAP) - GAP);
                  // A flat or a narrow chart is no better for its long side.
                  return Math.min(cell.width(), 1.6 * cell.height()) * height / page;
                }))
        .orElse(1);
  }

  /** Returns the size of the largest panel, with its title. */
  private Box cell(int columns, double height) {
    Box room =
        new Box(
            0,
            0,
            (WIDTH - 2 * MARGIN + GAP) / columns - GAP,
            Math.max(SMALLEST_PANEL, (height + GAP) / rows(columns) - GAP - titleHeight()));
    List<Box> used = panels.stream().map(panel -> panel.fit(room)).toList();
    return new Box(
        0,
        0,
        used.stream().mapToDouble(Box::width).max().orElse(0),
        used.stream().mapToDouble(Box::height).max().orElse(0) + titleHeight());
  }

  private void draw(Drawing drawing, FigurePanel panel, Box box) {
    Lettering bold = drawing.label().bold();
    drawing.text(
        box.middleX(), box.y() + PANEL_TITLE / 2 - 3, panel.title(), bold, box.width() + GAP / 2);
    Legend own = sharesLegend() ? Legend.NONE : panel.legend();
    own.draw(drawing, box.x() + 60, box.y() + titleHeight(), box.width() - 60);
    panel.draw(drawing, box.inset(0, titleHeight() + own.height(box.width() - 60), 0, 0));
  }
}
