package gridsweep.lab.run;

import gridsweep.solver.dp.Order;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalDouble;

/** Everything that the user has chosen about a run, apart from its world. */
public record Settings(
    Method method, Order order, PolicyChoice policy, long seed, Map<String, Double> knobs) {

  public static Settings of(Method method) {
    return new Settings(method, Order.SYNCHRONOUS, PolicyChoice.RANDOM, 1, Map.of());
  }

  public Settings with(Method other) {
    return new Settings(other, order, policy, seed, knobs);
  }

  public Settings with(Order other) {
    return new Settings(method, other, policy, seed, knobs);
  }

  public Settings with(PolicyChoice other) {
    return new Settings(method, order, other, seed, knobs);
  }

  /** Chooses a policy, and evaluates it unless the method has a use for one already. */
  public Settings following(PolicyChoice other) {
    return with(other).with(method.usesPolicy() ? method : SweepRun.EVALUATION);
  }

  /** Sets a knob, or with no value leaves it to the method again. */
  public Settings with(Knob knob, OptionalDouble value) {
    Map<String, Double> changed = new HashMap<>(knobs);
    changed.remove(knob.name());
    value.ifPresent(number -> changed.put(knob.name(), number));
    return new Settings(method, order, policy, seed, Map.copyOf(changed));
  }

  public Settings withSeed(long other) {
    return new Settings(method, order, policy, other, knobs);
  }

  /** Returns a knob's value, if the user has set it. */
  public OptionalDouble get(Knob knob) {
    Double value = knobs.get(knob.name());
    return value == null ? OptionalDouble.empty() : OptionalDouble.of(value);
  }
}
