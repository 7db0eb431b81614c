package gridsweep.solver.dp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gridsweep.solver.Model;
import gridsweep.solver.NoAnswerException;
import gridsweep.solver.Policy;
import gridsweep.solver.RandomModels;
import gridsweep.solver.exact.proof.Certificate;
import gridsweep.solver.exact.proof.HighPrecisionProof;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Every exact method gives the brute-force answer, within the bound that it claims. */
class AgreementTest {
  @Property(tries = 40, seed = "1")
  void onDiscountedModels(@ForAll long seed) {
    check(RandomModels.discounted(seed), seed);
  }

  @Property(tries = 40, seed = "2")
  void onEpisodicModelsAtGammaOne(@ForAll long seed) {
    check(RandomModels.episodic(seed, 1), seed);
  }

  @Property(tries = 400, seed = "3")
  void onModelsWithEveryKindOfLoop(@ForAll long seed) {
    check(RandomModels.nasty(seed), seed);
  }

  @Property(tries = 100, seed = "4")
  void boundOfAnyTableHolds(@ForAll long seed) {
    Model model = RandomModels.discounted(seed);
    double[] truth = BruteForce.optimal(model).orElseThrow();
    Solution table =
        DynamicProgramming.solve(model, Options.DEFAULT.withSweeps(Math.floorMod(seed, 30)));
    assertWithin(table.values(), truth, table.errorBound());
  }

  @Property(tries = 60, seed = "5")
  void wideNumbersFindTheSameValuesFromAnyStart(@ForAll long seed) {
    Model model = seed % 2 == 0 ? RandomModels.discounted(seed) : RandomModels.episodic(seed, 1);
    Certificate proof =
        HighPrecisionProof.prove(
            model, new double[model.states()], 1e-9, Options.DEFAULT.meter(model));
    assertThat(proof.bound()).isLessThan(1e-9);

    assertWithin(proof.values(), BruteForce.optimal(model).orElseThrow(), proof.bound());
  }

  static void check(Model model, long seed) {
    Optional<double[]> best = BruteForce.optimal(model);
    Policy policy = RandomModels.policy(model, seed);
    Optional<double[]> mixed = BruteForce.values(model, policy);
    for (Options options : everyMethod(seed)) {
      expect(() -> DynamicProgramming.solve(model, options), best)
          .ifPresent(AgreementTest::assertPolicyEarnsValues);
      if (options.plan() == null || options.plan().algorithm() == Algorithm.VALUE_ITERATION) {
        expect(() -> DynamicProgramming.evaluate(model, policy, options), mixed);
      }
    }
    expect(() -> DynamicProgramming.evaluateExactly(model, policy), mixed);
  }

  private static List<Options> everyMethod(long seed) {
    Options base = Options.DEFAULT.withTolerance(seed % 3 == 0 ? 0.01 : 1e-6);
    List<Options> methods = new ArrayList<>(List.of(base));
    for (Algorithm algorithm : Algorithm.values()) {
      for (Order order : Order.values()) {
        if (algorithm != Algorithm.EVALUATION) {
          methods.add(base.withPlan(Plan.of(algorithm, order).withSeed(seed)));
        }
      }
    }
    return methods;
  }

  private static Optional<Solution> expect(Supplier<Solution> run, Optional<double[]> truth) {
    if (truth.isEmpty()) {
      assertThatThrownBy(run::get).isInstanceOf(NoAnswerException.class);
      return Optional.empty();
    }
    Solution solution = run.get();
    assertThat(solution.converged()).as("%s", solution.notes()).isTrue();
    assertThat(solution.notes()).noneMatch(note -> note.contains("auto found"));
    assertWithin(solution.values(), truth.get(), solution.errorBound());
    return Optional.of(solution);
  }

  private static void assertPolicyEarnsValues(Solution solution) {
    Model model = solution.model();
    double[] earned = BruteForce.values(model, solution.policy()).orElseThrow();
    assertWithin(solution.values(), earned, solution.errorBound());
    for (int s = 0; s < model.states(); s++) {
      if (!model.terminal(s)) {
        assertThat(solution.actions(s)).contains(solution.action(s));
      }
    }
  }

  private static void assertWithin(double[] values, double[] truth, double bound) {
    for (int s = 0; s < truth.length; s++) {
      if (values[s] != truth[s]) {
        // The brute force rounds too.
        double slack = Double.isFinite(truth[s]) ? 1e-11 * (1 + Math.abs(truth[s])) : 0;
        assertThat(Math.abs(values[s] - truth[s])).as("state %d", s).isLessThan(bound + slack);
      }
    }
  }
}
