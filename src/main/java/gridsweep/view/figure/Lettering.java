package gridsweep.view.figure;

import gridsweep.view.canvas.Glyphs;

/**
 * How text is set. The reader's program supplies the font, so widths are generous estimates.
 *
 * @param anchor SVG's name for the point of the text that is placed
 */
public record Lettering(double size, int colour, boolean isBold, String anchor) {
  private static final double LETTER_WIDTH = 0.56;

  /** Returns plain, centred lettering. */
  public static Lettering of(double size, int colour) {
    return new Lettering(size, colour, false, "middle");
  }

  public Lettering bold() {
    return new Lettering(size, colour, true, anchor);
  }

  public Lettering leftAligned() {
    return new Lettering(size, colour, isBold, "start");
  }

  public Lettering rightAligned() {
    return new Lettering(size, colour, isBold, "end");
  }

  public static double width(String text, double size) {
    return Glyphs.width(Glyphs.clean(text)) * LETTER_WIDTH * size;
  }

  /** Returns this lettering, smaller by up to a third if a text would be too wide. */
  public Lettering shrunkTo(String text, double width) {
    double fitting = Math.max(size * 2 / 3, Math.min(size, width / width(text, 1)));
    return new Lettering(fitting, colour, isBold, anchor);
  }

  /** Returns a text, cut with an ellipsis if it is too wide. */
  public String fit(String text, double width) {
    int letters = (int) (width / (LETTER_WIDTH * size) + 0.01);
    String clean = Glyphs.clean(text);
    return Glyphs.width(clean) <= letters ? clean : Glyphs.head(clean, letters - 1) + "…";
  }
}
