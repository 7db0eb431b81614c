package gridsweep.view.theme;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Every colour of a heatmap on one kind of terminal, worked out once. */
public final class Palette {
  private static final double CHEQUER = 0.08;

  private final ColourRamp gains;
  private final ColourRamp losses;
  private final List<Swatch> named;
  private final Set<Swatch> landmarks = Collections.newSetFromMap(new IdentityHashMap<>());
  private final IdentityHashMap<Swatch, Swatch> neighbours = new IdentityHashMap<>();

  Palette(Look look) {
    gains = ColourRamp.gains(look);
    losses = ColourRamp.losses(look);
    named = Stream.of(NamedColour.values()).map(colour -> colour.swatch(look)).toList();
    Stream.of(
            NamedColour.START,
            NamedColour.GOAL,
            NamedColour.DANGER,
            NamedColour.FOCUS,
            NamedColour.ALARM)
        .map(this::of)
        .forEach(landmarks::add);
    neighbours.put(of(NamedColour.ZERO), of(NamedColour.OTHER_ZERO));
    if (look.colours() == Look.Colours.TRUE) {
      Stream.concat(gains.steps().stream(), losses.steps().stream())
          .forEach(step -> neighbours.put(step, darker(step)));
    }
  }

  private static Swatch darker(Swatch swatch) {
    return Swatch.of(ColourMath.of(ColourMath.mix(ColourMath.rgb(swatch.colour()), 0, CHEQUER)));
  }

  /** Returns the colour for every other one of cells that touch, so that equal ones stay apart. */
  public Swatch chequered(Swatch swatch) {
    return neighbours.getOrDefault(swatch, swatch);
  }

  @SuppressWarnings("EnumOrdinal") // The list was made from the same enum.
  public Swatch of(NamedColour colour) {
    return named.get(colour.ordinal());
  }

  /** Tells whether a colour marks a place that an overview must not lose. */
  public boolean standsOut(Swatch swatch) {
    return landmarks.contains(swatch);
  }

  public Swatch of(double value, ColourScale scale) {
    if (!Double.isFinite(value)) {
      return of(Double.isNaN(value) ? NamedColour.UNKNOWN : NamedColour.ENDLESS);
    }
    double strength = scale.strength(value);
    if (strength == 0) {
      return of(NamedColour.ZERO);
    }
    return strength > 0 ? gains.at(strength) : losses.at(-strength);
  }
}
