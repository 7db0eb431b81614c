package gridsweep.app.lab;

import gridsweep.command.Numbers;
import gridsweep.lab.experiment.Experiment;
import gridsweep.lab.run.View;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.canvas.TableWidget;
import gridsweep.view.canvas.TableWidget.TableColumn;
import gridsweep.view.canvas.Widget;
import java.util.ArrayList;
import java.util.List;

/** The head of prioritized sweeping's queue. */
record QueuePanel(Experiment experiment, View errors) implements Widget {
  @Override
  public void draw(Canvas canvas) {
    String operations = Numbers.count(experiment.work().queueOperations(), "operation");
    Canvas inside = canvas.panel("queue: " + operations);
    List<List<Line>> rows = new ArrayList<>();
    for (int state : experiment.run().queue(Math.max(0, inside.height() - 1))) {
      rows.add(
          List.of(
              Line.of("#" + (rows.size() + 1)),
              Line.of(experiment.model().stateName(state)),
              Line.of(Numbers.fit(errors.value().applyAsDouble(state), 8))));
    }
    new TableWidget(
            List.of(
                TableColumn.right(""),
                TableColumn.right("cell"),
                TableColumn.right("Bellman error")),
            rows)
        .draw(inside);
  }
}
