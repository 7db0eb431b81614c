package gridsweep.view.theme;

import com.googlecode.lanterna.SGR;
import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.TextColor;

/**
 * Ink, paper and emphasis, held as a blank character: deriving one character from another skips the
 * text segmentation in Lanterna's factories, which would be most of a frame's cost.
 */
public record Style(TextCharacter blank) {
  public static final Style PLAIN = new Style(TextCharacter.DEFAULT_CHARACTER);

  public Style ink(TextColor colour) {
    return new Style(blank.withForegroundColor(colour));
  }

  public Style paper(TextColor colour) {
    return new Style(blank.withBackgroundColor(colour));
  }

  Style bold() {
    return new Style(blank.withModifier(SGR.BOLD));
  }

  Style reversed() {
    return new Style(blank.withModifier(SGR.REVERSE));
  }
}
