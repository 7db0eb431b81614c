package gridsweep.solver.dp;

import gridsweep.solver.ActionValues;
import gridsweep.solver.Model;
import gridsweep.solver.ModelBuilder;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * The model whose optimal values are the errors of some values: each action pays its exact
 * advantage. Its numbers are small, so it can be proved where rounding hides the values' own error.
 */
final class Remainder {
  /** Exact sums take about a microsecond a term. */
  private static final int MOST_OUTCOMES = 4_000_000;

  private Remainder() {}

  static boolean affordable(Model model) {
    return model.totalOutcomes() <= MOST_OUTCOMES;
  }

  static Model of(Model model, double[] values) {
    BigDecimal[] exact = Arrays.stream(values).mapToObj(BigDecimal::new).toArray(BigDecimal[]::new);
    return paying(model, s -> true, (s, a) -> advantage(model, exact, s, a));
  }

  /** Returns the model in which only some states go on, and each action pays its advantage. */
  static Model paying(Model model, IntPredicate goesOn, ActionValues advantages) {
    ModelBuilder builder = new ModelBuilder(model.states());
    for (int s = 0; s < model.states(); s++) {
      Effort.stopIfInterrupted();
      builder.state();
      for (int a = 0; goesOn.test(s) && a < model.actions(s); a++) {
        double advantage = advantages.q(s, a);
        builder.action("");
        for (int o = 0; o < model.outcomes(s, a); o++) {
          builder.outcome(model.next(s, a, o), model.probability(s, a, o), advantage);
        }
      }
    }
    return builder.build(model.gamma(), model.names());
  }

  /** The sum of {@link Advantage#of}, rounded only once. */
  private static double advantage(Model model, BigDecimal[] values, int s, int a) {
    BigDecimal gamma = new BigDecimal(model.gamma());
    BigDecimal sum = gamma.subtract(BigDecimal.ONE).multiply(values[s]);
    for (int o = 0; o < model.outcomes(s, a); o++) {
      int next = model.next(s, a, o);
      BigDecimal step = (next == Model.END ? BigDecimal.ZERO : values[next]).subtract(values[s]);
      BigDecimal gain = new BigDecimal(model.reward(s, a, o)).add(gamma.multiply(step));
      sum = sum.add(new BigDecimal(model.probability(s, a, o)).multiply(gain));
    }
    return sum.doubleValue();
  }
}
