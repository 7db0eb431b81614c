package gridsweep.view.theme;

import com.googlecode.lanterna.TextColor;

/**
 * The colour of a cell, with the styles that can be read on it.
 *
 * @param shade what stands for the colour on a terminal that has none
 */
public record Swatch(TextColor colour, Style text, Style strong, Style faint, char shade) {
  private static final double READABLE = 4.5;

  static Swatch colourless(char shade, Style style) {
    return new Swatch(TextColor.ANSI.DEFAULT, style, style.bold(), style, shade);
  }

  static Swatch of(TextColor colour) {
    boolean basic = colour instanceof TextColor.ANSI;
    TextColor black = basic ? TextColor.ANSI.BLACK : new TextColor.Indexed(16);
    TextColor white = basic ? TextColor.ANSI.WHITE_BRIGHT : new TextColor.Indexed(231);
    boolean pale = ColourMath.contrast(colour, black) > ColourMath.contrast(colour, white);
    Style text = Style.PLAIN.withBackground(colour).withForeground(pale ? black : white);
    // Many terminals turn bold black into grey.
    Style strong = basic && pale ? text : text.bold();
    return new Swatch(colour, text, strong, basic ? text : faintest(text, colour, pale), ' ');
  }

  /** Returns the style with the grey text nearest to the background that can still be read. */
  private static Style faintest(Style text, TextColor background, boolean pale) {
    for (int step = 0; step < 24; step++) {
      TextColor grey = new TextColor.Indexed(pale ? 255 - step : 232 + step);
      if (ColourMath.contrast(background, grey) >= READABLE) {
        return text.withForeground(grey);
      }
    }
    return text;
  }
}
