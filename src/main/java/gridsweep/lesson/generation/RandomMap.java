package gridsweep.lesson.generation;

import gridsweep.solver.Model;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.solver.dp.Options;
import gridsweep.solver.dp.Solution;
import gridsweep.world.World;
import gridsweep.world.board.Board;
import gridsweep.world.grid.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A map that is drawn at random. */
public final class RandomMap {
  /** The columns that fit beside the panel at 80×24, with room for their numbers. */
  public static final int WIDEST = 8;

  private final char[][] cells;
  private final Random random;

  /** Fills each cell with one of these characters; one that is repeated is more common. */
  public RandomMap(int rows, int columns, String characters, Random random) {
    this.random = random;
    cells = new char[rows][columns];
    for (char[] row : cells) {
      for (int column = 0; column < columns; column++) {
        row[column] = characters.charAt(random.nextInt(characters.length()));
      }
    }
  }

  private RandomMap(RandomMap other) {
    random = other.random;
    cells = Stream.of(other.cells).map(char[]::clone).toArray(char[][]::new);
  }

  public RandomMap copy() {
    return new RandomMap(this);
  }

  /** Puts a character in some row of a column. */
  public void putIn(int column, char character) {
    cells[random.nextInt(cells.length)][column] = character;
  }

  /** Puts a character on some cells that hold {@code ground}, of which there must be enough. */
  public void scatter(int count, char character, char ground) {
    for (int left = count; left > 0; ) {
      char[] row = cells[random.nextInt(cells.length)];
      int column = random.nextInt(row.length);
      if (row[column] == ground) {
        row[column] = character;
        left--;
      }
    }
  }

  public void put(int row, int column, char character) {
    cells[row][column] = character;
  }

  /** Returns the world of this map under another level's rules, which spares parsing them. */
  public World world(Level rules) {
    return World.of(
        "challenge",
        rules.withMap(Stream.of(cells).map(String::new).collect(Collectors.joining("\n"))));
  }

  /** Returns the text of a level with this map and these other keys. */
  public String level(String rules) {
    return Stream.of(cells)
            .map(String::new)
            .collect(Collectors.joining("\n", "map = \"\"\"\n", "\n\"\"\"\n"))
        + rules;
  }

  public static World world(String level) {
    return World.of("challenge", Level.parse(level, "challenge"));
  }

  public static Solution solve(Model model) {
    return DynamicProgramming.solve(model, Options.DEFAULT.withPrecision(1e-10));
  }

  /** Returns the moves between two states if nothing were in the way. */
  public static int distance(Board board, int from, int to) {
    return Math.abs(board.rowOf(from) - board.rowOf(to))
        + Math.abs(board.columnOf(from) - board.columnOf(to));
  }

  /** Returns a wind that blows up in two neighbouring columns, away from the map's sides. */
  public static List<Integer> gust(int columns, Random random) {
    int left = 1 + random.nextInt(columns - 3);
    return IntStream.range(0, columns)
        .mapToObj(at -> at == left || at == left + 1 ? 1 : 0)
        .toList();
  }

  /** Tells whether every state can be reached from the start. */
  public static boolean connected(Model model) {
    List<Integer> reached = new ArrayList<>(List.of(model.start(0)));
    for (int i = 0; i < reached.size(); i++) {
      for (int slot = 0; slot < model.successors(reached.get(i)); slot++) {
        int next = model.successor(reached.get(i), slot);
        if (!reached.contains(next)) {
          reached.add(next);
        }
      }
    }
    return reached.size() == model.states();
  }

  /** Returns the states from which a move is made. */
  public static List<Integer> open(Model model) {
    return IntStream.range(0, model.states())
        .filter(state -> !model.terminal(state))
        .boxed()
        .toList();
  }
}
