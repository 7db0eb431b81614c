package gridsweep.lab.run;

import gridsweep.solver.dp.Order;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalDouble;

/** Everything that the user has chosen about a run, apart from its world. */
public record RunSettings(
    Method method,
    Order order,
    PolicyChoice policy,
    long seed,
    Map<String, Double> hyperparameters) {

  public static RunSettings of(Method method) {
    return new RunSettings(method, Order.SYNCHRONOUS, PolicyChoice.RANDOM, 1, Map.of());
  }

  public RunSettings with(Method other) {
    return new RunSettings(other, order, policy, seed, hyperparameters);
  }

  public RunSettings with(Order other) {
    return new RunSettings(method, other, policy, seed, hyperparameters);
  }

  public RunSettings with(PolicyChoice other) {
    return new RunSettings(method, order, other, seed, hyperparameters);
  }

  /** Sets a hyperparameter or, with no value, restores the method's default. */
  public RunSettings with(Hyperparameter parameter, OptionalDouble value) {
    Map<String, Double> changed = new HashMap<>(hyperparameters);
    changed.remove(parameter.name());
    value.ifPresent(number -> changed.put(parameter.name(), number));
    return new RunSettings(method, order, policy, seed, Map.copyOf(changed));
  }

  public RunSettings withSeed(long other) {
    return new RunSettings(method, order, policy, other, hyperparameters);
  }

  /** Returns a hyperparameter's value, if the user has set it. */
  public OptionalDouble get(Hyperparameter parameter) {
    Double value = hyperparameters.get(parameter.name());
    return value == null ? OptionalDouble.empty() : OptionalDouble.of(value);
  }
}
