package gridsweep.app;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.canvas.Rect;
import gridsweep.view.theme.Role;
import java.util.List;
import java.util.function.Function;

/** A scrolling list with one item selected, by keys or the mouse. */
public final class Menu<T> {
  private final List<T> items;
  private int selected;
  private int top;
  private int rowsPerItem = 1;
  private Rect bounds = new Rect(0, 0, 0, 0);

  /** The list must not be empty. */
  public Menu(List<T> items, int selected) {
    this.items = items;
    select(selected);
  }

  public T selected() {
    return items.get(selected);
  }

  private void select(int index) {
    selected = Math.max(0, Math.min(items.size() - 1, index));
  }

  public Command command() {
    return Command.of("select up|down", "Move through the list", this::move)
        .key("Up", "up", "choose")
        .key("Down", "down", "choose")
        .key("k", "up", "")
        .key("j", "down", "");
  }

  private String move(Arguments arguments) {
    int step = arguments.choice(List.of(-1, 1), each -> each < 0 ? "up" : "down");
    select(Math.floorMod(selected + step, items.size()));
    return "";
  }

  /** Follows the mouse, and tells whether it clicked the item that was already selected. */
  public boolean mouse(Event.Mouse mouse) {
    int row = itemAt(mouse);
    boolean onItem = isOnItem(mouse);
    boolean clickedTwice = onItem && row == selected;
    select(onItem ? row : selected + mouse.wheel());
    return clickedTwice;
  }

  /** Tells whether the mouse has clicked an item. */
  public boolean isOnItem(Event.Mouse mouse) {
    return mouse.gesture() == Event.Gesture.PRESS
        && bounds.contains(mouse.column(), mouse.row())
        && itemAt(mouse) < items.size();
  }

  private int itemAt(Event.Mouse mouse) {
    return top + (mouse.row() - bounds.y()) / rowsPerItem;
  }

  public void draw(Canvas canvas, Function<T, Line> label) {
    draw(canvas, 1, label);
  }

  /** Draws an item on every {@code rowsPerItem}th row. */
  public void draw(Canvas canvas, int rowsPerItem, Function<T, Line> label) {
    bounds = canvas.bounds();
    this.rowsPerItem = rowsPerItem;
    int rows = (canvas.height() + rowsPerItem - 1) / rowsPerItem;
    top = Math.max(Math.min(top, selected), selected - rows + 1);
    top = Math.max(0, Math.min(top, items.size() - rows));
    for (int y = 0; y < rows && top + y < items.size(); y++) {
      Line line = label.apply(items.get(top + y)).fit(canvas.width() - 2);
      if (top + y == selected) {
        canvas.text(
            0, y * rowsPerItem, "► " + line.text() + " ".repeat(canvas.width()), Role.SELECTED);
      } else {
        canvas.text(2, y * rowsPerItem, line);
      }
    }
  }
}
