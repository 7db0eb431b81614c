package gridsweep.world.format;

import gridsweep.io.BadInputException;
import gridsweep.io.Limits;
import gridsweep.solver.Model;
import gridsweep.world.Rules;
import gridsweep.world.board.Board;
import gridsweep.world.board.RowBoard;
import gridsweep.world.format.TableBuilder.Reading;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A table that a user brought: a model with no map, and the means to read it again wrongly. */
record ImportedRules(
    Model model, boolean hasDone, List<String> notes, Function<Reading, Model> reread)
    implements Rules {
  static ImportedRules read(
      String source, Limits limits, boolean normalize, Consumer<TableBuilder> reader) {
    Function<Reading, TableBuilder> read =
        reading -> {
          TableBuilder table = new TableBuilder(source, limits, reading, normalize);
          reader.accept(table);
          return table;
        };
    TableBuilder table = read.apply(Reading.AS_WRITTEN);
    return new ImportedRules(
        table.build(), table.hasDone(), table.notes(), read.andThen(TableBuilder::build));
  }

  @Override
  public Optional<Model> ignoringDone() {
    return hasDone ? Optional.of(reread.apply(Reading.IGNORING_DONE)) : Optional.empty();
  }

  @Override
  public Optional<Model> ignoringSlip() {
    if (IntStream.range(0, model.states())
        .allMatch(
            s -> IntStream.range(0, model.actions(s)).allMatch(a -> model.outcomes(s, a) == 1))) {
      return Optional.empty();
    }
    try {
      return Optional.of(reread.apply(Reading.IGNORING_SLIP));
    } catch (BadInputException outcomesOfAnActionStandApart) {
      return Optional.empty();
    }
  }

  @Override
  public String title() {
    return "";
  }

  @Override
  public String about() {
    return "";
  }

  /** As near to a square as can be, which is how Gymnasium numbers its lakes. */
  @Override
  public Board board(Model built) {
    return new RowBoard(built, this, (int) Math.ceil(Math.sqrt(built.states())));
  }
}
