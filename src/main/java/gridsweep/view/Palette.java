package gridsweep.view;

import java.util.List;
import java.util.stream.Stream;

/** Every colour of a heatmap on one kind of terminal, worked out once. */
final class Palette {
  private final Ramp gains;
  private final Ramp losses;
  private final List<Swatch> paints;

  Palette(Look look) {
    gains = Ramp.gains(look);
    losses = Ramp.losses(look);
    paints = Stream.of(Paint.values()).map(paint -> paint.swatch(look)).toList();
  }

  @SuppressWarnings("EnumOrdinal") // The list was made from the same enum.
  Swatch of(Paint paint) {
    return paints.get(paint.ordinal());
  }

  Swatch of(double value, Scale scale) {
    if (!Double.isFinite(value)) {
      return of(Double.isNaN(value) ? Paint.UNKNOWN : Paint.ENDLESS);
    }
    double strength = scale.strength(value);
    if (strength == 0) {
      return of(Paint.ZERO);
    }
    return strength > 0 ? gains.at(strength) : losses.at(-strength);
  }
}
