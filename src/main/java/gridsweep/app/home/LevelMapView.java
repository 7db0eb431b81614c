package gridsweep.app.home;

import gridsweep.app.Event;
import gridsweep.app.lesson.Stars;
import gridsweep.progress.PlayerProgress;
import gridsweep.progress.PlayerResult;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.canvas.Rect;
import gridsweep.view.theme.Role;
import gridsweep.world.board.Direction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A map's items in rows, each above its stars, with one selected. */
final class LevelMapView {
  private static final int MOST_IN_A_ROW = 9;
  private static final int ITEM_WIDTH = 5;
  private static final int LEAST_NAMED_PITCH = 18;
  private static final int WIDEST_PITCH = 32;
  private static final int WIDEST_TITLE = 26;

  private final List<LevelMap.Section> rows = new ArrayList<>();
  private final List<MapItem> items;
  private final Map<MapItem, Rect> drawnAt = new HashMap<>();
  private final PlayerProgress progress;
  private MapItem selected;
  private int top;

  LevelMapView(List<LevelMap.Section> sections, MapItem selected, PlayerProgress progress) {
    this.progress = progress;
    this.selected = selected;
    items = sections.stream().flatMap(section -> section.items().stream()).toList();
    for (LevelMap.Section section : sections) {
      for (int from = 0; from < section.items().size(); from += MOST_IN_A_ROW) {
        int to = Math.min(section.items().size(), from + MOST_IN_A_ROW);
        rows.add(
            new LevelMap.Section(
                from == 0 ? section.title() : "", section.items().subList(from, to)));
      }
    }
  }

  MapItem selected() {
    return selected;
  }

  void select(MapItem item) {
    selected = item;
  }

  int rows() {
    return rows.size();
  }

  private int selectedRow() {
    return rows.stream().map(row -> row.items().contains(selected)).toList().indexOf(true);
  }

  /** Left and right follow the order of play, from one section to the next. */
  void move(Direction way) {
    if (way.rowStep() == 0) {
      selected = items.get(Math.floorMod(items.indexOf(selected) + way.columnStep(), items.size()));
      return;
    }
    int column = rows.get(selectedRow()).items().indexOf(selected);
    List<MapItem> row = rows.get(Math.floorMod(selectedRow() + way.rowStep(), rows.size())).items();
    selected = row.get(Math.min(column, row.size() - 1));
  }

  Optional<MapItem> under(Event.Mouse mouse) {
    return items.stream()
        .filter(
            item ->
                drawnAt.containsKey(item)
                    && drawnAt.get(item).contains(mouse.column(), mouse.row()))
        .findFirst();
  }

  void draw(Canvas canvas, MapItem next) {
    int height = Math.max(2, Math.min(3, (canvas.height() + 1) / rows.size()));
    int shown = Math.max(1, Math.min(rows.size(), (canvas.height() + height - 2) / height));
    top =
        Math.max(
            Math.min(Math.min(top, selectedRow()), rows.size() - shown), selectedRow() - shown + 1);
    int longest = rows.stream().mapToInt(row -> row.items().size()).max().orElseThrow();
    int titles = rows.stream().mapToInt(row -> Line.of(row.title()).width()).max().orElseThrow();
    int indent =
        Math.max(
            0, Math.min(Math.min(WIDEST_TITLE, titles + 3), canvas.width() - longest * ITEM_WIDTH));
    int pitch = Math.min(WIDEST_PITCH, (canvas.width() - indent) / longest);
    drawnAt.clear();
    for (int row = 0; row < shown; row++) {
      LevelMap.Section section = rows.get(top + row);
      Role role = top + row == selectedRow() ? Role.STRONG : Role.PLAIN;
      canvas.text(0, row * height, Line.of(section.title(), role).fit(indent - 1));
      for (int place = 0; place < section.items().size(); place++) {
        MapItem item = section.items().get(place);
        int x = indent + place * pitch;
        if (place + 1 < section.items().size()) {
          boolean passed = progress.result(item.subject()).finished();
          canvas.text(
              x,
              row * height,
              (passed ? "━" : "─").repeat(pitch),
              passed ? Role.GOOD : Role.BORDER);
        }
        draw(canvas.region(x, row * height, pitch, 2), item, item.equals(next));
      }
    }
    canvas.textRight(1, top > 0 ? "↑" : "", Role.ACCENT);
    canvas.textRight(canvas.height() - 1, top + shown < rows.size() ? "↓" : "", Role.ACCENT);
  }

  private void draw(Canvas canvas, MapItem item, boolean next) {
    drawnAt.put(item, canvas.bounds());
    PlayerResult result = progress.result(item.subject());
    boolean marked = item.equals(selected);
    Role role =
        marked ? Role.SELECTED : result.finished() ? Role.GOOD : next ? Role.KEY : Role.PLAIN;
    Line name = Line.of(marked ? "[" + item.label() + "]" : "(" + item.label() + ")", role);
    if (canvas.width() >= LEAST_NAMED_PITCH && !item.name().isEmpty()) {
      name =
          name.then(" " + item.name(), marked ? role : Role.PLAIN)
              .fit(canvas.width() - 2)
              .then(" ", marked ? role : Role.PLAIN);
    }
    canvas.text(0, 0, name);
    if (result.finished()) {
      canvas.text(0, 1, Stars.of(result.stars()));
    } else {
      canvas.text(
          0, 1, next ? "next" : result.skipped() ? "later" : "···", next ? Role.KEY : Role.BORDER);
    }
  }
}
