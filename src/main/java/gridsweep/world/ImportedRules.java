package gridsweep.world;

import gridsweep.solver.Model;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A table that a user brought: a model with no map and nothing to tune. */
record ImportedRules(Model model, Supplier<Optional<Model>> withoutDone) implements Rules {
  /** Runs a reader, and keeps it in case the table is wanted again with {@code done} ignored. */
  static ImportedRules read(String source, Limits limits, Consumer<Transitions> reader) {
    Transitions table = new Transitions(source, limits, true);
    reader.accept(table);
    if (!table.hasDone()) {
      return new ImportedRules(table.build(), Optional::empty);
    }
    return new ImportedRules(
        table.build(),
        () -> {
          Transitions endless = new Transitions(source, limits, false);
          reader.accept(endless);
          return Optional.of(endless.build());
        });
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
