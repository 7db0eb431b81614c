package gridsweep.lesson.task;

import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.command.Numbers;
import gridsweep.lesson.attempt.TaskInput;
import gridsweep.lesson.prospect.FogView;
import gridsweep.lesson.prospect.MineField;
import gridsweep.lesson.prospect.ScoutMoves;
import gridsweep.world.board.Board;
import gridsweep.world.board.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The path that the player is drawing for the next scout, and the keys that draw it. */
final class ScoutPlan {
  private final MineField field;
  private final ScoutMoves moves;
  private final FogView fog;
  private final List<Integer> cells = new ArrayList<>();

  ScoutPlan(MineField field, FogView fog) {
    this.field = field;
    moves = field.moves();
    this.fog = fog;
  }

  List<Integer> cells() {
    return cells;
  }

  String clear() {
    cells.clear();
    fog.show(cells, -1);
    return "";
  }

  List<Command> keys(TaskInput input) {
    Command here = Command.of("here", "Start a path here, or drop it", arguments -> here(input));
    Command send = Command.of("send", "Send a scout along the path", arguments -> send(input));
    if (cells.isEmpty()) {
      return List.of(here.key("Space", "start a path").key("x", ""), send.key("Enter", ""));
    }
    Command steer =
        Command.of(
                "steer WAY",
                "Lengthen the path, or go back along it",
                arguments -> steer(input, TaskKeys.direction(arguments)))
            .arrows("draw the path");
    return List.of(
        steer,
        send.key("Enter", "send the scout"),
        here.key("Space", "drop the path").key("x", ""),
        Command.of("revert", "Drop the path", arguments -> clear()).key("u", ""));
  }

  /** Space acts on the path's last cell. A click may also lengthen the path, or start another. */
  private String here(TaskInput input) {
    int cell = input.state();
    if (cell < 0) {
      throw new CommandException("No scout can stand there. Choose another cell.");
    }
    boolean dropped = !cells.isEmpty() && cell == last();
    if (dropped || (!cells.isEmpty() && !moves.onward(cells).contains(cell))) {
      clear();
    }
    if (!dropped) {
      cells.add(cell);
    }
    fog.show(cells, -1);
    return "";
  }

  private String steer(TaskInput input, Direction way) {
    int next = moves.beside(last(), way);
    if (cells.size() > 1 && next == cells.get(cells.size() - 2)) {
      cells.remove(cells.size() - 1);
    } else if (moves.onward(cells).contains(next)) {
      cells.add(next);
    } else if (cells.size() == moves.battery()) {
      return "The path is full. Enter sends the scout, and Space drops the path.";
    }
    Board board = moves.world().board();
    input.viewport().place(0, board.rowOf(last()), board.columnOf(last()));
    return "";
  }

  /** A short or idle path is refused, so that a slipped Enter wastes no scout. */
  private String send(TaskInput input) {
    if (cells.isEmpty()) {
      throw new CommandException("Draw a path first: Space starts it, and the arrows lead on.");
    }
    if (!moves.onward(cells).isEmpty()) {
      throw new CommandException(
          "A path has %s. Draw the rest with the arrows."
              .formatted(Numbers.count(moves.battery(), "cell")));
    }
    if (cells.stream().allMatch(cell -> field.mineAt(cell) < 0)) {
      throw new CommandException("There is no mine on that path. Space drops it.");
    }
    return input.enter(
        cells.stream()
            .map(moves.world().model()::stateName)
            .collect(Collectors.joining(" ", "scout ", "")));
  }

  private int last() {
    return cells.get(cells.size() - 1);
  }
}
