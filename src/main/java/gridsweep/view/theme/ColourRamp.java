package gridsweep.view.theme;

import com.googlecode.lanterna.TextColor;
import com.googlecode.lanterna.TextColor.ANSI;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The colours from weak to strong on one side of zero. Lightness changes steadily along each, and
 * the two sides are blue and orange, which stay apart in every common colour blindness.
 */
record ColourRamp(List<Swatch> steps) {
  private static final int SMOOTH_STEPS = 48;

  static ColourRamp gains(Look look) {
    return switch (look.colours()) {
      case NONE -> shades();
      case SIXTEEN ->
          look.dark()
              ? basic(ANSI.BLUE, ANSI.BLUE_BRIGHT, ANSI.CYAN, ANSI.CYAN_BRIGHT)
              : basic(ANSI.CYAN_BRIGHT, ANSI.CYAN, ANSI.BLUE_BRIGHT, ANSI.BLUE);
      case INDEXED ->
          look.dark()
              ? indexed(24, 25, 31, 32, 38, 74, 80, 116, 159)
              : indexed(195, 153, 117, 74, 32, 26, 25, 19);
      case TRUE ->
          look.dark()
              ? smooth(0x2a3866, 0x28559c, 0x1f7cb8, 0x2ba3c6, 0x62c8d0, 0xb0ebe0)
              : smooth(0xd8eef0, 0x9bd5e0, 0x5cb3d6, 0x338bc6, 0x2a62ac, 0x253a82);
    };
  }

  static ColourRamp losses(Look look) {
    return switch (look.colours()) {
      case NONE -> shades();
      case SIXTEEN ->
          look.dark()
              ? basic(ANSI.RED, ANSI.RED_BRIGHT, ANSI.YELLOW_BRIGHT)
              : basic(ANSI.YELLOW_BRIGHT, ANSI.RED_BRIGHT, ANSI.RED);
      case INDEXED ->
          look.dark()
              ? indexed(95, 131, 167, 173, 209, 215, 222)
              : indexed(230, 223, 216, 209, 173, 167, 131, 124);
      case TRUE ->
          look.dark()
              ? smooth(0x552b42, 0x8a3947, 0xbb5342, 0xdf7c3e, 0xf3aa52, 0xfcda8c)
              : smooth(0xfbe8c8, 0xf9c27f, 0xf0954f, 0xd9673b, 0xad3f36, 0x742232);
    };
  }

  /** Returns the colour for a strength from 0 to 1. */
  Swatch at(double strength) {
    return steps.get(Math.min(steps.size() - 1, (int) (strength * steps.size())));
  }

  private static ColourRamp shades() {
    return new ColourRamp(
        "░▒▓".chars().mapToObj(shade -> Swatch.colourless((char) shade, Style.PLAIN)).toList());
  }

  private static ColourRamp basic(ANSI... colours) {
    return new ColourRamp(Stream.of(colours).map(Swatch::of).toList());
  }

  private static ColourRamp indexed(int... indices) {
    return new ColourRamp(
        IntStream.of(indices).mapToObj(TextColor.Indexed::new).map(Swatch::of).toList());
  }

  private static ColourRamp smooth(int... anchors) {
    return new ColourRamp(
        IntStream.range(0, SMOOTH_STEPS)
            .mapToDouble(step -> step * (anchors.length - 1.0) / (SMOOTH_STEPS - 1))
            .mapToObj(place -> Swatch.of(ColourMath.of(between(anchors, place))))
            .toList());
  }

  private static int between(int[] anchors, double place) {
    int before = Math.min((int) place, anchors.length - 2);
    return ColourMath.mix(anchors[before], anchors[before + 1], place - before);
  }
}
