package gridsweep.check;

import gridsweep.check.Mistake.Kind;
import gridsweep.command.Numbers;
import gridsweep.solver.Model;
import gridsweep.solver.NoAnswerException;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.solver.dp.Options;
import gridsweep.solver.dp.Solution;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The problem that a learner may really have solved.
 *
 * @param policy the policy evaluated, or null for the optimal values
 * @param diagnosis how it differs from the problem that was set
 */
record Setting(Model model, @Nullable Policy policy, Diagnosis diagnosis) {
  /** Far below any difference that is reported. */
  private static final Options ACCURATE = Options.DEFAULT.withPrecision(1e-8);

  Solution solve(Options options) {
    return policy == null
        ? DynamicProgramming.solve(model, options)
        : DynamicProgramming.evaluate(model, policy, options);
  }

  /** Returns the solution, unless the mistakes leave the problem without one. */
  Optional<Solution> solution() {
    try {
      return Optional.of(solve(ACCURATE));
    } catch (NoAnswerException endless) {
      return Optional.empty();
    }
  }

  Setting withGamma(double gamma) {
    String description =
        "the discount is " + Numbers.exact(gamma) + ", not " + Numbers.exact(model.gamma());
    return with(
        model.withGamma(gamma), new Mistake(Kind.GAMMA, description, Map.of("gamma", gamma)));
  }

  /** Returns the setting with another model, in which the policy keeps its chances. */
  Setting with(Model other, Mistake mistake) {
    return new Setting(other, policy == null ? null : carry(policy, other), diagnosis.and(mistake));
  }

  private Policy carry(Policy kept, Model other) {
    double[] chances = new double[other.pairs()];
    for (int state = 0; state < other.states(); state++) {
      boolean same = other.actions(state) == model.actions(state);
      for (int action = 0; action < other.actions(state); action++) {
        chances[other.pair(state, action)] =
            same ? kept.probability(state, action) : 1.0 / other.actions(state);
      }
    }
    return Policy.of(other, chances);
  }

  int mistakes() {
    return diagnosis.mistakes().size();
  }
}
