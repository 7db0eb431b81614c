package gridsweep.app.home;

import gridsweep.app.Event;
import gridsweep.app.lesson.Stars;
import gridsweep.progress.Tally;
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

/** Stops strung along their trails, each over its stars, with one selected. */
final class TrailMap {
  private static final int MOST_IN_A_ROW = 9;
  private static final int STOP_WIDTH = 5;
  private static final int LEAST_NAMED_PITCH = 18;
  private static final int WIDEST_PITCH = 32;
  private static final int WIDEST_TITLE = 26;

  private final List<Atlas.Trail> rows = new ArrayList<>();
  private final List<Stop> stops;
  private final Map<Stop, Rect> drawnAt = new HashMap<>();
  private Stop selected;
  private int top;

  TrailMap(List<Atlas.Trail> trails, Stop selected) {
    this.selected = selected;
    stops = trails.stream().flatMap(trail -> trail.stops().stream()).toList();
    for (Atlas.Trail trail : trails) {
      for (int from = 0; from < trail.stops().size(); from += MOST_IN_A_ROW) {
        int to = Math.min(trail.stops().size(), from + MOST_IN_A_ROW);
        rows.add(new Atlas.Trail(from == 0 ? trail.title() : "", trail.stops().subList(from, to)));
      }
    }
  }

  Stop selected() {
    return selected;
  }

  void select(Stop stop) {
    selected = stop;
  }

  int rows() {
    return rows.size();
  }

  private int selectedRow() {
    return rows.stream().map(row -> row.stops().contains(selected)).toList().indexOf(true);
  }

  /** Left and right follow the order of play, from one trail to the next. */
  void move(Direction way) {
    if (way.rowStep() == 0) {
      selected = stops.get(Math.floorMod(stops.indexOf(selected) + way.columnStep(), stops.size()));
      return;
    }
    int column = rows.get(selectedRow()).stops().indexOf(selected);
    List<Stop> row = rows.get(Math.floorMod(selectedRow() + way.rowStep(), rows.size())).stops();
    selected = row.get(Math.min(column, row.size() - 1));
  }

  Optional<Stop> under(Event.Mouse mouse) {
    return stops.stream()
        .filter(
            stop ->
                drawnAt.containsKey(stop)
                    && drawnAt.get(stop).contains(mouse.column(), mouse.row()))
        .findFirst();
  }

  void draw(Canvas canvas, Stop next) {
    int height = Math.max(2, Math.min(3, (canvas.height() + 1) / rows.size()));
    int shown = Math.max(1, Math.min(rows.size(), (canvas.height() + height - 2) / height));
    top =
        Math.max(
            Math.min(Math.min(top, selectedRow()), rows.size() - shown), selectedRow() - shown + 1);
    int longest = rows.stream().mapToInt(row -> row.stops().size()).max().orElseThrow();
    int titles = rows.stream().mapToInt(row -> Line.of(row.title()).width()).max().orElseThrow();
    int indent =
        Math.max(
            0, Math.min(Math.min(WIDEST_TITLE, titles + 3), canvas.width() - longest * STOP_WIDTH));
    int pitch = Math.min(WIDEST_PITCH, (canvas.width() - indent) / longest);
    drawnAt.clear();
    for (int row = 0; row < shown; row++) {
      Atlas.Trail trail = rows.get(top + row);
      Role role = top + row == selectedRow() ? Role.STRONG : Role.PLAIN;
      canvas.text(0, row * height, Line.of(trail.title(), role).fit(indent - 1));
      for (int place = 0; place < trail.stops().size(); place++) {
        Stop stop = trail.stops().get(place);
        int x = indent + place * pitch;
        if (place + 1 < trail.stops().size()) {
          boolean passed = stop.tally().finished();
          canvas.text(
              x,
              row * height,
              (passed ? "━" : "─").repeat(pitch),
              passed ? Role.GOOD : Role.BORDER);
        }
        draw(canvas.region(x, row * height, pitch, 2), stop, stop.equals(next));
      }
    }
    canvas.textRight(1, top > 0 ? "↑" : "", Role.ACCENT);
    canvas.textRight(canvas.height() - 1, top + shown < rows.size() ? "↓" : "", Role.ACCENT);
  }

  private void draw(Canvas canvas, Stop stop, boolean next) {
    drawnAt.put(stop, canvas.bounds());
    Tally tally = stop.tally();
    boolean marked = stop.equals(selected);
    Role role =
        marked ? Role.SELECTED : tally.finished() ? Role.GOOD : next ? Role.KEY : Role.PLAIN;
    Line name = Line.of(marked ? "[" + stop.label() + "]" : "(" + stop.label() + ")", role);
    if (canvas.width() >= LEAST_NAMED_PITCH && !stop.name().isEmpty()) {
      name =
          name.then(" " + stop.name(), marked ? role : Role.PLAIN)
              .fit(canvas.width() - 2)
              .then(" ", marked ? role : Role.PLAIN);
    }
    canvas.text(0, 0, name);
    if (tally.finished()) {
      canvas.text(0, 1, Stars.of(tally.stars()));
    } else {
      canvas.text(
          0, 1, next ? "next" : tally.skipped() ? "later" : "···", next ? Role.KEY : Role.BORDER);
    }
  }
}
