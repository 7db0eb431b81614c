package gridsweep.check.diagnosis;

import gridsweep.check.diagnosis.Mistake.Kind;
import gridsweep.command.Numbers;
import gridsweep.solver.Model;
import gridsweep.solver.NoAnswerException;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.solver.dp.Options;
import gridsweep.solver.dp.Solution;
import gridsweep.world.Parameter;
import gridsweep.world.World;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The problem that a learner may really have solved.
 *
 * @param policy the policy evaluated, or null for the optimal values
 * @param diagnosis how it differs from the problem that was set
 */
public record ProblemVariant(Model model, @Nullable Policy policy, Diagnosis diagnosis) {
  /** Far below any difference that is reported. */
  private static final Options ACCURATE = Options.DEFAULT.withPrecision(1e-8);

  private static final int LARGE = 5_000;

  /** Returns the problem as it was set. */
  public static ProblemVariant right(Model model, @Nullable Policy policy) {
    return new ProblemVariant(model, policy, Diagnosis.NO_MISTAKE);
  }

  public Solution solve(Options options) {
    return policy == null
        ? DynamicProgramming.solve(model, options)
        : DynamicProgramming.evaluate(model, policy, options);
  }

  /** Returns the solution, unless the mistakes leave the problem without one. */
  public Optional<Solution> solution() {
    return solution(ACCURATE);
  }

  /**
   * Returns values to compare with numbers of this slack. Only a tiny one needs tiny values'
   * digits.
   */
  Optional<Solution> solution(double slack) {
    boolean coarse = slack >= 100 * ACCURATE.tolerance() && model.states() > LARGE;
    return solution(coarse ? Options.DEFAULT.withTolerance(ACCURATE.tolerance()) : ACCURATE);
  }

  private Optional<Solution> solution(Options options) {
    try {
      return Optional.of(solve(options));
    } catch (NoAnswerException endless) {
      return Optional.empty();
    }
  }

  public ProblemVariant withGamma(double gamma) {
    String description =
        "the discount is " + Numbers.exact(gamma) + ", not " + Numbers.exact(model.gamma());
    Mistake mistake = new Mistake(Kind.GAMMA, description, Map.of("gamma", gamma));
    return new ProblemVariant(model.withGamma(gamma), policy, diagnosis.and(mistake));
  }

  /** Returns the variants that ask for the random policy's values, or the optimal ones, instead. */
  public Stream<ProblemVariant> otherPolicies() {
    Stream<ProblemVariant> random =
        policy != null && policy.isUniform()
            ? Stream.empty()
            : Stream.of(withPolicy(Policy.uniform(model), "random"));
    return policy == null ? random : Stream.concat(random, Stream.of(withPolicy(null, "optimal")));
  }

  private ProblemVariant withPolicy(@Nullable Policy other, String name) {
    String description = "these are the values of the " + name + " policy";
    Mistake mistake = new Mistake(Kind.OTHER_POLICY, description, Map.of("policy", name));
    return new ProblemVariant(model, other, diagnosis.and(mistake));
  }

  ProblemVariant with(World world, Parameter parameter, double value) {
    String description =
        "%s is %s, not %s (%s)"
            .formatted(
                parameter.name(),
                Numbers.brief(value),
                Numbers.brief(parameter.value()),
                parameter.about())
            .replace(" ()", "");
    return with(
        world.with(parameter.name(), value).model(),
        new Mistake(
            Kind.PARAMETER, description, Map.of("parameter", parameter.name(), "value", value)));
  }

  /** Returns the variant with another model, in which the policy keeps its probabilities. */
  ProblemVariant with(Model other, Mistake mistake) {
    return new ProblemVariant(
        other, policy == null ? null : carry(policy, other), diagnosis.and(mistake));
  }

  private Policy carry(Policy kept, Model other) {
    double[] probabilities = new double[other.pairs()];
    for (int state = 0; state < other.states(); state++) {
      boolean same = other.actions(state) == model.actions(state);
      for (int action = 0; action < other.actions(state); action++) {
        probabilities[other.pair(state, action)] =
            same ? kept.probability(state, action) : 1.0 / other.actions(state);
      }
    }
    return Policy.of(other, probabilities);
  }

  int mistakes() {
    return diagnosis.mistakes().size();
  }
}
