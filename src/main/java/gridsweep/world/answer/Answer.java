package gridsweep.world.answer;

import gridsweep.io.BadInputException;
import gridsweep.solver.Model;
import gridsweep.table.printed.PrintedTable.Row;
import gridsweep.table.printed.WrittenNumber;
import gridsweep.world.World;
import gridsweep.world.board.Board;
import gridsweep.world.board.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One table or column of a file, laid out on the world's cells.
 *
 * @param part its place among the file's answers, from 1
 * @param location a phrase such as "at line 3"
 * @param isPerAction whether states have an entry for each action
 * @param byCell what was written for each cell; a row's names are those of actions
 */
public record Answer(
    World world,
    String source,
    int part,
    String location,
    Title title,
    boolean isPerAction,
    List<Row> byCell) {
  /** Probabilities are often rounded to two decimals. */
  private static final double SUM_TOLERANCE = 0.02;

  static Answer of(
      World world, String source, int part, String location, Title title, List<Row> byCell) {
    Answer plain = new Answer(world, source, part, location, title, false, byCell);
    boolean perAction =
        plain.choices().mapToObj(plain::at).anyMatch(r -> r.cells().size() > 1 || r.hasNames());
    return new Answer(world, source, part, location, title, perAction, byCell);
  }

  public Row at(int state) {
    return at(state, Arrangement.UPRIGHT);
  }

  /** Returns what was written for a state, if the grid lies this way. */
  public Row at(int state, Arrangement arrangement) {
    Board board = world.board();
    return byCell.get(arrangement.position(board.cellOf(state), board.rows(), board.columns()));
  }

  /** Returns the other ways in which the grid could lie. */
  public Stream<Arrangement> rearrangements() {
    boolean grid = world.board().rows() * world.board().columns() == byCell.size();
    return Arrays.stream(Arrangement.values()).filter(way -> grid && way != Arrangement.UPRIGHT);
  }

  /**
   * Returns the answer read as the Python export numbers states: no walls, and a last state "end"
   * that is worth 0. On a map with one wall, such a list is as long as one of the cells.
   */
  public Optional<Answer> asExported() {
    int states = world.model().states();
    if (byCell.size() <= states
        || !isEnd(byCell.get(states))
        || byCell.stream().skip(states + 1L).anyMatch(row -> !row.cells().isEmpty())
        || !hasEndState(world.model())) {
      return Optional.empty();
    }
    List<Row> moved = new ArrayList<>(Collections.nCopies(byCell.size(), byCell.get(states)));
    IntStream.range(0, states).forEach(s -> moved.set(world.board().cellOf(s), byCell.get(s)));
    return Optional.of(of(world, source, part, location, title, moved));
  }

  static boolean isEnd(Row row) {
    return !row.cells().isEmpty()
        && row.cells().stream().allMatch(cell -> WrittenNumber.valueOf(cell) == 0);
  }

  static boolean hasEndState(Model model) {
    return IntStream.range(0, model.states())
        .anyMatch(
            s ->
                IntStream.range(0, model.successors(s))
                    .anyMatch(i -> model.successor(s, i) == Model.END));
  }

  /** Tells whether a state needs an answer: no one ever acts in a terminal or on the cliff. */
  public boolean isAsked(int state) {
    return !world.model().terminal(state) && world.board().terrainOf(state) != Terrain.CLIFF;
  }

  /** Returns the states in which there is something to choose. */
  public IntStream choices() {
    Model model = world.model();
    return IntStream.range(0, model.states()).filter(s -> isAsked(s) && model.actions(s) > 1);
  }

  /** Returns the different cells that tell what kind of answer this is. */
  public Stream<String> cells() {
    boolean choices = choices().findAny().isPresent();
    return (choices ? choices() : IntStream.range(0, world.model().states()))
        .mapToObj(this::at)
        .<String>mapMulti((row, each) -> row.cells().forEach(each))
        .distinct()
        .filter(cell -> !ActionNotation.isPlaceholder(cell));
  }

  /** Tells whether a state's cells are the probabilities of its actions. */
  public boolean hasProbabilities(int state) {
    Row row = at(state);
    if (!row.hasNames() && row.cells().size() < world.model().actions(state)) {
      return false;
    }
    double[] numbers = row.cells().stream().mapToDouble(WrittenNumber::valueOf).toArray();
    return Arrays.stream(numbers).allMatch(number -> number >= 0)
        && Math.abs(Arrays.stream(numbers).sum() - 1) < SUM_TOLERANCE;
  }

  /** Counts the numbers other than 0 that stand on walls, or in the given states. */
  public long numbersOutside(IntStream ignored) {
    BitSet graded = new BitSet();
    IntStream.range(0, world.model().states()).map(world.board()::cellOf).forEach(graded::set);
    ignored.map(world.board()::cellOf).forEach(graded::clear);
    graded.flip(0, byCell.size());
    return graded.stream()
        .boxed()
        .flatMap(cell -> byCell.get(cell).cells().stream())
        .filter(cell -> Math.abs(WrittenNumber.valueOf(cell)) > 0)
        .count();
  }

  public BadInputException fault(int state, String problem) {
    return BadInputException.at(
        source, at(state).line(), "state " + world.model().stateName(state) + ": " + problem);
  }
}
