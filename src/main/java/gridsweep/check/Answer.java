package gridsweep.check;

import gridsweep.io.BadInputException;
import gridsweep.solver.Model;
import gridsweep.table.printed.PrintedTable.Row;
import gridsweep.table.printed.WrittenNumber;
import gridsweep.world.World;
import gridsweep.world.board.Board;
import gridsweep.world.board.Terrain;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One table or column of a learner's file, laid out on the world's cells.
 *
 * @param byCell what was written for each cell; a row's names are those of actions
 * @param place where it is in the file, such as "line 3"
 */
record Answer(World world, String source, Title title, String place, List<Row> byCell) {
  static final Row NOTHING = new Row(null, List.of(), 0);

  Row at(int state) {
    return at(state, Arrangement.UPRIGHT);
  }

  /** Returns what was written for a state, if the grid lies this way. */
  Row at(int state, Arrangement arrangement) {
    Board board = world.board();
    return byCell.get(arrangement.position(board.cellOf(state), board.rows(), board.columns()));
  }

  List<Arrangement> arrangements() {
    return world.board().rows() * world.board().columns() == byCell.size()
        ? List.of(Arrangement.values())
        : List.of(Arrangement.UPRIGHT);
  }

  /** Tells whether a state's answer matters: no one ever acts in a terminal or on the cliff. */
  boolean counts(int state) {
    return !world.model().terminal(state) && world.board().terrainOf(state) != Terrain.CLIFF;
  }

  /** Returns the states in which there is something to choose. */
  IntStream choices() {
    Model model = world.model();
    return IntStream.range(0, model.states()).filter(s -> counts(s) && model.actions(s) > 1);
  }

  /** Returns the cells that tell what kind of answer this is. */
  Stream<String> cells() {
    boolean choices = choices().findAny().isPresent();
    return (choices ? choices() : IntStream.range(0, world.model().states()))
        .boxed()
        .flatMap(state -> at(state).cells().stream())
        .filter(cell -> !ActionWords.isPlaceholder(cell));
  }

  /** Tells whether states have a number for each action. */
  boolean isPerAction() {
    return choices().anyMatch(s -> at(s).cells().size() > 1 || !at(s).names().isEmpty());
  }

  /** Tells whether a state's cells are the probabilities of its actions. */
  boolean hasProbabilities(int state) {
    Row row = at(state);
    if (row.names().isEmpty() && row.cells().size() < world.model().actions(state)) {
      return false;
    }
    double[] numbers =
        row.cells().stream()
            .mapToDouble(cell -> WrittenNumber.parse(cell).map(WrittenNumber::value).orElse(-1.0))
            .toArray();
    return Arrays.stream(numbers).allMatch(number -> number >= 0)
        && Math.abs(Arrays.stream(numbers).sum() - 1) < 0.02;
  }

  /** Counts the numbers other than 0 that stand on walls, or in the given states. */
  long numbersOutside(IntStream ignored) {
    BitSet graded = new BitSet();
    IntStream.range(0, world.model().states()).map(world.board()::cellOf).forEach(graded::set);
    ignored.map(world.board()::cellOf).forEach(graded::clear);
    return IntStream.range(0, byCell.size())
        .filter(cell -> !graded.get(cell))
        .boxed()
        .flatMap(cell -> byCell.get(cell).cells().stream())
        .filter(cell -> WrittenNumber.parse(cell).filter(n -> n.value() != 0).isPresent())
        .count();
  }

  BadInputException fault(int state, String problem) {
    return BadInputException.at(
        source, at(state).line(), "state " + world.model().stateName(state) + ": " + problem);
  }
}
