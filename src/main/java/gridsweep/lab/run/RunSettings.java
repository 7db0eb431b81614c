package gridsweep.lab.run;

import gridsweep.solver.dp.Order;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * Everything that the user has chosen about a run, apart from its world.
 *
 * @param behaviour the policy that an off-policy estimator plays
 * @param decays the hyperparameters that follow a formula, and so have no fixed value
 */
public record RunSettings(
    Method method,
    Order order,
    PolicyChoice policy,
    PolicyChoice behaviour,
    long seed,
    Map<String, Double> hyperparameters,
    Map<String, DecayFormula> decays) {
  public static RunSettings of(Method method) {
    return new RunSettings(
        method, Order.SYNCHRONOUS, PolicyChoice.RANDOM, PolicyChoice.RANDOM, 1, Map.of(), Map.of());
  }

  public RunSettings with(Method other) {
    return new RunSettings(other, order, policy, behaviour, seed, hyperparameters, decays);
  }

  public RunSettings with(Order other) {
    return new RunSettings(method, other, policy, behaviour, seed, hyperparameters, decays);
  }

  public RunSettings with(PolicyChoice other) {
    return new RunSettings(method, order, other, behaviour, seed, hyperparameters, decays);
  }

  public RunSettings withBehaviour(PolicyChoice other) {
    return new RunSettings(method, order, policy, other, seed, hyperparameters, decays);
  }

  public RunSettings withSeed(long other) {
    return new RunSettings(method, order, policy, behaviour, other, hyperparameters, decays);
  }

  /** Sets a hyperparameter as users type it: a value, a decay's formula, or {@code auto}. */
  public RunSettings with(Hyperparameter parameter, String word) {
    Map<String, Double> fixed = new HashMap<>(hyperparameters);
    Map<String, DecayFormula> falling = new HashMap<>(decays);
    fixed.remove(parameter.name());
    falling.remove(parameter.name());
    if (parameter.decayVariables().length() > 0 && DecayFormula.isMeant(word)) {
      falling.put(parameter.name(), parameter.decay(word));
    } else if (!word.equalsIgnoreCase("auto")) {
      fixed.put(parameter.name(), parameter.read(word));
    }
    return new RunSettings(
        method, order, policy, behaviour, seed, Map.copyOf(fixed), Map.copyOf(falling));
  }

  /** Returns a hyperparameter's value, if the user has fixed it. */
  public OptionalDouble get(Hyperparameter parameter) {
    Double value = hyperparameters.get(parameter.name());
    return value == null ? OptionalDouble.empty() : OptionalDouble.of(value);
  }

  public Optional<DecayFormula> decay(Hyperparameter parameter) {
    return Optional.ofNullable(decays.get(parameter.name()));
  }

  /** Returns a hyperparameter as the user set it. */
  public Optional<String> shown(Hyperparameter parameter) {
    return Optional.ofNullable(hyperparameters.get(parameter.name()))
        .map(parameter::show)
        .or(() -> decay(parameter).map(DecayFormula::toString));
  }
}
