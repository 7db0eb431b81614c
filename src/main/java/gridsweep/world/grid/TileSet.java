package gridsweep.world.grid;

import gridsweep.io.Limits;
import gridsweep.world.board.Terrain;
import java.util.ArrayList;
import java.util.List;

/** The characters that a map may use, with their tiles. A cell holds an index into it: its kind. */
record TileSet(List<SymbolTile> entries) {
  static final TileSet BUILT_IN =
      new TileSet(
          List.of(
              new SymbolTile('.', Tile.FLOOR),
              new SymbolTile('F', Tile.FLOOR),
              new SymbolTile('#', Tile.WALL),
              new SymbolTile('S', Tile.START),
              new SymbolTile('G', Tile.GOAL),
              new SymbolTile('H', Tile.HOLE)));

  /** A character, as a code point, and its meaning. */
  record SymbolTile(int symbol, Tile tile) {
    String text() {
      return Character.toString(symbol);
    }

    /**
     * The key that the built-in tile of this character has and this tile lacks, or "". A file must
     * spell it out, since {@code G = { enter = 10 }} may or may not be meant to end the episode.
     */
    String droppedKey() {
      boolean ends = tile.wall() || tile.terminal() || tile.exit() != null;
      boolean goesOn = tile.start() || !tile.jump().isEmpty() || !tile.send().isEmpty();
      return switch (symbol) {
        case 'G', 'H' -> ends || goesOn ? "" : "terminal";
        case '#' -> ends || goesOn ? "" : "wall";
        case 'S' -> ends || tile.start() ? "" : "start";
        default -> "";
      };
    }

    boolean isPrize() {
      return terrain() == Terrain.GOAL || (tile.exit() != null && tile.exit() > 0);
    }

    boolean isPlainEnd() {
      return terrain() == Terrain.END || (tile.exit() != null && tile.exit() == 0);
    }

    Terrain terrain() {
      return tile.terrain(symbol);
    }
  }

  int size() {
    return entries.size();
  }

  SymbolTile get(int kind) {
    return entries.get(kind);
  }

  /** The kind of a character, or -1. */
  int kindOf(int symbol) {
    for (int kind = 0; kind < size(); kind++) {
      if (get(kind).symbol == symbol) {
        return kind;
      }
    }
    return -1;
  }

  /** Adds a character or replaces its meaning. The other characters keep their kinds. */
  TileSet with(int symbol, Tile tile) {
    List<SymbolTile> changed = new ArrayList<>(entries);
    int kind = kindOf(symbol);
    if (kind < 0) {
      Limits.check("the level", size() + 1L, Limits.TILES, "kinds of tile");
      changed.add(new SymbolTile(symbol, tile));
    } else {
      changed.set(kind, new SymbolTile(symbol, tile));
    }
    return new TileSet(List.copyOf(changed));
  }

  /** The entries that a level file has to spell out. */
  List<SymbolTile> custom() {
    return entries.stream().filter(entry -> !BUILT_IN.entries.contains(entry)).toList();
  }

  /** A character for a tile: one that means it and nothing more, or else an unused one. */
  int symbolFor(Tile tile) {
    for (SymbolTile entry : entries) {
      if (entry.tile.equals(tile) && (BUILT_IN.entries.contains(entry) || isPlain(entry))) {
        return entry.symbol;
      }
    }
    int symbol = 'a';
    while (kindOf(symbol) >= 0 || isLanding(symbol) || !Character.isLetter(symbol)) {
      symbol = symbol == 'z' ? 'A' : symbol == 'Z' ? 'À' : symbol + 1;
    }
    return symbol;
  }

  private boolean isPlain(SymbolTile entry) {
    return !isLanding(entry.symbol) && entry.terrain() == entry.tile.terrain(' ');
  }

  private boolean isLanding(int symbol) {
    return entries.stream()
        .anyMatch(entry -> (entry.tile.jump() + entry.tile.send()).indexOf(symbol) >= 0);
  }
}
