package gridsweep.view.theme;

import com.googlecode.lanterna.TextColor;
import com.googlecode.lanterna.TextColor.ANSI;

/** The colours of a heatmap that are not on a ramp: on dark and on light, of 256 and of 16. */
public enum NamedColour {
  ZERO('·', 237, 254, ANSI.BLACK_BRIGHT, ANSI.WHITE),
  /** Zero on every other square, where cells touch. */
  OTHER_ZERO('·', 238, 253, ANSI.BLACK_BRIGHT, ANSI.WHITE),
  UNKNOWN(' ', 235, 255, ANSI.BLACK, ANSI.WHITE_BRIGHT),
  FOG('?', 234, 251, ANSI.BLACK, ANSI.WHITE_BRIGHT),
  WALL('█', 16, 239, ANSI.BLACK, ANSI.BLACK),
  /** A wall in cells with room for text, where black would pass for an empty floor. */
  WIDE_WALL('█', 60, 60, ANSI.WHITE, ANSI.BLACK),
  /** The episode's path, where there is no value to colour it. */
  PATH(' ', 58, 225, ANSI.BLACK_BRIGHT, ANSI.WHITE),
  START('S', 255, 141, ANSI.WHITE, ANSI.BLACK_BRIGHT),
  GOAL('★', 77, 77, ANSI.GREEN, ANSI.GREEN),
  DANGER('○', 52, 52, ANSI.MAGENTA, ANSI.MAGENTA),
  END('■', 242, 248, ANSI.WHITE, ANSI.BLACK_BRIGHT),
  ENDLESS('∞', 54, 54, ANSI.MAGENTA, ANSI.MAGENTA),
  CURSOR('+', 231, 16, ANSI.WHITE_BRIGHT, ANSI.BLACK),
  FOCUS(' ', 226, 164, ANSI.YELLOW_BRIGHT, ANSI.MAGENTA_BRIGHT),
  SOURCE(' ', 229, 219, ANSI.WHITE, ANSI.WHITE_BRIGHT),
  WRITTEN(' ', 120, 120, ANSI.GREEN_BRIGHT, ANSI.GREEN_BRIGHT),
  NOTICE(' ', 213, 213, ANSI.MAGENTA_BRIGHT, ANSI.MAGENTA_BRIGHT),
  ALARM(' ', 196, 196, ANSI.RED_BRIGHT, ANSI.RED_BRIGHT);

  private final char shade;
  private final int onDark;
  private final int onLight;
  private final ANSI basicOnDark;
  private final ANSI basicOnLight;

  NamedColour(char shade, int onDark, int onLight, ANSI basicOnDark, ANSI basicOnLight) {
    this.shade = shade;
    this.onDark = onDark;
    this.onLight = onLight;
    this.basicOnDark = basicOnDark;
    this.basicOnLight = basicOnLight;
  }

  Swatch swatch(Look look) {
    return switch (look.colours()) {
      case NONE ->
          Swatch.colourless(
              shade, this == CURSOR || this == FOCUS ? Style.PLAIN.reversed() : Style.PLAIN);
      case SIXTEEN -> Swatch.of(look.dark() ? basicOnDark : basicOnLight);
      case INDEXED, TRUE -> Swatch.of(new TextColor.Indexed(look.dark() ? onDark : onLight));
    };
  }
}
