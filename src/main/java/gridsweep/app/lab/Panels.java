package gridsweep.app.lab;

import gridsweep.command.Command;
import gridsweep.command.Topic;
import gridsweep.view.canvas.Rect;
import gridsweep.world.board.Board;

/** Whether a page shows its two panels, or gives the board all the room. */
public final class Panels {
  private boolean shown = true;
  private boolean shownWhenCrowded;
  private boolean crowded;

  public Layout layout(Rect area, Board board) {
    Layout usual = Layout.of(area, board);
    crowded = usual.crowds(board);
    return (crowded ? shownWhenCrowded : shown) ? usual : Layout.alone(area);
  }

  public Command command() {
    return Command.of("panels", "Hide or show the panels beside the board", arguments -> toggle())
        .listed(Topic.LOOK, "hide the panels")
        .key("Tab", crowded ? "panels" : "");
  }

  void show() {
    shown = true;
    shownWhenCrowded = true;
  }

  private String toggle() {
    if (crowded) {
      shownWhenCrowded = !shownWhenCrowded;
    } else {
      shown = !shown;
    }
    return "";
  }
}
