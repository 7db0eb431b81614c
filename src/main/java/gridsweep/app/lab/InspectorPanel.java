package gridsweep.app.lab;

import gridsweep.lab.run.Inspection;
import gridsweep.solver.mc.returns.ReturnHistogram;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.canvas.TableWidget;
import gridsweep.view.canvas.Widget;
import gridsweep.view.chart.Histogram;
import gridsweep.view.theme.Role;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** An inspection in a box. */
public record InspectorPanel(Inspection inspection) implements Widget {
  public static final Inspection NO_STATE =
      Inspection.remark("no state", "The agent is never here, so there is no value.");

  private static final int TALLEST_HISTOGRAM = 12;

  /** Returns the rows of table that fit a panel, within its border, header and conclusion. */
  public static int rowsFor(int height) {
    return height - 4;
  }

  @Override
  public void draw(Canvas canvas) {
    Canvas box = canvas.box(inspection.title());
    Canvas inside = box.region(box.area().inset(1, 0));
    String conclusion = String.join("\n", inspection.conclusion());
    if (!canvas.theme().look().unicode()) {
      // The arrow's usual stand-in would turn an assignment into "less than".
      conclusion = conclusion.replaceAll("(?m)^(\\S+) ← ", "$1 := ");
    }
    if (inspection.rows().isEmpty()) {
      int below = inside.paragraph(0, conclusion, Role.PLAIN);
      Inspection.Spread spread = inspection.spread();
      if (spread != null) {
        int height = Math.min(TALLEST_HISTOGRAM, inside.height() - below);
        histogram(spread).draw(inside.region(0, inside.height() - height, inside.width(), height));
      }
      return;
    }
    // A crowded table may need the margins, and shorter words.
    int width = tableWidth();
    UnaryOperator<String> wording = width > box.width() ? InspectorPanel::shortened : text -> text;
    TableWidget table =
        new TableWidget(
            inspection.header().stream().map(wording).map(TableWidget.TableColumn::right).toList(),
            inspection.rows().stream().map(row -> cells(row, wording)).toList());
    boolean crowded =
        width > inside.width()
            || Canvas.wrap(conclusion, inside.width()).size()
                > Canvas.wrap(conclusion, box.width()).size();
    Canvas place = crowded ? box : inside;
    int room = place.height() - Canvas.wrap(conclusion, place.width()).size();
    table.draw(place.region(0, 0, place.width(), room));
    place.paragraph(Math.min(room, table.height() + 1), conclusion, Role.STRONG);
  }

  private int tableWidth() {
    List<List<String>> rows = inspection.table();
    return IntStream.range(0, inspection.header().size())
            .map(
                column ->
                    1
                        + rows.stream()
                            .filter(row -> column < row.size())
                            .mapToInt(row -> row.get(column).length())
                            .max()
                            .orElse(0))
            .sum()
        - 1;
  }

  private static Histogram histogram(Inspection.Spread spread) {
    ReturnHistogram returns = spread.returns();
    long[] counts = returns.counts();
    double[] middles = new double[counts.length];
    Arrays.setAll(middles, bin -> returns.low() + (bin + 0.5) * returns.binWidth());
    // The axis should end at returns that really occurred.
    middles[0] = returns.lowest();
    middles[middles.length - 1] = returns.highest();
    return new Histogram(middles, counts)
        .marker(spread.mean(), "mean", Role.ACCENT)
        .marker(spread.exact(), "exact", Role.GOOD);
  }

  private static String shortened(String text) {
    return text.equals("mean") ? "avg" : text.replace("(to)", "′");
  }

  private static List<Line> cells(Inspection.TableLine row, UnaryOperator<String> wording) {
    Role role = row.chosen() ? Role.ACCENT : Role.PLAIN;
    return row.cells().stream().map(cell -> Line.of(wording.apply(cell), role)).toList();
  }
}
