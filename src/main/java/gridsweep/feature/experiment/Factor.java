package gridsweep.feature.experiment;

import gridsweep.command.Arguments;
import gridsweep.command.CommandException;
import gridsweep.io.BadInputException;
import gridsweep.lab.methods.EpisodeSettings;
import gridsweep.lab.run.Hyperparameter;
import gridsweep.lab.run.Method;
import gridsweep.solver.dp.Order;
import gridsweep.table.Numerals;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A setting of the methods, with the values that an experiment tries. */
record Factor(
    String name,
    List<String> values,
    Predicate<Method> appliesTo,
    BiFunction<Combination, String, Combination> setter) {
  /** Returns the factors that were given a value. */
  static List<Factor> of(ExperimentOptions options) {
    return Stream.of(
            of(EpisodeSettings.ALPHA, options.alpha),
            of(EpisodeSettings.EPSILON, options.epsilon),
            of(EpisodeSettings.PLANNING, options.planning),
            of(EpisodeSettings.MAX_STEPS, options.maxSteps),
            new Factor(
                "order",
                ExperimentOptions.items(options.orders),
                Method::ordered,
                (each, word) -> each.with(each.settings().with(order(word)))),
            new Factor(
                "initial",
                ExperimentOptions.items(options.initial),
                method -> true,
                (each, word) -> each.startingFrom(Numerals.typed(word))))
        .filter(factor -> !factor.values.isEmpty())
        .toList();
  }

  private static Factor of(Hyperparameter parameter, List<String> lists) {
    return new Factor(
        parameter.name(),
        ExperimentOptions.items(lists),
        method -> method.hyperparameters().contains(parameter),
        (each, word) -> each.with(each.settings().with(parameter, word)));
  }

  private static Order order(String word) {
    return Arguments.of("order NAME", word).choice(List.of(Order.values()), Order::label);
  }

  /** Returns a combination once for each value, or as it is if its method ignores this factor. */
  Stream<Combination> vary(Combination base) {
    if (!appliesTo.test(base.settings().method())) {
      return Stream.of(base);
    }
    return values.stream().map(value -> set(base, value).labelled(name, value));
  }

  private Combination set(Combination base, String value) {
    try {
      return setter.apply(base, value);
    } catch (CommandException | BadInputException e) {
      throw new CommandException(Arguments.aboutOption(name, e), e);
    }
  }
}
