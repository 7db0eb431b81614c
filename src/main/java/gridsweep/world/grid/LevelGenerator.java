package gridsweep.world.grid;

import gridsweep.io.BadInputException;
import gridsweep.io.Limits;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Makes square levels of any size, in which every open cell has a way to the goal. */
public final class LevelGenerator {
  private static final double WALLS = 0.2;
  private static final double HOLES = 0.02;

  /** A small lake gets more holes, or it would have none. */
  private static final double HOLES_IN_A_ROW = 0.8;

  private LevelGenerator() {}

  /** Scattered walls, a slip of a tenth to each side, and a cost of 1 a step. */
  public static Level maze(int size, long seed) {
    TileSet tileSet = TileSet.BUILT_IN.with('G', Tile.HOLE);
    return new Level(
        "Maze " + size + "×" + size,
        "Random walls from seed "
            + seed
            + ". Every step costs 1, and one move in five slips sideways.",
        0.999,
        Moves.of(-1, new Slip(0.1, 0.1, 0, 0)),
        scatter(size, seed, WALLS, tileSet, '.', '#'));
  }

  /** Scattered holes in FrozenLake's ice. */
  public static Level lake(int size, long seed) {
    return new Level(
        "Lake " + size + "×" + size,
        "Random holes from seed "
            + seed
            + ". The goal pays 1, and two moves in three slip sideways.",
        Level.DEFAULT_GAMMA,
        Moves.of(0, Slip.ICE),
        scatter(size, seed, Math.max(HOLES, HOLES_IN_A_ROW / size), TileSet.BUILT_IN, 'F', 'H'));
  }

  /** Draws obstacles until the corners are connected, then fills in whatever is cut off. */
  private static TileMap scatter(
      int size, long seed, double density, TileSet tileSet, char open, char obstacle) {
    if (size < 2) {
      throw new BadInputException("the size must be at least 2, not " + size);
    }
    Limits.check("size " + size, (long) size * size, Limits.DEFAULT.states(), "cells in the map");
    SplittableRandom random = new SplittableRandom(seed);
    boolean[] unvisited = new boolean[size * size];
    int[] reached = new int[unvisited.length];
    int last = unvisited.length - 1;
    int count;
    do {
      for (int cell = 0; cell < last; cell++) {
        unvisited[cell] = random.nextDouble() >= density;
      }
      unvisited[last] = true;
      count = flood(size, unvisited, reached);
    } while (unvisited[last]);
    char[] kinds = new char[unvisited.length];
    Arrays.fill(kinds, (char) tileSet.kindOf(obstacle));
    char floor = (char) tileSet.kindOf(open);
    for (int i = 0; i < count; i++) {
      kinds[reached[i]] = floor;
    }
    kinds[0] = (char) tileSet.kindOf('S');
    kinds[last] = (char) tileSet.kindOf('G');
    return new TileMap(size, kinds, tileSet);
  }

  /** Lists the cells that the top left corner reaches, and counts them. */
  private static int flood(int size, boolean[] unvisited, int[] reached) {
    reached[0] = 0;
    unvisited[0] = false;
    int count = 1;
    for (int head = 0; head < count; head++) {
      int cell = reached[head];
      int column = cell % size;
      count = visit(cell - size, unvisited, reached, count);
      count = visit(cell + size, unvisited, reached, count);
      count = visit(column > 0 ? cell - 1 : -1, unvisited, reached, count);
      count = visit(column < size - 1 ? cell + 1 : -1, unvisited, reached, count);
    }
    return count;
  }

  private static int visit(int cell, boolean[] unvisited, int[] reached, int count) {
    if (cell < 0 || cell >= unvisited.length || !unvisited[cell]) {
      return count;
    }
    unvisited[cell] = false;
    reached[count] = cell;
    return count + 1;
  }
}
