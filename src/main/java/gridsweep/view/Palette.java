package gridsweep.view;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;

/** Every colour of a heatmap on one kind of terminal, worked out once. */
final class Palette {
  private static final double CHEQUER = 0.08;

  private final Ramp gains;
  private final Ramp losses;
  private final List<Swatch> paints;
  private final IdentityHashMap<Swatch, Swatch> neighbours = new IdentityHashMap<>();

  Palette(Look look) {
    gains = Ramp.gains(look);
    losses = Ramp.losses(look);
    paints = Stream.of(Paint.values()).map(paint -> paint.swatch(look)).toList();
    neighbours.put(of(Paint.ZERO), of(Paint.OTHER_ZERO));
    if (look.colours() == Look.Colours.TRUE) {
      Stream.concat(gains.steps().stream(), losses.steps().stream())
          .forEach(step -> neighbours.put(step, darker(step)));
    }
  }

  private static Swatch darker(Swatch swatch) {
    return Swatch.of(Colours.of(Colours.mix(Colours.rgb(swatch.colour()), 0, CHEQUER)));
  }

  /** Returns the colour for every other one of cells that touch, so that equal ones stay apart. */
  Swatch chequered(Swatch swatch) {
    return neighbours.getOrDefault(swatch, swatch);
  }

  @SuppressWarnings("EnumOrdinal") // The list was made from the same enum.
  Swatch of(Paint paint) {
    return paints.get(paint.ordinal());
  }

  /** Tells whether a colour marks a place that an overview must not lose. */
  boolean standsOut(Swatch swatch) {
    return Stream.of(Paint.START, Paint.GOAL, Paint.DANGER, Paint.FOCUS, Paint.ALARM)
        .anyMatch(paint -> of(paint).equals(swatch));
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
