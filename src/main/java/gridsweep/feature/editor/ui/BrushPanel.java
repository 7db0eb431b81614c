package gridsweep.feature.editor.ui;

import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.canvas.Rect;
import gridsweep.view.theme.Role;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The brushes, each with its digit, scrolled so that the selected one shows. */
final class BrushPanel {

  private final Map<Integer, Rect> areas = new HashMap<>();

  void draw(Canvas canvas, Tool tool, String title, List<String> tips) {
    Canvas inside = canvas.box(title);
    List<Tool.Label> brushes = tool.brushes();
    areas.clear();
    if (brushes.isEmpty()) {
      inside.text(1, 0, "There is no action here.", Role.DIM);
    }
    int top = inside.height() - tips.size();
    for (int i = 0; top > brushes.size() && i < tips.size(); i++) {
      inside.text(1, top + i, tips.get(i), Role.DIM);
    }
    int rows = Math.max(1, inside.height());
    int columns = brushes.size() <= rows ? 1 : 2;
    int room = rows * columns;
    int first = Math.max(0, Math.min(tool.selected() - room / 2, brushes.size() - room));
    int nameWidth = brushes.stream().mapToInt(b -> Line.of(b.name()).width()).max().orElse(0);
    for (int i = first; i < Math.min(brushes.size(), first + room); i++) {
      Rect column = inside.area().splitColumns(columns).get((i - first) / rows);
      Canvas row = inside.region(column.x(), (i - first) % rows, column.width(), 1);
      boolean selected = i == tool.selected();
      row.text(0, 0, selected ? "►" : "", Role.ACCENT);
      row.text(2, 0, tool.digit(i), Role.KEY);
      row.text(4, 0, brushes.get(i).name(), selected ? Role.ACCENT : Role.PLAIN);
      String remark = brushes.get(i).remark();
      if (6 + nameWidth + remark.length() <= row.width()) {
        row.text(6 + nameWidth, 0, remark, Role.DIM);
      }
      areas.put(i, row.bounds());
    }
  }

  /** Returns the brush that was last drawn at a point on the screen. */
  Optional<Integer> brushAt(int column, int row) {
    return areas.entrySet().stream()
        .filter(index -> index.getValue().contains(column, row))
        .map(Map.Entry::getKey)
        .findAny();
  }
}
