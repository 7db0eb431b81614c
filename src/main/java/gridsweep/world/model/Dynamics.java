package gridsweep.world.model;

import gridsweep.command.Numbers;
import gridsweep.formula.FormulaException;
import gridsweep.io.BadInputException;
import gridsweep.solver.InvalidModelException;
import gridsweep.solver.Model;
import gridsweep.solver.NamedModelBuilder;
import gridsweep.text.PlainText;
import gridsweep.world.model.DeclaredAction.DeclaredOutcome;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The p(s′, r | s, a) of a model file, which gives a model for each setting of the parameters. */
public record Dynamics(
    String source,
    List<String> states,
    List<DeclaredAction> actions,
    Map<String, Double> starts,
    boolean normalize) {
  /** The error that arithmetic may leave in a formula's probability. */
  private static final double NOISE = 1e-11;

  /** Builds the model. A fault names its line, and the parameters that cause it. */
  Model model(ParameterValues values, Consumer<String> notes) {
    NamedModelBuilder builder = Model.builder();
    if (normalize) {
      builder.normalize();
    }
    states.forEach(builder::state);
    starts.forEach(builder::start);
    actions.forEach(action -> add(action, values, builder));
    try {
      return builder.build(notes);
    } catch (InvalidModelException e) {
      String problem = String.valueOf(e.getMessage());
      throw actions.stream()
          .filter(action -> problem.startsWith(action.place()))
          .findFirst()
          .map(action -> BadInputException.at(source, action.line(), problem))
          .orElse(new BadInputException(source + ": " + problem));
    }
  }

  private void add(DeclaredAction action, ParameterValues values, NamedModelBuilder builder) {
    for (DeclaredOutcome outcome : action.outcomes()) {
      double chance = number(outcome.probability(), values, action, outcome);
      double reward = number(outcome.reward(), values, action, outcome);
      if (chance < -NOISE || (chance > 1 + NOISE && !normalize)) {
        throw fault(
            action,
            outcome.line(),
            "a probability must be from 0 to 1, not "
                + Numbers.exact(chance)
                + values.when(List.of(outcome.probability())));
      }
      chance = Math.max(0, chance);
      if (outcome.done()) {
        builder.end(action.state(), action.name(), chance, reward);
      } else {
        builder.add(action.state(), action.name(), outcome.next(), chance, reward);
      }
    }
    // The builder excuses a sum that rounding explains, but a formula is not rounded.
    if (isUnbalanced(action, values)) {
      throw fault(
          action,
          action.line(),
          "the probabilities sum to "
              + Numbers.exact(sum(action, values))
              + ", not 1"
              + values.when(probabilities(action).toList()).replaceFirst("^ ", ", "));
    }
  }

  private double number(
      Quantity quantity, ParameterValues values, DeclaredAction action, DeclaredOutcome outcome) {
    double number;
    try {
      number = values.of(quantity);
    } catch (FormulaException e) {
      throw fault(action, outcome.line(), String.valueOf(e.getMessage()));
    }
    if (!Double.isFinite(number)) {
      String problem = PlainText.quote(quantity.text()) + " has no value";
      throw fault(action, outcome.line(), problem + values.when(List.of(quantity)));
    }
    return number;
  }

  /** The first action whose formulas do not sum to 1. */
  Optional<DeclaredAction> unbalanced(ParameterValues values) {
    return actions.stream().filter(action -> isUnbalanced(action, values)).findFirst();
  }

  private boolean isUnbalanced(DeclaredAction action, ParameterValues values) {
    return !normalize
        && action.hasFormulaProbability()
        && Math.abs(sum(action, values) - 1) > NOISE;
  }

  private static double sum(DeclaredAction action, ParameterValues values) {
    return probabilities(action).mapToDouble(values::of).sum();
  }

  static Stream<Quantity> probabilities(DeclaredAction action) {
    return action.outcomes().stream().map(DeclaredOutcome::probability);
  }

  private BadInputException fault(DeclaredAction action, int line, String problem) {
    return BadInputException.at(source, line, action.place() + problem);
  }
}
