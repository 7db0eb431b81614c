package gridsweep.world.grid;

import gridsweep.text.PlainText;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The cells on which a jump or a send puts the agent. */
final class Landings {
  private Landings() {}

  /** Why a tile's jump or send cannot work on this map, or null if it can. */
  static @Nullable String fault(TileMap map, TileSet.SymbolTile entry) {
    String fault = fault(map, entry, "jumps", entry.tile().jump());
    return fault != null ? fault : fault(map, entry, "sends", entry.tile().send());
  }

  private static @Nullable String fault(
      TileMap map, TileSet.SymbolTile entry, String verb, String symbols) {
    if (symbols.isEmpty()) {
      return null;
    }
    String tile = "the tile " + PlainText.quote(entry.text()) + " " + verb + " to ";
    for (int symbol : symbols.codePoints().toArray()) {
      if (map.tileSet().kindOf(symbol) < 0) {
        return tile + PlainText.quote(Character.toString(symbol)) + ", which is not a tile";
      }
    }
    return map.countMarked(symbols) > 0
        ? null
        : tile + PlainText.quote(symbols) + ", but no open cell is marked so";
  }

  /** The states of the cells that bear one of these characters. */
  static int[] states(TileMap map, GridBoard board, String symbols) {
    if (symbols.isEmpty()) {
      return new int[0];
    }
    boolean[] marked = new boolean[map.tileSet().size()];
    for (int kind = 0; kind < marked.length; kind++) {
      marked[kind] = map.isMarked(kind, symbols);
    }
    return IntStream.range(0, board.states())
        .filter(state -> marked[map.kind(board.cellOf(state))])
        .toArray();
  }
}
