package gridsweep.world.grid;

import gridsweep.table.Numerals;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a level as a person would: the map as a picture, and no key that has its default. */
final class LevelWriter {
  private final List<String> pairs = new ArrayList<>();

  private LevelWriter() {}

  static String write(Level level) {
    return write(level, true);
  }

  /** The text that version 1's editor saved, in which a tile's absent key always meant false. */
  static String writeVersion1(Level level) {
    return write(level, false);
  }

  private static String write(Level level, boolean spellsOutDroppedKeys) {
    Moves moves = level.moves();
    LevelWriter file = new LevelWriter().text("title", level.title()).text("about", level.about());
    file.number("gamma", level.gamma())
        .nonZero("step_reward", moves.stepReward())
        .number("bump_reward", moves.bumpReward());
    if (moves.slip().total() > 0) {
      file.pair("slip", slip(moves.slip()));
    }
    if (!moves.wind().isEmpty()) {
      file.pair("wind", moves.wind().toString());
    }
    file.flag("diagonals", moves.diagonals());
    file.pair("map", "\"\"\"\n" + escaped(level.map().text()) + "\"\"\"");
    List<TileSet.SymbolTile> tiles = level.map().tileSet().custom();
    if (!tiles.isEmpty()) {
      file.pairs.add("\n[tiles]");
    }
    for (TileSet.SymbolTile entry : tiles) {
      boolean bare = entry.symbol() < 128 && Character.isLetter(entry.symbol());
      LevelWriter tile = tile(entry.tile());
      if (spellsOutDroppedKeys && !entry.droppedKey().isEmpty()) {
        tile.pair(entry.droppedKey(), "false");
      }
      file.pair(bare ? entry.text() : quoted(entry.text()), tile.inline());
    }
    return String.join("\n", file.pairs) + "\n";
  }

  private static String slip(Slip slip) {
    return new LevelWriter()
        .nonZero("left", slip.left())
        .nonZero("right", slip.right())
        .nonZero("back", slip.back())
        .nonZero("stay", slip.stay())
        .inline();
  }

  private static LevelWriter tile(Tile tile) {
    return new LevelWriter()
        .flag("wall", tile.wall())
        .flag("start", tile.start())
        .flag("terminal", tile.terminal())
        .number("exit", tile.exit())
        .number("enter", tile.enter())
        .number("leave", tile.leave())
        .text("jump", tile.jump())
        .text("send", tile.send());
  }

  private static String quoted(String text) {
    return '"' + escaped(text) + '"';
  }

  private static String escaped(String text) {
    return text.replace("\\", "\\\\").replace("\"", "\\\"");
  }

  private String inline() {
    return pairs.isEmpty() ? "{}" : "{ " + String.join(", ", pairs) + " }";
  }

  private LevelWriter text(String key, String text) {
    return text.isEmpty() ? this : pair(key, quoted(text));
  }

  private LevelWriter flag(String key, boolean set) {
    return set ? pair(key, "true") : this;
  }

  private LevelWriter number(String key, @Nullable Double number) {
    return number == null ? this : pair(key, Numerals.toToml(number));
  }

  private LevelWriter nonZero(String key, double number) {
    return number == 0 ? this : number(key, number);
  }

  private LevelWriter pair(String key, String value) {
    pairs.add(key + " = " + value);
    return this;
  }
}
