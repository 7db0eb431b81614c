package gridsweep.view.figure;

/** A rectangle of a drawing, in pixels from its top left corner. */
public record Box(double x, double y, double width, double height) {
  public static Box around(double x, double y, double width, double height) {
    return new Box(x - width / 2, y - height / 2, width, height);
  }

  public double right() {
    return x + width;
  }

  public double bottom() {
    return y + height;
  }

  public double middleX() {
    return x + width / 2;
  }

  public double middleY() {
    return y + height / 2;
  }

  public Box inset(double left, double top, double right, double bottom) {
    return new Box(x + left, y + top, width - left - right, height - top - bottom);
  }

  public Box inset(double margin) {
    return inset(margin, margin, margin, margin);
  }

  /** Returns the area that two boxes share. */
  public double overlap(Box other) {
    return Math.max(0, Math.min(right(), other.right()) - Math.max(x, other.x))
        * Math.max(0, Math.min(bottom(), other.bottom()) - Math.max(y, other.y));
  }
}
