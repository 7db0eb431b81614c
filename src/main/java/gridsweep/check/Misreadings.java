package gridsweep.check;

import gridsweep.check.Mistake.Kind;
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
final class Misreadings {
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

  private Misreadings() {}

  /** Returns the right setting first, and then those with one or two mistakes. */
  static List<Setting> of(World world, Setting right) {
    List<Setting> models = new ArrayList<>(List.of(right));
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
    List<Setting> all = new ArrayList<>(models);
    models.forEach(setting -> all.addAll(otherPolicies(setting)));
    return all;
  }

  static Optional<Setting> withoutSlip(World world, Setting right) {
    Mistake mistake =
        new Mistake(Kind.SLIP_IGNORED, "slip is ignored: every move goes where it was meant to");
    return world.ignoringSlip().map(model -> right.with(model, mistake));
  }

  static Optional<Setting> walkingOn(World world, Setting right) {
    Mistake mistake = afterTerminal("the agent walks on from a terminal, and earns value after it");
    return world
        .level()
        .flatMap(Misreadings::withoutTerminals)
        .map(open -> right.with(World.of(world.name(), open).model(), mistake));
  }

  private static List<Setting> otherPolicies(Setting setting) {
    Setting random =
        new Setting(
            setting.model(),
            Policy.uniform(setting.model()),
            setting.diagnosis().and(otherPolicy("random")));
    Setting optimal =
        new Setting(setting.model(), null, setting.diagnosis().and(otherPolicy("optimal")));
    if (setting.policy() == null) {
      return List.of(random);
    }
    return isRandom(setting.model(), setting.policy())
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
