package gridsweep.app.lab;

import gridsweep.app.Event;
import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.Topic;
import gridsweep.view.board.Viewport;
import gridsweep.world.World;
import gridsweep.world.board.Board;
import gridsweep.world.board.Direction;
import java.util.List;
import java.util.function.Supplier;

/** The selected cell and the zoom, with the keys and mouse gestures that move them. */
public final class Cursor {
  private final Supplier<World> world;
  private Viewport viewport = new Viewport();
  private boolean shown;

  public Cursor(Supplier<World> world) {
    this.world = world;
  }

  public Viewport viewport() {
    // An edit or its undoing may have shrunk the board.
    viewport.moveCursor(board(), 0, 0);
    return viewport;
  }

  private Board board() {
    return world.get().board();
  }

  public boolean shown() {
    return shown;
  }

  public void show(boolean show) {
    shown = show;
    viewport.showCursor(show);
  }

  public void reset() {
    viewport = new Viewport();
    show(false);
  }

  /** Returns the state under the cursor, or -1 if it is hidden or on a wall. */
  public int state() {
    Viewport at = viewport();
    return shown ? board().stateAt(at.layer(), at.row(), at.column()) : -1;
  }

  public void select(int state) {
    Board board = board();
    viewport.place(board.layerOf(state), board.rowOf(state), board.columnOf(state));
    show(true);
  }

  /** Scrolls a state into view, without selecting it. */
  public void follow(int state) {
    Board board = board();
    viewport.follow(board.layerOf(state), board.rowOf(state), board.columnOf(state));
  }

  /** Returns the commands that move the cursor. */
  public List<Command> moves() {
    return List.of(
        Command.of("cursor WHERE", "Move the cursor, or put it on a state", a -> move(a, 1))
            .listed(Topic.LOOK, "cursor; also hjkl")
            .arrows("cursor"),
        Command.of("leap WHERE", "Move the cursor a tenth of the board", a -> move(a, leap()))
            .listed(Topic.LOOK, "leap")
            .key("H", "left", "")
            .key("J", "down", "")
            .key("K", "up", "")
            .key("L", "right", ""));
  }

  public Command zoom() {
    return Command.of("zoom in|out|fit", "Zoom in, out, or to fit", this::zoom)
        .listed(Topic.LOOK, "zoom, or fit")
        .completing(() -> List.of("in", "out", "fit"))
        .key("+", "in", "zoom")
        .key("-", "out", "zoom")
        .key("=", "in", "")
        .key("0", "fit", "");
  }

  private int leap() {
    return Math.max(3, Math.max(board().rows(), board().columns()) / 10);
  }

  private String move(Arguments arguments, int distance) {
    for (Direction direction : Direction.values()) {
      if (arguments.flag(direction.label())) {
        // The first press only shows where the cursor is.
        int far = shown ? distance : 0;
        viewport.moveCursor(board(), far * direction.rowStep(), far * direction.columnStep());
        show(true);
        if (far == 0 && state() < 0 && world.get().model().starts() > 0) {
          select(world.get().model().start(0));
        }
        return "";
      }
    }
    select(world.get().state(arguments.word()));
    return "";
  }

  private String zoom(Arguments arguments) {
    switch (arguments.choice(List.of("in", "out", "fit"), word -> word)) {
      case "in" -> viewport.zoomIn();
      case "out" -> viewport.zoomOut();
      default -> viewport.fit();
    }
    return "";
  }

  /** Zooms with the wheel and selects with the button; tells whether a cell was pointed at. */
  public boolean mouse(Event.Mouse mouse) {
    boolean onBoard = viewport.pointAt(mouse.column(), mouse.row());
    if (onBoard) {
      show(true);
    }
    if (mouse.wheel() < 0) {
      viewport.zoomIn();
    } else if (mouse.wheel() > 0) {
      viewport.zoomOut();
    }
    return onBoard && mouse.wheel() == 0;
  }
}
