package gridsweep.world.grid;

import gridsweep.io.BadInputException;
import gridsweep.io.Limits;
import gridsweep.table.TomlTable;
import gridsweep.text.PlainText;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads the level format. */
final class LevelReader {
  private static final List<String> KEYS =
      List.of(
          "title",
          "about",
          "gamma",
          "step_reward",
          "bump_reward",
          "slip",
          "wind",
          "diagonals",
          "map",
          "tiles");
  private static final List<String> SLIP_KEYS = List.of("left", "right", "back", "stay");
  private static final List<String> TILE_KEYS =
      List.of("wall", "start", "terminal", "exit", "enter", "leave", "jump", "send");

  private LevelReader() {}

  static Level read(TomlTable level, Limits limits) {
    level.allowOnly(KEYS);
    TomlTable tiles = level.table("tiles");
    if (tiles.has("map")) {
      throw tiles.error("map", "\"map\" must come before the line [tiles]");
    }
    String rows = level.isList("map") ? String.join("\n", level.texts("map")) : level.text("map");
    TileMap map =
        new MapReader(level.source(), line -> level.lineOf("map", line), tileSet(tiles))
            .read(rows, limits);
    for (int kind = 0; kind < map.tileSet().size(); kind++) {
      TileSet.SymbolTile entry = map.tileSet().get(kind);
      String fault = map.count(kind) == 0 ? null : Landings.fault(map, entry);
      if (fault != null) {
        throw tiles.error(entry.text(), fault);
      }
    }
    Moves moves = moves(level, map.columns());
    String title = level.text("title", "");
    String about = level.text("about", "");
    double gamma = level.number("gamma", Level.DEFAULT_GAMMA);
    Level read = atKey(level, "gamma", () -> new Level(title, about, gamma, moves, map));
    refuseDroppedKeys(tiles, read);
    return read;
  }

  private static void refuseDroppedKeys(TomlTable tiles, Level level) {
    for (TileSet.SymbolTile entry : level.map().tileSet().custom()) {
      String key = entry.droppedKey();
      if (!key.isEmpty()
          && level.map().uses(entry.symbol())
          && tiles.has(entry.text())
          && !tiles.table(entry.text()).has(key)
          && !tiles.fileText().equals(LevelWriter.writeVersion1(level))) {
        throw tiles.error(
            entry.text(),
            String.format(
                "this replaces the built-in tile %s, which has %s = true; add %2$s = true to keep that, or %2$s = false",
                PlainText.quote(entry.text()), key));
      }
    }
  }

  private static Moves moves(TomlTable level, int columns) {
    List<Integer> wind = level.integers("wind");
    if (level.has("wind") && wind.size() != columns) {
      throw level.error(
          "wind",
          "\"wind\" has " + wind.size() + " numbers, but the map has " + columns + " columns");
    }
    return new Moves(
        level.number("step_reward", 0),
        reward(level, "bump_reward"),
        slip(level),
        wind,
        level.flag("diagonals", false));
  }

  private static Slip slip(TomlTable level) {
    if (level.has("slip") && !level.isTable("slip")) {
      throw level.error(
          "slip", "\"slip\" takes a chance for each way, as in slip = { left = 0.1, right = 0.1 }");
    }
    TomlTable slip = level.table("slip").allowOnly(SLIP_KEYS);
    double left = slip.number("left", 0);
    double right = slip.number("right", 0);
    double back = slip.number("back", 0);
    double stay = slip.number("stay", 0);
    return atKey(level, "slip", () -> new Slip(left, right, back, stay));
  }

  private static TileSet tileSet(TomlTable tiles) {
    TileSet tileSet = TileSet.BUILT_IN;
    for (String key : tiles.keys()) {
      int[] symbols = key.codePoints().filter(symbol -> !MapReader.isBlank(symbol)).toArray();
      if (KEYS.contains(key)) {
        throw tiles.error(key, PlainText.quote(key) + " must come before the line [tiles]");
      }
      if (symbols.length != 1 || !PlainText.clean(key).equals(key)) {
        throw tiles.error(
            key, "a tile is named by one visible character, not " + PlainText.quote(key));
      }
      Limits.check(tiles.source(), tileSet.size() + 1L, Limits.TILES, "kinds of tile");
      tileSet = tileSet.with(symbols[0], tile(tiles, key));
    }
    return tileSet;
  }

  private static Tile tile(TomlTable tiles, String symbol) {
    TomlTable tile = tiles.table(symbol).allowOnly(TILE_KEYS);
    boolean wall = tile.flag("wall", false);
    boolean start = tile.flag("start", false);
    boolean terminal = tile.flag("terminal", false);
    Double exit = reward(tile, "exit");
    Double enter = reward(tile, "enter");
    Double leave = reward(tile, "leave");
    String jump = landing(tile, "jump");
    String send = landing(tile, "send");
    return atKey(
        tiles, symbol, () -> new Tile(wall, start, terminal, exit, enter, leave, jump, send));
  }

  private static String landing(TomlTable tile, String key) {
    int[] symbols =
        tile.text(key, "")
            .codePoints()
            .filter(symbol -> !MapReader.isBlank(symbol))
            .distinct()
            .toArray();
    if (tile.has(key) && symbols.length == 0) {
      throw tile.error(key, PlainText.quote(key) + " needs the characters of the cells to land on");
    }
    return new String(symbols, 0, symbols.length);
  }

  private static @Nullable Double reward(TomlTable table, String key) {
    return table.has(key) ? table.number(key) : null;
  }

  /** Reports a constructor's error at the line of a key. */
  private static <T> T atKey(TomlTable table, String key, Supplier<T> constructor) {
    try {
      return constructor.get();
    } catch (BadInputException e) {
      throw table.error(key, String.valueOf(e.getMessage()));
    }
  }
}
