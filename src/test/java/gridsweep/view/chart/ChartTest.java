package gridsweep.view.chart;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.view.canvas.Line;
import gridsweep.view.canvas.Picture;
import gridsweep.view.canvas.Rect;
import gridsweep.view.canvas.TableWidget;
import gridsweep.view.canvas.Widget;
import gridsweep.view.theme.Look;
import gridsweep.view.theme.Role;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ChartTest {
  private static final Look PLAIN = new Look(Look.Colours.NONE, true, true);

  @Test
  void geometricDecayIsStraightOnALogarithmicAxis() {
    Chart chart =
        new Chart(Axis.linear(""), Axis.logarithmic(""))
            .series(new Series("", new double[] {0, 7}, new double[] {1, 1e-7}));
    assertThat(Picture.of(chart, 9, 3, PLAIN).lines())
        .containsExactly("   1┤⠑⢄", "1e-7┤  ⠑⢄", "     0  7");
  }

  @Test
  void aHistogramKeepsARareValueVisible() {
    Histogram histogram =
        new Histogram(new double[] {0, 0.5, 1}, new long[] {1000, 1, 500})
            .marker(0.5, "mean", Role.GOOD);
    assertThat(Picture.of(histogram, 11, 4, PLAIN).lines())
        .containsExactly("█", "█    ▁    █", "─────▲─────", "0  mean   1");
  }

  @Provide
  Arbitrary<double[]> awkwardNumbers() {
    return Arbitraries.of(
            0.0, 1.0, -3.5, 1e-300, 1e300, 1 + 1e-12, Double.NaN, Double.NEGATIVE_INFINITY)
        .array(double[].class)
        .ofSize(3);
  }

  @Property(seed = "1", tries = 200, edgeCases = EdgeCasesMode.NONE)
  void anyNumbersAtAnySizeStayInsideTheirRegion(
      @ForAll("awkwardNumbers") double[] xs,
      @ForAll("awkwardNumbers") double[] ys,
      @ForAll @IntRange(max = 30) int width,
      @ForAll @IntRange(max = 8) int height,
      @ForAll boolean logarithmic) {
    Axis axis = logarithmic ? Axis.logarithmic("error") : Axis.linear("value");
    Chart chart =
        new Chart(axis, axis)
            .series(new Series("one", xs, ys))
            .series(new Series("two", ys, xs).scattered())
            .band(xs, xs, ys)
            .marker(xs[0], "optimal")
            .reference(ys[0], "true");
    Widget histogram = new Histogram(xs, new long[] {1, 0, 9}).marker(ys[0], "mean", Role.GOOD);
    Widget table =
        new TableWidget(
            List.of(TableWidget.TableColumn.left("name")), List.of(List.of(Line.of("迷路"))));
    Rect region = new Rect(1, 1, width, height);
    for (Widget widget : List.of(chart, histogram, table)) {
      List<String> lines =
          Picture.of(canvas -> widget.draw(canvas.region(region)), 32, 10, PLAIN).lines();
      assertThat(lines.subList(height + 1, 10)).containsOnly("");
      assertThat(lines).allMatch(line -> Line.of(line).width() <= width + 1);
    }
  }
}
