package gridsweep.feature.experiment.ui;

import gridsweep.app.lab.CellFormat;
import gridsweep.app.lab.LabPage;
import gridsweep.feature.experiment.ExperimentResults;
import gridsweep.feature.experiment.LiveExperiment;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.canvas.TableWidget;
import gridsweep.view.figure.FigurePanel;
import gridsweep.view.theme.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An experiment in the lab: its curves above its table. */
public record ExperimentPage(LiveExperiment experiment) implements LabPage {
  @Override
  public List<String> description() {
    return List.of("experiment", experiment.read(results -> results.plan().measure().name()));
  }

  @Override
  public Optional<String> figureTitle() {
    return Optional.of(experiment.read(results -> results.plan().title()));
  }

  @Override
  public String position() {
    return experiment.read(ExperimentResults::progress);
  }

  @Override
  public void draw(Canvas canvas) {
    List<List<String>> overview = experiment.read(ExperimentResults::overview);
    int below = Math.min(overview.size() + 2, canvas.height() * 2 / 5);
    int above = canvas.height() - below;
    experiment
        .read(results -> ExperimentChart.forTerminal(results, experiment.shown()))
        .draw(canvas.region(0, 0, canvas.width(), above).box("mean over runs"));
    List<TableWidget.TableColumn> columns = new ArrayList<>();
    overview
        .get(0)
        .forEach(
            heading ->
                columns.add(
                    columns.isEmpty()
                        ? TableWidget.TableColumn.left(heading)
                        : TableWidget.TableColumn.right(heading)));
    List<List<Line>> rows = new ArrayList<>();
    for (List<String> cells : overview.subList(1, overview.size())) {
      List<Line> row = new ArrayList<>(cells.stream().map(Line::of).toList());
      row.set(0, Line.of(cells.get(0), Role.series(rows.size())));
      rows.add(row);
    }
    new TableWidget(columns, rows)
        .draw(canvas.region(0, above, canvas.width(), below).panel("results"));
  }

  @Override
  public List<List<String>> table(CellFormat format) {
    return experiment.read(
        results -> text(results.summaryColumns(), results.summaryRows(), format));
  }

  @Override
  public List<FigurePanel> figure() {
    return List.of(experiment.read(ExperimentChart::forPicture).panel(""));
  }

  @Override
  public Optional<PageChart> chart() {
    CellFormat format = new CellFormat(10, false);
    return Optional.of(
        new PageChart(
            figure(),
            experiment.read(results -> text(results.curveColumns(), results.curveRows(), format))));
  }

  private static List<List<String>> text(
      List<String> header, Stream<List<@Nullable Object>> rows, CellFormat format) {
    Function<@Nullable Object, String> cell =
        each -> each instanceof Double number ? format.number(number) : Objects.toString(each, "");
    return Stream.concat(Stream.of(header), rows.map(row -> row.stream().map(cell).toList()))
        .toList();
  }
}
