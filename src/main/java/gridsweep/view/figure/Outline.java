package gridsweep.view.figure;

/** Lines and curves, as the data of one SVG path. */
public final class Outline {
  private final StringBuilder data = new StringBuilder();

  public Outline move(double x, double y) {
    return add('M', x, y);
  }

  public Outline line(double x, double y) {
    return add('L', x, y);
  }

  /** Adds a quadratic curve. */
  public Outline curve(double controlX, double controlY, double x, double y) {
    return add('Q', controlX, controlY).add(' ', x, y);
  }

  public Outline rectangle(Box box) {
    move(box.x(), box.y());
    data.append('H').append(number(box.right())).append('V').append(number(box.bottom()));
    data.append('H').append(number(box.x())).append('z');
    return this;
  }

  public Outline circle(double x, double y, double radius) {
    String arc = "a" + number(radius) + " " + number(radius) + " 0 1 0 ";
    move(x - radius, y);
    data.append(arc).append(number(2 * radius)).append(" 0");
    data.append(arc).append(number(-2 * radius)).append(" 0");
    return this;
  }

  /** Adds a triangle with its tip at a point, pointing along an angle. */
  public Outline arrowhead(double x, double y, double angle, double length) {
    move(x, y);
    for (double side : new double[] {-0.42, 0.42}) {
      line(x - length * Math.cos(angle + side), y - length * Math.sin(angle + side));
    }
    return this;
  }

  String data() {
    return data.toString();
  }

  private Outline add(char command, double x, double y) {
    data.append(command).append(number(x)).append(' ').append(number(y));
    return this;
  }

  /** A tenth of a pixel is finer than any projector, and keeps the file small. */
  static String number(double value) {
    long tenths = Math.round(10 * value);
    return tenths % 10 == 0 ? Long.toString(tenths / 10) : Double.toString(tenths / 10.0);
  }
}
