package gridsweep.feature.editor;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.command.Numbers;
import gridsweep.feature.editor.Selection.IndexRange;
import gridsweep.io.BadInputException;
import gridsweep.io.Limits;
import gridsweep.lab.Lab;
import gridsweep.lab.experiment.TrueValuesCache;
import gridsweep.lab.history.UserChange;
import gridsweep.world.World;
import gridsweep.world.board.Board;
import gridsweep.world.grid.Level;
import gridsweep.world.grid.Tile;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/** The commands that change a level's map. The run goes on from the values that it has. */
final class TileCommands {
  private static final int LONGEST_SIDE = 1000;

  private final Lab lab;

  TileCommands(Lab lab) {
    this.lab = lab;
  }

  List<Command> rows() {
    return List.of(
        Command.of(
                "paint TILE CELLS [REWARD]", "Paint tiles, as in: paint wall 1,2..5", this::paint)
            .completing(() -> Arrays.stream(Brush.values()).map(Brush::label).toList()),
        Command.of(
            "resize ROWS COLUMNS", "Cut or extend the map, below and on the right", this::resize));
  }

  /** Returns a world's level, and refuses the command if it has none. */
  static Level levelOf(World world) {
    return world
        .level()
        .orElseThrow(
            () ->
                new CommandException(
                    world.title() + " has no map. Its arrows, values and parameters can be set."));
  }

  private String paint(Arguments arguments) {
    Level level = levelOf(lab.world());
    Board board = lab.world().board();
    Brush brush = arguments.choice(List.of(Brush.values()), Brush::label);
    String where = arguments.word();
    IndexRange rows = new Selection(where).rows(board);
    IndexRange columns = new Selection(where).columns(board);
    if (arguments.hasNext() && !brush.pays()) {
      throw new CommandException("A " + brush.label() + " has no reward of its own.");
    }
    boolean usualGoal = brush == Brush.GOAL && !arguments.hasNext();
    Tile tile =
        arguments.hasNext()
            ? brush.tile(arguments.number(-Brush.LARGEST_REWARD, Brush.LARGEST_REWARD))
            : brush.tile(level, board);
    String reward = Brush.rewardOf(tile).map(paid -> " (" + Numbers.exact(paid) + ")").orElse("");
    String what = brush.label() + (usualGoal ? "" : reward);
    long cells = (long) rows.size() * columns.size();
    return change(
        old ->
            usualGoal
                ? old.withGoals(rows.first(), columns.first(), rows.last(), columns.last())
                : old.withTiles(rows.first(), columns.first(), rows.last(), columns.last(), tile),
        "Painted " + what + (cells == 1 ? " at " + where : " on " + Numbers.count(cells, "cell")));
  }

  private String resize(Arguments arguments) {
    Level level = levelOf(lab.world());
    int rows = (int) arguments.whole(1, Math.max(LONGEST_SIDE, level.rows()));
    int columns = (int) arguments.whole(1, Math.max(LONGEST_SIDE, level.columns()));
    return change(
        old -> old.resized(rows, columns),
        "The map has " + Numbers.count(rows, "row") + " and " + Numbers.count(columns, "column"));
  }

  private String change(UnaryOperator<Level> edit, String done) {
    Level level = levelOf(lab.world());
    Limits limits = lab.context().worlds().limits();
    try {
      Level edited = edit.apply(level);
      if (edited.equals(level)) {
        return "That changes nothing.";
      }
      boolean large = edited.rows() * edited.columns() > TrueValuesCache.SMALL_WORLD;
      lab.edit(
          world -> world.withLevel(edit.apply(levelOf(world)), limits),
          large ? UserChange.Cost.SLOW : UserChange.Cost.BY_SIZE);
    } catch (BadInputException e) {
      String cause = String.valueOf(e.getMessage()).replace(lab.world().name() + ": ", "");
      throw new CommandException("That would break the level: " + cause + ".");
    }
    return (done + ". " + lab.experiment().truth().failure().orElse("")).strip();
  }
}
