package gridsweep.world.grid;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable rectangle of tiles. Cells are numbered in reading order. */
final class TileMap {
  private final int columns;
  private final char[] kinds;
  private final TileSet tileSet;
  private final int[] counts;

  /** Takes over the array, which holds each cell's index into the tile set. */
  TileMap(int columns, char[] kinds, TileSet tileSet) {
    this.columns = columns;
    this.kinds = kinds;
    this.tileSet = tileSet;
    counts = new int[tileSet.size()];
    for (char kind : kinds) {
      counts[kind]++;
    }
  }

  int rows() {
    return kinds.length / columns;
  }

  int columns() {
    return columns;
  }

  int cells() {
    return kinds.length;
  }

  TileSet tileSet() {
    return tileSet;
  }

  int kind(int cell) {
    return kinds[cell];
  }

  /** How many cells are of a kind. */
  int count(int kind) {
    return counts[kind];
  }

  boolean uses(int symbol) {
    int kind = tileSet.kindOf(symbol);
    return kind >= 0 && counts[kind] > 0;
  }

  /** How many cells that are not walls bear one of these characters. */
  int countMarked(String symbols) {
    int marked = 0;
    for (int kind = 0; kind < counts.length; kind++) {
      marked += isMarked(kind, symbols) ? counts[kind] : 0;
    }
    return marked;
  }

  boolean isMarked(int kind, String symbols) {
    TileSet.SymbolTile entry = tileSet.get(kind);
    return symbols.indexOf(entry.symbol()) >= 0 && !entry.tile().wall();
  }

  TileSet.SymbolTile at(int row, int column) {
    return tileSet.get(kinds[cell(row, column)]);
  }

  /** An end that pays nothing is a goal only on a map that has no better one. */
  boolean isGoal(int kind) {
    TileSet.SymbolTile entry = tileSet.get(kind);
    return entry.isPrize()
        || (entry.isPlainEnd() && usedKinds().noneMatch(used -> tileSet.get(used).isPrize()));
  }

  /** The map's own goal, or the built-in one if it has none. */
  TileSet.SymbolTile goal() {
    return usedKinds()
        .filter(this::isGoal)
        .mapToObj(tileSet::get)
        .findFirst()
        .orElseGet(
            () -> {
              TileSet.SymbolTile letter = tileSet.get(tileSet.kindOf('G'));
              return letter.isPrize() ? letter : entryFor(Tile.GOAL);
            });
  }

  /** A tile with the character to paint it with. A lake that is written with F stays so. */
  TileSet.SymbolTile entryFor(Tile tile) {
    int ice = tileSet.kindOf('F');
    boolean frozen =
        counts[ice] > 0 && tile.equals(Tile.FLOOR) && tileSet.get(ice).tile().equals(tile);
    return new TileSet.SymbolTile(frozen ? 'F' : tileSet.symbolFor(tile), tile);
  }

  /** Paints a rectangle, with its corners. */
  TileMap painted(int top, int left, int bottom, int right, TileSet.SymbolTile paint) {
    TileSet grown = tileSet.with(paint.symbol(), paint.tile());
    char kind = (char) grown.kindOf(paint.symbol());
    char[] painted = kinds.clone();
    for (int row = top; row <= bottom; row++) {
      Arrays.fill(painted, cell(row, left), cell(row, right) + 1, kind);
    }
    return new TileMap(columns, painted, grown);
  }

  TileMap withoutTerminals() {
    TileSet open = tileSet;
    for (int kind : usedKinds().toArray()) {
      TileSet.SymbolTile entry = tileSet.get(kind);
      Double enter = entry.tile().enter();
      if (entry.tile().terminal()) {
        open = open.with(entry.symbol(), enter == null ? Tile.FLOOR : Tile.FLOOR.withEnter(enter));
      } else if (entry.tile().exit() != null) {
        Tile paying = new Tile(false, false, false, null, enter, entry.tile().exit(), "", "");
        open = open.with(entry.symbol(), paying);
      }
    }
    return new TileMap(columns, kinds, open);
  }

  /** Cuts the map, or extends it with floor, at the bottom and on the right. */
  TileMap resized(int newRows, int newColumns) {
    int floor = entryFor(Tile.FLOOR).symbol();
    TileSet grown = tileSet.with(floor, Tile.FLOOR);
    char[] resized = new char[newRows * newColumns];
    Arrays.fill(resized, (char) grown.kindOf(floor));
    for (int row = 0; row < Math.min(rows(), newRows); row++) {
      System.arraycopy(
          kinds, row * columns, resized, row * newColumns, Math.min(columns, newColumns));
    }
    return new TileMap(newColumns, resized, grown);
  }

  /** The rows, each with its line end. */
  String text() {
    int[] symbols = tileSet.entries().stream().mapToInt(TileSet.SymbolTile::symbol).toArray();
    StringBuilder text = new StringBuilder(kinds.length + rows());
    for (int cell = 0; cell < kinds.length; cell++) {
      text.appendCodePoint(symbols[kinds[cell]]);
      if ((cell + 1) % columns == 0) {
        text.append('\n');
      }
    }
    return text.toString();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TileMap map
        && columns == map.columns
        && tileSet.equals(map.tileSet)
        && Arrays.equals(kinds, map.kinds);
  }

  @Override
  public int hashCode() {
    return Objects.hash(columns, tileSet, Arrays.hashCode(kinds));
  }

  private IntStream usedKinds() {
    return IntStream.range(0, counts.length).filter(kind -> counts[kind] > 0);
  }

  private int cell(int row, int column) {
    return Objects.checkIndex(row, rows()) * columns + Objects.checkIndex(column, columns);
  }
}
