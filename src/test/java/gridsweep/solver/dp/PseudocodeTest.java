package gridsweep.solver.dp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.RandomModels;
import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Each method against the book's pseudocode, written out here in plain loops. */
class PseudocodeTest {
  private static double q(Model model, double[] v, int s, int a) {
    double sum = 0;
    for (int o = 0; o < model.outcomes(s, a); o++) {
      int next = model.next(s, a, o);
      double ahead = next == Model.END ? 0 : v[next];
      sum += model.probability(s, a, o) * (model.reward(s, a, o) + model.gamma() * ahead);
    }
    return sum;
  }

  private static double maxQ(Model model, double[] v, int s) {
    return IntStream.range(0, model.actions(s)).mapToDouble(a -> q(model, v, s, a)).max().orElse(0);
  }

  private static double meanQ(Model model, Policy policy, double[] v, int s) {
    return IntStream.range(0, model.actions(s))
        .mapToDouble(a -> policy.probability(s, a) * q(model, v, s, a))
        .sum();
  }

  /** Sweeps with a policy, or with none by the maximum, and returns Δ. */
  private static double sweep(Model model, Policy policy, double[] v, boolean inPlace) {
    double[] read = inPlace ? v : v.clone();
    double delta = 0;
    for (int s = 0; s < v.length; s++) {
      double old = v[s];
      v[s] = policy == null ? maxQ(model, read, s) : meanQ(model, policy, read, s);
      delta = Math.max(delta, Math.abs(v[s] - old));
    }
    return delta;
  }

  private static Plan plan(Algorithm algorithm, boolean inPlace) {
    return Plan.of(algorithm, inPlace ? Order.IN_PLACE : Order.SYNCHRONOUS);
  }

  private static void assertNextTable(Stepper solver, double[] expected) {
    solver.advance(Long.MAX_VALUE, 1);
    assertThat(solver.values()).containsExactly(expected, within(1e-8));
  }

  private static void assertGreedy(Model model, Policy policy, double[] v) {
    for (int s = 0; s < v.length; s++) {
      assertThat(meanQ(model, policy, v, s)).isCloseTo(maxQ(model, v, s), within(1e-8));
    }
  }

  @Property(tries = 60, seed = "1")
  void valueIterationAndPolicyEvaluation(
      @ForAll long seed, @ForAll boolean inPlace, @ForAll boolean evaluates) {
    Model model = RandomModels.discounted(seed);
    Policy policy = evaluates ? RandomModels.policy(model, seed) : null;
    Plan plan =
        evaluates
            ? plan(Algorithm.EVALUATION, inPlace).withPolicy(policy)
            : plan(Algorithm.VALUE_ITERATION, inPlace);
    Sweeper solver = Sweeper.start(model, plan);
    double[] v = new double[model.states()];
    for (int k = 0; k < 8; k++) {
      sweep(model, policy, v, inPlace);
      assertNextTable(solver, v);
    }
  }

  @Property(tries = 60, seed = "2")
  void policyIteration(@ForAll long seed, @ForAll boolean inPlace) {
    Model model = RandomModels.discounted(seed);
    double theta = 0.0123;
    Sweeper solver =
        Sweeper.start(model, plan(Algorithm.POLICY_ITERATION, inPlace).withTheta(theta));
    double[] v = new double[model.states()];
    while (!solver.finished()) {
      double delta;
      do {
        delta = sweep(model, solver.policy(), v, inPlace);
        assertNextTable(solver, v);
      } while (delta > theta);
      assertNextTable(solver, v);
      assertGreedy(model, solver.policy(), v);
    }
  }

  @Property(tries = 60, seed = "3")
  void modifiedPolicyIteration(@ForAll long seed) {
    Model model = RandomModels.discounted(seed);
    Plan plan = plan(Algorithm.MODIFIED_POLICY_ITERATION, false).withEvaluationSweeps(3);
    Sweeper solver = Sweeper.start(model, plan);
    double[] v = new double[model.states()];
    for (int round = 0; round < 3; round++) {
      double[] before = v.clone();
      sweep(model, null, v, false);
      assertNextTable(solver, v);
      assertGreedy(model, solver.policy(), before);
      double delta = 1;
      for (int k = 1; k < 3 && delta > plan.theta(); k++) {
        delta = sweep(model, solver.policy(), v, false);
        assertNextTable(solver, v);
      }
    }
  }

  @Property(tries = 60, seed = "4")
  void everyStepOfQIterationLooksAheadToTheLargestQ(@ForAll long seed) {
    Model model = RandomModels.discounted(seed);
    QIteration solver = QIteration.start(model, Order.IN_PLACE, 0);
    for (int step = 0; step < 40 && !solver.finished(); step++) {
      double[] v = new double[model.states()];
      Arrays.setAll(
          v,
          s ->
              IntStream.range(0, model.actions(s))
                  .mapToDouble(a -> solver.q(s, a))
                  .max()
                  .orElse(0));
      int s = solver.nextState();
      int a = solver.nextAction();
      solver.advance(1, 1);
      assertThat(solver.q(s, a)).isCloseTo(q(model, v, s, a), within(1e-9));
    }
  }

  @Property(tries = 60, seed = "5")
  void realTimeDpBacksUpItsStateAndMovesGreedily(@ForAll long seed) {
    Model model = RandomModels.episodic(seed, 0.9).withStart(0);
    RealTimeDp solver = RealTimeDp.start(model, seed);
    for (int step = 0; step < 40 && !solver.finished(); step++) {
      double[] v = solver.values();
      int s = solver.nextState();
      solver.advance(1, 1);
      int taken = solver.trial().action(solver.trial().length() - 1);
      assertThat(q(model, v, s, taken)).isCloseTo(maxQ(model, v, s), within(1e-9));
      v[s] = maxQ(model, v, s);
      assertThat(solver.values()).containsExactly(v, within(1e-9));
    }
  }

  @Property(tries = 60, seed = "6")
  void fittingOneConstantGivesTheMeanOfTheTargets(@ForAll long seed) {
    Model model = RandomModels.discounted(seed);
    Stepper solver = FittedIteration.start(model, new Features(1, s -> new double[] {1}), 99, 0);
    for (int fit = 0; fit < 4; fit++) {
      double[] v = solver.values();
      double mean =
          IntStream.range(0, v.length).mapToDouble(s -> maxQ(model, v, s)).sum()
              / model.nonTerminalStates();
      Arrays.setAll(v, s -> model.terminal(s) ? 0 : mean);
      assertNextTable(solver, v);
    }
  }
}
