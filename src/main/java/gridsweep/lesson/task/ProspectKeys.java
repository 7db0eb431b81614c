package gridsweep.lesson.task;

import gridsweep.lesson.file.Stage;
import gridsweep.lesson.generation.GridMoves;
import gridsweep.lesson.prospect.Mine;
import gridsweep.lesson.prospect.MineField;
import gridsweep.lesson.prospect.ProspectPuzzle;
import gridsweep.lesson.prospect.ScoutMoves;
import gridsweep.lesson.prospect.ScoutStrategy;
import gridsweep.lesson.prospect.Scouting;
import gridsweep.table.TomlTable;
import gridsweep.text.PlainText;
import gridsweep.world.World;
import gridsweep.world.board.Board;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Reads a Prospect puzzle from a stage's {@code mines}, {@code battery} and {@code digs}. */
final class ProspectKeys {
  private static final int MOST_ROUTES = 6;
  private static final int MOST_COLUMNS = 12;
  private static final int LONGEST_BATTERY = 6;
  private static final int MOST_DIGS = 100;
  private static final int MOST_SCOUTS = 40;
  private static final int LUCKS_TRIED = 20;

  private ProspectKeys() {}

  /** The reference strategy's scouts are par. The luck is the first, from this one, that fits. */
  static ProspectPuzzle read(Stage stage, World world, long luck) {
    Board board = world.board();
    if (world.level().isEmpty()
        || board.rows() < 2
        || board.rows() > MOST_ROUTES
        || board.columns() > MOST_COLUMNS) {
      throw stage
          .world
          .location()
          .fault(
              "the task prospect needs a map of 2 to %d rows, and at most %d columns"
                  .formatted(MOST_ROUTES, MOST_COLUMNS));
    }
    MineField field =
        new MineField(
            new ScoutMoves(world, whole(stage.table, "battery", 4, LONGEST_BATTERY)),
            mines(stage.table, world),
            whole(stage.table, "digs", 8, MOST_DIGS));
    boolean fixed = stage.table.has("luck");
    for (int tries = 0; tries < (fixed ? 1 : LUCKS_TRIED); tries++) {
      long own = fixed ? stage.table.integer("luck") : luck * LUCKS_TRIED + tries;
      Scouting played = new Scouting(field, own);
      if (ScoutStrategy.REFERENCE.proves(played, MOST_SCOUTS) && played.sent() > 0) {
        return new ProspectPuzzle(field, own, played.sent());
      }
    }
    throw stage.table.error(
        "mines",
        new Scouting(field, fixed ? stage.table.integer("luck") : luck * LUCKS_TRIED).proved()
            ? "one dig in each mine already proves a route best; make the routes closer"
            : MOST_SCOUTS + " scouts prove no route best; make the routes differ more");
  }

  private static int whole(TomlTable table, String key, int fallback, int most) {
    int given = table.integer(key, fallback);
    if (given < 1 || given > most) {
      throw table.error(key, key + " goes from 1 to " + most);
    }
    return given;
  }

  private static List<Mine> mines(TomlTable stage, World world) {
    TomlTable table = stage.table("mines");
    if (table.keys().isEmpty()) {
      throw stage.error("mines", "the task prospect needs mines, such as { a = [0, 10] }");
    }
    List<Mine> mines = new ArrayList<>();
    for (String key : table.keys()) {
      double[] amounts = table.integers(key).stream().mapToDouble(amount -> amount).toArray();
      int[] states =
          IntStream.range(0, world.model().states())
              .filter(state -> key.equals(String.valueOf(GridMoves.symbol(world, state))))
              .toArray();
      if (states.length == 0) {
        throw table.error(key, "the map has no cell " + PlainText.quote(key));
      }
      if (amounts.length == 0) {
        throw table.error(key, "a mine needs the amounts that it may pay, such as [0, 10]");
      }
      for (int state : states) {
        if (world.board().columnOf(state) == 0) {
          throw table.error(key, "the first column shows the routes' letters, and takes no mine");
        }
        mines.add(new Mine(state, world.board().rowOf(state), amounts));
      }
    }
    mines.sort(Comparator.comparingInt(Mine::state));
    return mines;
  }
}
