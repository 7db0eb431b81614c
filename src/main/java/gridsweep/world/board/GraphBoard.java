package gridsweep.world.board;

import gridsweep.solver.Model;
import gridsweep.world.Rules;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The states of a model with no map. They are drawn as a graph, and in a table each has a named
 * row.
 *
 * @param sequence what the states count if they form a line of numbers, or ""
 */
public record GraphBoard(Model model, Rules rules, String sequence) implements Board {
  /** Up to this many states are a graph, whatever shape they form. */
  private static final int FEW = 8;

  private static final int STATES_LOOKED_AT = 2000;

  /** The share of moves that must fit a shape. The rest are falls, resets and the like. */
  private static final double MOST = 0.85;

  /**
   * Returns the board that suits a model: rows if its numbered states form a grid, else a graph.
   */
  public static Board of(Model model, Rules rules) {
    boolean numbered = rules.layout().isEmpty() && model.states() > FEW && isNumbered(model);
    int[][] moves =
        numbered
            ? lookedAt(model)
                .mapToObj(s -> successors(model, s).limit(FEW).toArray())
                .toArray(int[][]::new)
            : new int[0][];
    for (int columns = 2; numbered && columns <= model.states() / 2; columns++) {
      if (model.states() % columns == 0 && formsGrid(moves, columns)) {
        return new RowBoard(model, rules, columns);
      }
    }
    return new GraphBoard(model, rules, numbered && formsLine(model) ? "state" : "");
  }

  /** Returns the author's rows of states, with -1 for a gap; or none. */
  public List<List<Integer>> layout() {
    return rules.layout();
  }

  private static IntStream lookedAt(Model model) {
    return IntStream.range(0, Math.min(model.states(), STATES_LOOKED_AT));
  }

  private static IntStream successors(Model model, int state) {
    return IntStream.range(0, model.successors(state))
        .map(slot -> model.successor(state, slot))
        .filter(next -> next != Model.END && next != state);
  }

  private static boolean isNumbered(Model model) {
    String first = model.stateName(0);
    return first.matches("-?\\d{1,6}")
        && lookedAt(model)
            .allMatch(s -> model.stateName(s).equals(String.valueOf(Integer.parseInt(first) + s)));
  }

  private static boolean formsGrid(int[][] successors, int columns) {
    int moves = 0;
    int across = 0;
    int down = 0;
    for (int state = 0; state < successors.length; state++) {
      for (int next : successors[state]) {
        moves++;
        across += Math.abs(next - state) == 1 && next / columns == state / columns ? 1 : 0;
        down += Math.abs(next - state) == columns ? 1 : 0;
      }
    }
    return across + down > MOST * moves && Math.min(across, down) > (1 - MOST) * moves;
  }

  private static boolean formsLine(Model model) {
    int[] acting = lookedAt(model).filter(state -> !model.terminal(state)).toArray();
    return IntStream.of(acting)
            .filter(s -> successors(model, s).anyMatch(next -> Math.abs(next - s) == 1))
            .count()
        > MOST * acting.length;
  }

  @Override
  public int rows() {
    return model.states();
  }

  @Override
  public int columns() {
    return 1;
  }

  @Override
  public int cells() {
    return model.states();
  }

  @Override
  public int stateAt(int layer, int row, int column) {
    return contains(layer, row, column) ? row : -1;
  }

  @Override
  public int rowOf(int state) {
    return state;
  }

  @Override
  public int columnOf(int state) {
    return 0;
  }

  @Override
  public Terrain terrain(int layer, int row, int column) {
    if (!contains(layer, row, column)) {
      return Terrain.VOID;
    }
    return !model.terminal(row) ? Terrain.FLOOR : rules.isGoal(row) ? Terrain.GOAL : Terrain.END;
  }

  @Override
  public String rowLabel(int row) {
    return model.stateName(row);
  }

  @Override
  public String columnLabel(int column) {
    return "";
  }
}
