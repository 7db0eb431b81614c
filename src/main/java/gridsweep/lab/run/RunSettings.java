package gridsweep.lab.run;

import gridsweep.solver.dp.Order;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalDouble;

/** Everything that the user has chosen about a run, apart from its world. */
public record RunSettings(
    Method method, Order order, PolicyChoice policy, long seed, Map<String, Double> knobs) {

  public static RunSettings of(Method method) {
    return new RunSettings(method, Order.SYNCHRONOUS, PolicyChoice.RANDOM, 1, Map.of());
  }

  public RunSettings with(Method other) {
    return new RunSettings(other, order, policy, seed, knobs);
  }

  public RunSettings with(Order other) {
    return new RunSettings(method, other, policy, seed, knobs);
  }

  public RunSettings with(PolicyChoice other) {
    return new RunSettings(method, order, other, seed, knobs);
  }

  /** Sets a knob, or with no value leaves it to the method again. */
  public RunSettings with(Hyperparameter knob, OptionalDouble value) {
    Map<String, Double> changed = new HashMap<>(knobs);
    changed.remove(knob.name());
    value.ifPresent(number -> changed.put(knob.name(), number));
    return new RunSettings(method, order, policy, seed, Map.copyOf(changed));
  }

  public RunSettings withSeed(long other) {
    return new RunSettings(method, order, policy, other, knobs);
  }

  /** Returns a knob's value, if the user has set it. */
  public OptionalDouble get(Hyperparameter knob) {
    Double value = knobs.get(knob.name());
    return value == null ? OptionalDouble.empty() : OptionalDouble.of(value);
  }
}
