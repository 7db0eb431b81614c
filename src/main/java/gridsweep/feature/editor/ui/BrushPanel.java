package gridsweep.feature.editor.ui;

import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.canvas.Rect;
import gridsweep.view.theme.Role;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The brushes, each with its digit, scrolled so that the one in hand shows. */
final class BrushPanel {

  private final Map<Integer, Rect> places = new HashMap<>();

  void draw(Canvas canvas, Tool tool, String title, List<String> tips) {
    Canvas inside = canvas.box(title);
    List<List<String>> brushes = tool.brushes();
    places.clear();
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
    int first = Math.max(0, Math.min(tool.held() - room / 2, brushes.size() - room));
    int nameWidth = brushes.stream().mapToInt(b -> Line.of(b.get(0)).width()).max().orElse(0);
    for (int i = first; i < Math.min(brushes.size(), first + room); i++) {
      Rect column = inside.area().splitColumns(columns).get((i - first) / rows);
      Canvas row = inside.region(column.x(), (i - first) % rows, column.width(), 1);
      boolean held = i == tool.held();
      row.text(0, 0, held ? "►" : "", Role.ACCENT);
      row.text(2, 0, tool.digit(i), Role.KEY);
      row.text(4, 0, brushes.get(i).get(0), held ? Role.ACCENT : Role.PLAIN);
      String remark = brushes.get(i).get(1);
      if (6 + nameWidth + remark.length() <= row.width()) {
        row.text(6 + nameWidth, 0, remark, Role.DIM);
      }
      places.put(i, row.bounds());
    }
  }

  /** Returns the brush that was last drawn at a place on the screen. */
  Optional<Integer> brushAt(int column, int row) {
    return places.entrySet().stream()
        .filter(place -> place.getValue().contains(column, row))
        .map(Map.Entry::getKey)
        .findAny();
  }
}
