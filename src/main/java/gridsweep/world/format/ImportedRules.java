package gridsweep.world.format;

import gridsweep.io.BadInputException;
import gridsweep.io.Limits;
import gridsweep.solver.Model;
import gridsweep.world.Rules;
import gridsweep.world.board.Board;
import gridsweep.world.board.GraphBoard;
import gridsweep.world.format.TableBuilder.Reading;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A user's table: a model with no map, which can be read again with a learner's mistake. */
record ImportedRules(
    Model model, boolean hasDone, List<String> notes, Function<Reading, Model> reread)
    implements Rules {
  static ImportedRules read(
      String source, Limits limits, boolean normalize, Consumer<TableBuilder> reader) {
    BiFunction<Reading, Consumer<String>, TableBuilder> read =
        (reading, notes) -> {
          TableBuilder table =
              new TableBuilder(new FileNotes(source, notes), limits, reading, normalize);
          reader.accept(table);
          return table;
        };
    List<String> notes = new ArrayList<>();
    TableBuilder table = read.apply(Reading.AS_WRITTEN, notes::add);
    Model model = table.build();
    return new ImportedRules(
        model,
        table.hasDone(),
        List.copyOf(notes),
        reading -> read.apply(reading, note -> {}).build());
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
    } catch (BadInputException rowsOfAnActionAreScattered) {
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

  @Override
  public Board board(Model built) {
    return GraphBoard.of(built, this);
  }
}
