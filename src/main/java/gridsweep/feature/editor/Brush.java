package gridsweep.feature.editor;

import gridsweep.text.PlainText;
import gridsweep.world.board.Board;
import gridsweep.world.board.Terrain;
import gridsweep.world.grid.Level;
import gridsweep.world.grid.Tile;
import java.util.Optional;
import java.util.stream.IntStream;

/** The kinds of tile that can be painted. */
public enum Brush {
  WALL("blocks the way"),
  FLOOR("open ground"),
  START("episodes begin here"),
  GOAL("pays, and ends it"),
  HOLE("ends the episode"),
  REWARD("pays on every entry"),
  EXIT("one action: paid exit"),
  CLIFF("back to the start");

  public static final double LARGEST_REWARD = 1e9;

  private static final double CLIFF_REWARD = -100;

  private final String about;

  Brush(String about) {
    this.about = about;
  }

  public String label() {
    return PlainText.label(this);
  }

  public String about() {
    return about;
  }

  /** Tells whether the tile can carry a reward. */
  public boolean pays() {
    return this != WALL && this != FLOOR && this != START;
  }

  /** Returns what a tile pays on exit or on arrival, if anything. */
  public static Optional<Double> rewardOf(Tile tile) {
    return Optional.ofNullable(tile.exit() == null ? tile.enter() : tile.exit());
  }

  /** Returns the tile with this reward. */
  Tile tile(double reward) {
    return switch (this) {
      case WALL -> Tile.WALL;
      case FLOOR -> Tile.FLOOR;
      case START -> Tile.START;
      case GOAL, HOLE -> Tile.HOLE.withEnter(reward);
      case REWARD -> Tile.FLOOR.withEnter(reward);
      case EXIT -> Tile.exit(reward);
      case CLIFF -> new Tile(false, false, false, null, reward, null, "", "S");
    };
  }

  /** Returns the tile when no reward is named: a hole pays as the level's others do. */
  Tile tile(Level level, Board board) {
    return switch (this) {
      case HOLE -> firstHole(level, board).orElse(Tile.HOLE);
      default -> tile(this == CLIFF ? CLIFF_REWARD : 1);
    };
  }

  private static Optional<Tile> firstHole(Level level, Board board) {
    int columns = level.columns();
    return IntStream.range(0, level.rows() * columns)
        .filter(cell -> board.terrain(0, cell / columns, cell % columns) == Terrain.HOLE)
        .mapToObj(cell -> level.tileAt(cell / columns, cell % columns))
        .filter(tile -> tile.enter() != null)
        .findFirst();
  }
}
