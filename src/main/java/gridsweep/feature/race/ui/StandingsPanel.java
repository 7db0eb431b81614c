package gridsweep.feature.race.ui;

import gridsweep.feature.race.Standings;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.canvas.TableWidget;
import gridsweep.view.canvas.TableWidget.TableColumn;
import gridsweep.view.canvas.Widget;
import gridsweep.view.theme.Role;
import java.util.ArrayList;
import java.util.List;

/** The table of a race, with each lane in the colour of its line. */
record StandingsPanel(Standings standings) implements Widget {
  int height() {
    return standings.lanes().size() + 4;
  }

  @Override
  public void draw(Canvas canvas) {
    List<TableColumn> columns = new ArrayList<>();
    for (String heading : Standings.HEADER) {
      TableColumn column =
          columns.isEmpty() ? TableColumn.left(heading) : TableColumn.right(heading);
      columns.add(heading.equals("rounds") ? column.optional() : column);
    }
    List<List<Line>> rows = new ArrayList<>();
    for (List<String> cells : standings.table(Standings::count).stream().skip(1).toList()) {
      List<Line> row = new ArrayList<>(cells.stream().map(Line::of).toList());
      row.set(0, Line.of(cells.get(0), Role.series(rows.size())));
      rows.add(row);
    }
    Canvas inside = canvas.panel("standings");
    new TableWidget(columns, rows).draw(inside);
    inside.text(0, rows.size() + 1, standings.key(), Role.DIM);
  }
}
