package gridsweep.check.diagnosis;

import gridsweep.check.diagnosis.Mistake.Kind;
import gridsweep.solver.Model;
import gridsweep.solver.ModelBuilder;
import gridsweep.solver.Policy;
import gridsweep.solver.StateNames;
import gridsweep.world.World;
import gridsweep.world.grid.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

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

  /** Returns the right variant first, and then those with one or two mistakes. */
  public static List<ProblemVariant> of(World world, ProblemVariant right) {
    List<ProblemVariant> models = new ArrayList<>(List.of(right));
    withoutSlip(world, right).ifPresent(models::add);
    Model model = world.model();
    Optional<Model> endless = world.ignoringDone();
    endless.ifPresent(
        other ->
            models.add(
                right.with(
                    other,
                    afterTerminal(
                        "\"done\" is ignored, so value is still earned after the episode has ended"))));
    for (Ending ending : Ending.values()) {
      if (ending == Ending.REPEATED
          ? endless.isEmpty()
          : model.nonTerminalStates() < model.states()) {
        models.add(right.with(rewritten(model, ending), afterTerminal(ending.description)));
      }
    }
    walkingOn(world, right).ifPresent(models::add);
    List<ProblemVariant> all = new ArrayList<>(models);
    models.forEach(variant -> all.addAll(otherPolicies(variant)));
    return all;
  }

  static Optional<ProblemVariant> withoutSlip(World world, ProblemVariant right) {
    Mistake mistake =
        new Mistake(Kind.SLIP_IGNORED, "slip is ignored: every move goes where it was meant to");
    return world.ignoringSlip().map(model -> right.with(model, mistake));
  }

  public static Optional<ProblemVariant> walkingOn(World world, ProblemVariant right) {
    Mistake mistake = afterTerminal("the agent walks on from a terminal, and earns value after it");
    return world
        .level()
        .flatMap(ModelMistakes::withoutTerminals)
        .map(open -> right.with(World.of(world.name(), open).model(), mistake));
  }

  private static List<ProblemVariant> otherPolicies(ProblemVariant variant) {
    ProblemVariant random =
        new ProblemVariant(
            variant.model(),
            Policy.uniform(variant.model()),
            variant.diagnosis().and(otherPolicy("random")));
    ProblemVariant optimal =
        new ProblemVariant(variant.model(), null, variant.diagnosis().and(otherPolicy("optimal")));
    if (variant.policy() == null) {
      return List.of(random);
    }
    return isRandom(variant.model(), variant.policy())
        ? List.of(optimal)
        : List.of(random, optimal);
  }

  private static boolean isRandom(Model model, Policy policy) {
    for (int state = 0; state < model.states(); state++) {
      for (int action = 0; action < model.actions(state); action++) {
        if (Math.abs(policy.probability(state, action) * model.actions(state) - 1) > 1e-9) {
          return false;
        }
      }
    }
    return true;
  }

  private static Mistake otherPolicy(String name) {
    return new Mistake(
        Kind.OTHER_POLICY,
        "these are the values of the " + name + " policy",
        Map.of("policy", name));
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
