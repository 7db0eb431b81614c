package gridsweep.feature.editor;

import gridsweep.command.Numbers;
import gridsweep.lab.Lab;
import gridsweep.lab.experiment.Experiment;
import gridsweep.lab.experiment.TrueValues;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.Prospects;
import java.util.Optional;

/** The exact values of the chosen policy, beside the best that any policy earns. */
public record PolicyValue(Model model, Policy chosen, TrueValues policy, TrueValues best) {

  public static PolicyValue of(Lab lab) {
    Experiment experiment = lab.experiment();
    Model model = experiment.model();
    return new PolicyValue(
        model,
        experiment.policy(),
        lab.trueValues().of(model, experiment.policy()),
        experiment.optimum());
  }

  /** Waits a moment for the answers, so that a reply can give them. */
  static PolicyValue awaited(Lab lab) {
    PolicyValue value = of(lab);
    value.policy.awaitBriefly();
    value.best.awaitBriefly();
    return value;
  }

  /** Returns the policy's mean value over the starts, or NaN while that is unknown. */
  public double fromStart() {
    return fromStart(policy);
  }

  public double bestFromStart() {
    return fromStart(best);
  }

  private double fromStart(TrueValues truth) {
    return truth.solution().map(s -> Prospects.meanOverStarts(model, s::value)).orElse(Double.NaN);
  }

  /** Counts the non-terminal states in which the policy earns all that can be earned. */
  public Optional<Integer> optimalStates() {
    return best.optimalStates(chosen).map(states -> states - terminalStates());
  }

  private int terminalStates() {
    return model.states() - model.nonTerminalStates();
  }

  String sentence() {
    if (policy.solution().isEmpty()) {
      return policy.failure().orElse("");
    }
    String value = "It is worth " + Numbers.brief(fromStart()) + " from the start";
    if (best.solution().isEmpty()) {
      return value + ".";
    }
    return optimalStates().orElse(-1) == model.nonTerminalStates()
        ? value + ", and optimal everywhere."
        : value + "; the best is " + Numbers.brief(bestFromStart()) + ".";
  }
}
