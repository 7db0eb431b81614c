package gridsweep.feature.editor;

import gridsweep.command.Command;
import gridsweep.command.Topic;
import gridsweep.lab.Activity;
import gridsweep.lab.Lab;
import gridsweep.text.PlainText;
import java.util.List;

/** The activity of editing. All the lab's commands still work, and the run goes on. */
public final class Editor implements Activity {
  /** What the brush paints. */
  public enum Mode {
    TILES,
    ARROWS;

    public String label() {
      return PlainText.label(this);
    }
  }

  private final Lab lab;
  private final SaveCommand saveCommand;
  private Mode mode = Mode.TILES;

  Editor(Lab lab, SaveCommand saveCommand) {
    this.lab = lab;
    this.saveCommand = saveCommand;
  }

  public Mode mode() {
    return mode;
  }

  void use(Mode next) {
    mode = next;
  }

  /** Returns the file to offer when saving. */
  public String file() {
    return saveCommand.suggestion(mode == Mode.ARROWS);
  }

  @Override
  public List<Command> commands() {
    Command undo =
        Command.of("undo", "Take back the last edit, and the run since", a -> lab.undoChange())
            .listed(Topic.RUN, "undo the edit");
    Command join =
        Command.of("join", "Make the last two edits one, as a drag does", a -> lab.joinChanges());
    return List.of(undo.key("u", "undo"), lab.recorded(join));
  }

  @Override
  public boolean keeps(String command) {
    return true;
  }
}
