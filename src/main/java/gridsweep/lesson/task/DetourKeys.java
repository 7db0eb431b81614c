package gridsweep.lesson.task;

import gridsweep.lesson.detour.DetourPuzzle;
import gridsweep.lesson.detour.WorldChange;
import gridsweep.lesson.file.FileKey;
import gridsweep.lesson.file.FileText;
import gridsweep.lesson.file.Stage;
import gridsweep.lesson.generation.GridMoves;
import gridsweep.table.TomlTable;
import gridsweep.text.PlainText;
import gridsweep.world.World;
import gridsweep.world.grid.Level;
import gridsweep.world.grid.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Reads a Detour puzzle from a stage's {@code changes}, {@code backups} and {@code moves}. */
final class DetourKeys {
  private static final int MOST_STATES = 400;
  private static final int MOST_BACKUPS = 9;

  private DetourKeys() {}

  static DetourPuzzle read(Stage stage, World first) {
    TomlTable table = stage.table;
    if (first.board().cells() > MOST_STATES) {
      throw stage.world.location().fault("the task detour takes at most " + MOST_STATES + " cells");
    }
    List<WorldChange> changes = new ArrayList<>();
    WorldChange last = new WorldChange(1, first, "");
    for (TomlTable change : table.tables("changes")) {
      last = change(change, last, first, stage);
      changes.add(last);
    }
    if (changes.isEmpty()) {
      throw table.error("changes", "the task detour needs changes, such as [{ close = \"x\" }]");
    }
    DetourPuzzle puzzle =
        new DetourPuzzle(
            first,
            changes,
            table.has("backups") ? within(table, "backups", 1, MOST_BACKUPS) : 2,
            table.has("moves")
                ? OptionalInt.of(within(table, "moves", 1, DetourPuzzle.MOST_MOVES))
                : OptionalInt.empty());
    if (puzzle.moves() == 0) {
      throw table.error("changes", "after these changes, no way leads to a goal");
    }
    return puzzle;
  }

  private static int within(TomlTable table, String key, int least, int most) {
    int number = table.integer(key);
    if (number < least || number > most) {
      throw table.error(key, key + " must be from " + least + " to " + most + ", not " + number);
    }
    return number;
  }

  private static WorldChange change(TomlTable table, WorldChange last, World first, Stage stage) {
    table.allowOnly(List.of("turn", "close", "open", "world", "say"));
    int turn =
        table.has("turn")
            ? within(table, "turn", last.turn(), DetourPuzzle.MOST_MOVES)
            : last.turn();
    Level level =
        (table.has("world") ? other(table, first, stage) : last.world()).level().orElseThrow();
    level = painted(level, table, "close", Tile.WALL, first);
    level = painted(level, table, "open", Tile.FLOOR, first);
    String say =
        table.has("close")
            ? "a bridge falls"
            : table.has("open") ? "a gate opens" : "the world changes";
    Level changed = level;
    return new WorldChange(
        turn,
        stage.key("changes").locate(() -> World.of(first.name(), changed)),
        FileText.paragraph(table.text("say", say)));
  }

  private static World other(TomlTable table, World first, Stage stage) {
    FileKey key = new FileKey(table, "world");
    World world = key.locate(() -> stage.worlds.open(table.text("world")));
    Optional<String> fault = GridMoves.fault(world);
    if (fault.isPresent()) {
      throw key.fault(fault.get());
    }
    if (world.board().rows() != first.board().rows()
        || world.board().columns() != first.board().columns()) {
      throw key.fault("its map must be as large as the stage's");
    }
    return world;
  }

  /** Paints the cells that bear one of a key's characters on the first map. */
  private static Level painted(Level level, TomlTable table, String key, Tile tile, World first) {
    Level painted = level;
    int columns = level.columns();
    for (char symbol : table.text(key, "").replaceAll("[\\s,]", "").toCharArray()) {
      int[] cells =
          IntStream.range(0, first.board().cells())
              .filter(cell -> first.board().symbol(0, cell / columns, cell % columns) == symbol)
              .toArray();
      if (cells.length == 0) {
        throw table.error(key, "the map has no cell " + PlainText.quote(String.valueOf(symbol)));
      }
      for (int cell : cells) {
        painted =
            painted.withTiles(cell / columns, cell % columns, cell / columns, cell % columns, tile);
      }
    }
    return painted;
  }
}
