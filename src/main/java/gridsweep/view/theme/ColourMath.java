package gridsweep.view.theme;

import com.googlecode.lanterna.TextColor;

/** Arithmetic on colours. */
public final class ColourMath {
  private ColourMath() {}

  /** Returns the contrast ratio of WCAG 2, from 1 to 21. */
  static double contrast(TextColor one, TextColor other) {
    double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return Math.max(ratio, 1 / ratio);
  }

  static double luminance(TextColor colour) {
    int rgb = rgb(colour);
    return 0.2126 * linear(rgb >> 16) + 0.7152 * linear(rgb >> 8) + 0.0722 * linear(rgb);
  }

  /** Returns a colour as 0xRRGGBB; one of the 256 as xterm shows it. */
  public static int rgb(TextColor colour) {
    return colour.getRed() << 16 | colour.getGreen() << 8 | colour.getBlue();
  }

  static TextColor of(int rgb) {
    return new TextColor.RGB(rgb >> 16 & 0xff, rgb >> 8 & 0xff, rgb & 0xff);
  }

  /** Returns the colour a share of the way from one to another. */
  static int mix(int from, int to, double share) {
    int mixed = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
      double channel = (from >> shift & 0xff) * (1 - share) + (to >> shift & 0xff) * share;
      mixed |= (int) Math.round(channel) << shift;
    }
    return mixed;
  }

  private static double linear(int channel) {
    double level = (channel & 0xff) / 255.0;
    return level <= 0.04045 ? level / 12.92 : Math.pow((level + 0.055) / 1.055, 2.4);
  }
}
