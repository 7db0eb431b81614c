package gridsweep.app.lab;

import gridsweep.app.Event;
import gridsweep.command.Command;
import gridsweep.view.canvas.Widget;
import java.util.List;

/** What the lab's screen shows under its top line: the run itself, or an activity. */
public interface LabPage extends Widget {
  /** Returns the middle of the top line, most important part first. */
  List<String> description();

  /** Returns the right end of the top line. */
  String position();

  /** Returns the commands that need a screen and lead the footer. */
  default List<Command> commands() {
    return List.of();
  }

  /** Returns those that come after the lab's own, such as the zoom. */
  default List<Command> furtherCommands() {
    return List.of();
  }

  default void mouse(Event.Mouse mouse) {}
}
