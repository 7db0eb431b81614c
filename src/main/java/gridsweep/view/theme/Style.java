package gridsweep.view.theme;

import com.googlecode.lanterna.TextColor;

/** The colours and emphasis of a piece of text. */
public record Style(
    TextColor foreground, TextColor background, boolean isBold, boolean isReversed) {
  public static final Style PLAIN =
      new Style(TextColor.ANSI.DEFAULT, TextColor.ANSI.DEFAULT, false, false);

  public Style withForeground(TextColor colour) {
    return new Style(colour, background, isBold, isReversed);
  }

  public Style withBackground(TextColor colour) {
    return new Style(foreground, colour, isBold, isReversed);
  }

  Style bold() {
    return new Style(foreground, background, true, isReversed);
  }

  Style reversed() {
    return new Style(foreground, background, isBold, true);
  }
}
