package gridsweep.check.diagnosis;

import gridsweep.check.diagnosis.Mistake.Kind;
import gridsweep.solver.Model;
import gridsweep.solver.ModelBuilder;
import gridsweep.solver.StateNames;
import gridsweep.world.World;
import gridsweep.world.grid.Level;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The wrong problems that learners solve in place of the right one. */
public final class ModelMistakes {
  /** What a program may make of the reward for reaching a terminal state. */
  private enum Ending {
    REPEATED("a terminal keeps paying its reward at every step, instead of ending the episode"),
    TWICE("a terminal's reward counts twice: on arrival, and again as the terminal's value"),
    DEFERRED("a terminal's reward comes one step late, as its value, instead of on arrival");

    private final String description;

    Ending(String description) {
      this.description = description;
    }
  }

  private ModelMistakes() {}

  /** Returns the variants with one mistake in the model or the backup, built as they are read. */
  public static Stream<ProblemVariant> of(World world, ProblemVariant right) {
    return Stream.<Supplier<Stream<ProblemVariant>>>of(
            () -> withoutSlip(world, right).stream(),
            () -> endings(world, right),
            () -> walkingOn(world, right).stream(),
            () -> BackupMistakes.of(world, right))
        .flatMap(Supplier::get);
  }

  private static Stream<ProblemVariant> endings(World world, ProblemVariant right) {
    Model model = world.model();
    Mistake ignored =
        afterTerminal("\"done\" is ignored, so value is still earned after the episode has ended");
    Optional<ProblemVariant> endless =
        world.ignoringDone().map(other -> right.with(other, ignored));
    boolean terminals = model.nonTerminalStates() < model.states();
    return Stream.concat(
        endless.stream(),
        Arrays.stream(Ending.values())
            .filter(e -> e == Ending.REPEATED ? endless.isEmpty() && model.canEnd() : terminals)
            .map(e -> right.with(rewritten(model, e), afterTerminal(e.description))));
  }

  static Optional<ProblemVariant> withoutSlip(World world, ProblemVariant right) {
    Mistake mistake =
        new Mistake(Kind.SLIP_IGNORED, "slip is ignored: every move goes where it was meant to");
    return world.ignoringSlip().map(model -> right.with(model, mistake));
  }

  public static Optional<ProblemVariant> walkingOn(World world, ProblemVariant right) {
    Mistake mistake =
        afterTerminal("the agent walks on from a terminal or an exit, and earns value after it");
    return world
        .level()
        .flatMap(ModelMistakes::withoutTerminals)
        .map(open -> right.with(World.of(world.name(), open).model(), mistake));
  }

  private static Mistake afterTerminal(String description) {
    return new Mistake(Kind.AFTER_TERMINAL, description);
  }

  private static Optional<Level> withoutTerminals(Level level) {
    return Optional.of(level.withoutTerminals()).filter(open -> !open.equals(level));
  }

  private static Model rewritten(Model model, Ending ending) {
    double[] arrival = new double[model.states()];
    ModelBuilder builder = new ModelBuilder(model.states());
    for (int state = 0; state < model.states(); state++) {
      for (int action = 0; action < model.actions(state); action++) {
        for (int outcome = 0; outcome < model.outcomes(state, action); outcome++) {
          int next = model.next(state, action, outcome);
          if (next != Model.END) {
            arrival[next] = model.reward(state, action, outcome);
          }
        }
      }
    }
    for (int state = 0; state < model.states(); state++) {
      int after = ending == Ending.REPEATED ? state : Model.END;
      builder.state();
      if (model.terminal(state)) {
        builder.action("stay").outcome(after, 1, arrival[state]);
      }
      for (int action = 0; action < model.actions(state); action++) {
        builder.action(model.actionName(state, action));
        for (int outcome = 0; outcome < model.outcomes(state, action); outcome++) {
          int next = model.next(state, action, outcome);
          boolean deferred = ending == Ending.DEFERRED && next != Model.END && model.terminal(next);
          builder.outcome(
              next == Model.END ? after : next,
              model.probability(state, action, outcome),
              deferred ? 0 : model.reward(state, action, outcome));
        }
      }
    }
    return builder.build(model.gamma(), StateNames.numbers(model.states()));
  }
}
