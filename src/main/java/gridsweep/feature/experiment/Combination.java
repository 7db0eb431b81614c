package gridsweep.feature.experiment;

import gridsweep.lab.methods.PlanningMethod;
import gridsweep.lab.run.InitialValues;
import gridsweep.lab.run.Run;
import gridsweep.lab.run.RunSettings;
import gridsweep.lab.run.RunStart;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.Order;
import gridsweep.world.World;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One world, method and choice of settings.
 *
 * @param policy the policy that the settings name, worked out once for all runs
 * @param labels each setting's value as the user typed it
 */
public record Combination(
    World world,
    RunSettings settings,
    Policy policy,
    InitialValues initial,
    Map<String, String> labels) {
  Combination with(RunSettings other) {
    return new Combination(world, other, policy, initial, labels);
  }

  Combination startingFrom(double value) {
    Model model = world.model();
    int[] states = IntStream.range(0, model.states()).filter(s -> !model.terminal(s)).toArray();
    return new Combination(
        world, settings, policy, InitialValues.NONE.with(model, states, value), labels);
  }

  Combination labelled(String setting, String value) {
    Map<String, String> more = new HashMap<>(labels);
    more.put(setting, value);
    return new Combination(world, settings, policy, initial, Map.copyOf(more));
  }

  /**
   * Returns the name of the world, the method or a setting's value, unless the method ignores it.
   */
  public Optional<String> label(String setting) {
    return switch (setting) {
      case "world" -> Optional.of(world.name());
      case "method" -> Optional.of(settings.method().name());
      default -> Optional.ofNullable(labels.get(setting));
    };
  }

  /** Starts a run, numbered from 0, on a seed of its own. */
  Run start(int run) {
    RunSettings seeded = settings.withSeed(settings.seed() + run);
    return settings.method().start(RunStart.fresh(world, seeded, policy, initial).uninspected());
  }

  boolean playsEpisodes() {
    return !(settings.method() instanceof PlanningMethod);
  }

  /** Tells whether runs can differ from each other. */
  boolean random() {
    return !settings.method().ordered() || settings.order() == Order.RANDOM;
  }
}
