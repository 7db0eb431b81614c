package gridsweep.feature.editor;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.Topic;
import gridsweep.feature.editor.Editor.Mode;
import gridsweep.lab.Feature;
import gridsweep.lab.Lab;
import java.util.ArrayList;
import java.util.List;

/** Changing a world, a policy or a value by hand. */
public final class EditorFeature implements Feature {
  @Override
  public List<Command> rows(Lab lab) {
    SaveCommand saveCommand = new SaveCommand(lab);
    List<Command> rows = new ArrayList<>();
    rows.add(
        Command.of(
                "edit [tiles|arrows]",
                "Edit the world, or paint a policy",
                a -> edit(lab, saveCommand, a))
            .listed(Topic.OPEN, "editor")
            .completing(() -> List.of("tiles", "arrows"))
            .key("e", () -> lab.activity().isEmpty() ? "edit" : ""));
    rows.addAll(new TileCommands(lab).rows());
    rows.addAll(new StateCommands(lab).rows());
    rows.replaceAll(lab::recorded);
    // A replayed history must not write files.
    rows.add(saveCommand.row());

    return rows;
  }

  private static String edit(Lab lab, SaveCommand saveCommand, Arguments arguments) {
    Mode usual = lab.world().level().isPresent() ? Mode.TILES : Mode.ARROWS;
    Mode mode = arguments.hasNext() ? arguments.choice(List.of(Mode.values()), Mode::label) : usual;
    if (mode == Mode.TILES) {
      TileCommands.levelOf(lab.world());
    }
    if (lab.activity().orElse(null) instanceof Editor open) {
      open.use(mode);
    } else {
      Editor editor = new Editor(lab, saveCommand);
      editor.use(mode);
      lab.overlay(editor);
    }
    return mode == Mode.TILES
        ? "Paint tiles. The values stay, so you can watch each change spread."
        : "Paint a policy, and see its exact value at once.";
  }
}
