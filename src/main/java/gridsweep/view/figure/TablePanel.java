package gridsweep.view.figure;

import java.util.List;
import java.util.stream.IntStream;

/** A table under its header, with as many rows as fit. */
public record TablePanel(String title, List<List<String>> rows) implements FigurePanel {
  private static final double ROW = 30;

  private double width(int column) {
    return 16
        + rows.stream()
            .mapToDouble(row -> Math.min(400, Lettering.width(row.get(column), Drawing.TYPE)))
            .max()
            .orElse(0);
  }

  private double width() {
    return IntStream.range(0, rows.get(0).size()).mapToDouble(this::width).sum();
  }

  @Override
  public Box fit(Box room) {
    return new Box(
        0, 0, Math.min(room.width(), width()), Math.min(room.height(), ROW * rows.size()));
  }

  @Override
  public void draw(Drawing drawing, Box box) {
    int shown = Math.min(rows.size(), (int) (box.height() / ROW + 0.01));
    int whole = shown < rows.size() ? shown - 1 : shown;
    double stretch = box.width() / width();
    Lettering plain =
        Lettering.of(Drawing.TYPE * Math.max(0.7, Math.min(1, stretch)), drawing.foreground())
            .leftAligned();
    double x = box.x();
    for (int column = 0; column < rows.get(0).size(); column++) {
      double width = stretch * width(column);
      for (int row = 0; row < whole; row++) {
        String text = rows.get(row).get(column);
        drawing.text(x, box.y() + ROW * (row + 0.5), text, row == 0 ? plain.bold() : plain, width);
      }
      x += width;
    }
    String more = whole < rows.size() ? "and " + (rows.size() - whole) + " more" : "";
    drawing.text(box.x(), box.y() + ROW * (whole + 0.5), more, plain);
    double rule = box.y() + ROW;
    drawing.stroke(new Outline().move(box.x(), rule).line(box.right(), rule), drawing.muted(), 1);
  }
}
