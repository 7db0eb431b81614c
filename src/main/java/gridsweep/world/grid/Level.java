package gridsweep.world.grid;

import gridsweep.io.BadInputException;
import gridsweep.io.Limits;
import gridsweep.table.Numerals;
import gridsweep.table.TomlTable;
import gridsweep.text.PlainText;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A gridworld as its level file describes it. Immutable: an edit makes a new level. */
public final class Level {
  public static final double DEFAULT_GAMMA = 0.99;

  private final String title;
  private final String about;
  private final double gamma;
  private final Moves moves;
  private final TileMap map;

  Level(String title, String about, double gamma, Moves moves, TileMap map) {
    if (!(gamma >= 0 && gamma <= 1)) {
      throw new BadInputException("gamma must be from 0 to 1, not " + Numerals.format(gamma));
    }
    this.title = PlainText.clean(title).strip();
    this.about = PlainText.clean(about).strip();
    this.gamma = gamma + 0.0;
    this.moves = moves;
    this.map = map;
  }

  /** Reads a level file's text; {@code source} is its name in messages. */
  public static Level parse(String toml, String source) {
    return from(TomlTable.parse(toml, source), Limits.DEFAULT);
  }

  /** Reads a level from a table, which may be part of a larger file. */
  public static Level from(TomlTable table, Limits limits) {
    return LevelReader.read(table, limits);
  }

  /** The text of a level file that reads back as an equal level. */
  public String toToml() {
    return LevelWriter.write(this);
  }

  /** The title, or "". */
  public String title() {
    return title;
  }

  /** What the level shows, or "". */
  public String about() {
    return about;
  }

  public double gamma() {
    return gamma;
  }

  public double stepReward() {
    return moves.stepReward();
  }

  public Slip slip() {
    return moves.slip();
  }

  public int rows() {
    return map.rows();
  }

  public int columns() {
    return map.columns();
  }

  public Tile tileAt(int row, int column) {
    return map.at(row, column).tile();
  }

  /** Paints a rectangle, corners included, with a character that means the tile or a new one. */
  public Level withTiles(int top, int left, int bottom, int right, Tile tile) {
    return new Level(
        title, about, gamma, moves, map.painted(top, left, bottom, right, map.entryFor(tile)));
  }

  /** Returns a level with the same rules and tiles on another map. */
  public Level withMap(String rows) {
    MapReader reader = new MapReader("the map", line -> line + 1, map.tileSet());
    return new Level(title, about, gamma, moves, reader.read(rows, Limits.DEFAULT));
  }

  /** Paints a rectangle with goals like those that the level has, whatever they pay. */
  public Level withGoals(int top, int left, int bottom, int right) {
    return new Level(title, about, gamma, moves, map.painted(top, left, bottom, right, map.goal()));
  }

  /** Turns terminals into floor that pays the same on arrival. Cells keep their characters. */
  public Level withoutTerminals() {
    return new Level(title, about, gamma, moves, map.withoutTerminals());
  }

  /** Cuts the map, or extends it with windless floor, at the bottom and on the right. */
  public Level resized(int rows, int columns) {
    if (rows < 1 || columns < 1) {
      throw new BadInputException("a map needs at least one row and one column");
    }
    Limits.check("the level", (long) rows * columns, Limits.DEFAULT.states(), "cells in the map");
    List<Integer> wind =
        moves.wind().isEmpty()
            ? List.of()
            : IntStream.range(0, columns).mapToObj(moves::windIn).toList();
    return new Level(title, about, gamma, moves.withWind(wind), map.resized(rows, columns));
  }

  public Level withGamma(double newGamma) {
    return new Level(title, about, newGamma, moves, map);
  }

  public Level withStepReward(double reward) {
    return new Level(title, about, gamma, moves.withStepReward(reward), map);
  }

  public Level withSlip(Slip slip) {
    return new Level(title, about, gamma, moves.withSlip(slip), map);
  }

  public Level withDiagonals() {
    return new Level(title, about, gamma, moves.withDiagonals(), map);
  }

  /** Returns the level with a wind for each column, in cells pushed up. */
  public Level withWind(List<Integer> wind) {
    return new Level(title, about, gamma, moves.withWind(wind), map);
  }

  Moves moves() {
    return moves;
  }

  TileMap map() {
    return map;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Level level && parts().equals(level.parts());
  }

  @Override
  public int hashCode() {
    return Objects.hash(title, moves, map);
  }

  @Override
  public String toString() {
    return toToml();
  }

  private List<Object> parts() {
    return List.of(title, about, gamma, moves, map);
  }
}
