package gridsweep.app.lab;

import gridsweep.lab.run.Inspection;
import gridsweep.view.Canvas;
import gridsweep.view.Line;
import gridsweep.view.Role;
import gridsweep.view.Table;
import gridsweep.view.Widget;
import java.util.List;

/** An inspection in a box. */
public record InspectorPanel(Inspection inspection) implements Widget {
  /** Returns the rows of table that fit a panel, within its border, header and conclusion. */
  public static int rowsFor(int height) {
    return height - 4;
  }

  @Override
  public void draw(Canvas canvas) {
    Canvas box = canvas.box(inspection.title());
    Canvas inside = box.region(box.area().inset(1, 0));
    String conclusion = String.join("\n", inspection.conclusion());
    if (inspection.rows().isEmpty()) {
      inside.paragraph(0, conclusion, Role.PLAIN);
      return;
    }
    Table table =
        new Table(
            inspection.header().stream().map(Table.Column::right).toList(),
            inspection.rows().stream().map(InspectorPanel::cells).toList());
    int room = inside.height() - Canvas.wrap(conclusion, inside.width()).size();
    // A crowded table may need the margins.
    table.draw(box.region(0, 0, box.width() - (box.width() > 40 ? 1 : 0), room));
    inside.paragraph(Math.min(room, table.height() + 1), conclusion, Role.STRONG);
  }

  private static List<Line> cells(Inspection.Row row) {
    Role role = row.chosen() ? Role.ACCENT : Role.PLAIN;
    return row.cells().stream().map(cell -> Line.of(cell, role)).toList();
  }
}
