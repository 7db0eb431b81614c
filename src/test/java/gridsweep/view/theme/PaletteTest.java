package gridsweep.view.theme;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PaletteTest {
  static Stream<Look> looks() {
    return Stream.of(Look.Colours.SIXTEEN, Look.Colours.INDEXED, Look.Colours.TRUE)
        .flatMap(colours -> Stream.of(true, false).map(dark -> new Look(colours, true, dark)));
  }

  @ParameterizedTest
  @MethodSource("looks")
  void textIsReadableOnEveryColour(Look look) {
    List<Swatch> swatches = new ArrayList<>(ColourRamp.gains(look).steps());
    swatches.addAll(ColourRamp.losses(look).steps());
    Stream.of(NamedColour.values()).forEach(colour -> swatches.add(colour.swatch(look)));
    for (Swatch swatch : swatches) {
      for (Style style : List.of(swatch.text(), swatch.strong(), swatch.faint())) {
        assertThat(ColourMath.contrast(style.foreground(), swatch.colour()))
            .isGreaterThanOrEqualTo(4.5);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("looks")
  void lightnessMovesSteadilyAwayFromTheBackground(Look look) {
    for (ColourRamp ramp : List.of(ColourRamp.gains(look), ColourRamp.losses(look))) {
      assertThat(ramp.steps())
          .map(swatch -> (look.dark() ? 1 : -1) * ColourMath.luminance(swatch.colour()))
          .isSorted();
    }
  }

  @ParameterizedTest
  @MethodSource("looks")
  void theSmallestValueStandsOutFromZeroAndFromUnknown(Look look) {
    Palette palette = new Palette(look);
    assertThat(Stream.of(0, 1e-12, -1e-12, Double.NaN, Double.NEGATIVE_INFINITY))
        .map(value -> palette.of(value.doubleValue(), ColourScale.of(-1, 1)).colour())
        .doesNotHaveDuplicates();
  }
}
