package gridsweep.view.canvas;

import java.util.ArrayList;
import java.util.List;

/** A rectangle of character cells. A negative size counts as zero. */
public record Rect(int x, int y, int width, int height) {
  public Rect {
    width = Math.max(0, width);
    height = Math.max(0, height);
  }

  /** Returns the first column past the rectangle. */
  public int right() {
    return x + width;
  }

  /** Returns the first row past the rectangle. */
  public int bottom() {
    return y + height;
  }

  public boolean contains(int column, int row) {
    return column >= x && column < right() && row >= y && row < bottom();
  }

  /** Returns what is left inside margins on all four sides. */
  public Rect inset(int columns, int rows) {
    return new Rect(x + columns, y + rows, width - 2 * columns, height - 2 * rows);
  }

  /** Cuts into parts of nearly equal width, side by side. */
  public List<Rect> splitColumns(int parts) {
    List<Rect> pieces = new ArrayList<>();
    for (int part = 0; part < parts; part++) {
      int from = width * part / parts;
      pieces.add(new Rect(x + from, y, width * (part + 1) / parts - from, height));
    }
    return pieces;
  }

  /** Cuts into parts of nearly equal height, from the top down. */
  public List<Rect> splitRows(int parts) {
    List<Rect> pieces = new ArrayList<>();
    for (int part = 0; part < parts; part++) {
      int from = height * part / parts;
      pieces.add(new Rect(x, y + from, width, height * (part + 1) / parts - from));
    }
    return pieces;
  }

  Rect intersect(Rect other) {
    int left = Math.max(x, other.x);
    int top = Math.max(y, other.y);
    return new Rect(
        left,
        top,
        Math.min(right(), other.right()) - left,
        Math.min(bottom(), other.bottom()) - top);
  }
}
