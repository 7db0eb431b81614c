package gridsweep.lab.methods;

import gridsweep.command.Numbers;
import gridsweep.lab.run.BackupTable;
import gridsweep.lab.run.Hyperparameter;
import gridsweep.lab.run.Inspection;
import gridsweep.lab.run.Method;
import gridsweep.lab.run.Method.Beginning;
import gridsweep.lab.run.PolicyChoice;
import gridsweep.lab.run.Run;
import gridsweep.lab.run.RunSettings;
import gridsweep.lab.run.View;
import gridsweep.solver.ActionValues;
import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.Algorithm;
import gridsweep.solver.dp.GeneralizedPolicyIteration;
import gridsweep.solver.dp.Order;
import gridsweep.solver.dp.Phase;
import gridsweep.solver.dp.Plan;
import gridsweep.solver.dp.Solution;
import gridsweep.solver.dp.Sweeper;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The textbook's methods that sweep a table of state values. */
public final class SweepRun implements Run {
  public static final Hyperparameter K =
      Hyperparameter.count("k", "Modified policy iteration: sweeps for each policy", 1, 1_000_000);
  public static final Hyperparameter THETA =
      Hyperparameter.number(
          "theta", "Policy iteration: the change that ends an evaluation", 1e-15, 1e6);

  public static final Method VALUE_ITERATION =
      method("value-iteration", "each backup takes the best action", Algorithm.VALUE_ITERATION);
  public static final Method EVALUATION =
      method("evaluate", "each backup averages over the policy's actions", Algorithm.EVALUATION);
  public static final Method POLICY_ITERATION =
      method(
          "policy-iteration",
          "evaluate the policy, make it greedy, repeat",
          Algorithm.POLICY_ITERATION,
          THETA);
  public static final Method MODIFIED_POLICY_ITERATION =
      method(
          "modified-policy-iteration",
          "improve the policy every k sweeps",
          Algorithm.MODIFIED_POLICY_ITERATION,
          K);

  private static final int DEFAULT_K = 3;

  private final Model model;
  private final RunSettings settings;
  private final Algorithm algorithm;
  private final @Nullable Policy target;
  private final Sweeper sweeper;

  private SweepRun(
      Model model,
      RunSettings settings,
      Algorithm algorithm,
      @Nullable Policy target,
      Sweeper sweeper) {
    this.model = model;
    this.settings = settings;
    this.algorithm = algorithm;
    this.target = target;
    this.sweeper = sweeper;
  }

  /** Chooses a policy, and evaluates it unless the method has a use for one already. */
  public static RunSettings following(RunSettings settings, PolicyChoice policy) {
    return settings
        .with(policy)
        .with(settings.method().usesPolicy() ? settings.method() : EVALUATION);
  }

  private static Method method(
      String name, String summary, Algorithm algorithm, Hyperparameter... knobs) {
    boolean usesPolicy = algorithm != Algorithm.VALUE_ITERATION;
    return new Method(
        name, summary, true, usesPolicy, List.of(knobs), from -> start(from, algorithm));
  }

  private static Run start(Beginning from, Algorithm algorithm) {
    RunSettings settings = from.settings();
    Model model = from.world().model();
    boolean evaluates = algorithm == Algorithm.EVALUATION;
    Policy reached =
        !evaluates && from.previous() instanceof SweepRun run && run.alternates()
            ? run.sweeper.policy()
            : null;
    Plan plan =
        Plan.of(algorithm, settings.order())
            .withSeed(settings.seed())
            .withPolicy(reached == null ? from.policy() : reached);
    if (algorithm == Algorithm.MODIFIED_POLICY_ITERATION) {
      plan = plan.withEvaluationSweeps((int) settings.get(K).orElse(DEFAULT_K));
    } else if (settings.get(THETA).isPresent()) {
      plan = plan.withTheta(settings.get(THETA).getAsDouble());
    }
    double[] values = from.values();
    Sweeper sweeper =
        values == null ? Sweeper.start(model, plan) : Sweeper.start(model, plan, values);
    return new SweepRun(model, settings, algorithm, evaluates ? from.policy() : null, sweeper);
  }

  private boolean alternates() {
    return sweeper instanceof GeneralizedPolicyIteration;
  }

  @Override
  public Sweeper solver() {
    return sweeper;
  }

  @Override
  public Run copy() {
    return new SweepRun(model, settings, algorithm, target, sweeper.copy());
  }

  @Override
  public Units units() {
    return Units.SWEEPS;
  }

  @Override
  public List<String> description() {
    List<String> parts = new ArrayList<>();
    parts.add(
        switch (algorithm) {
          case EVALUATION -> "evaluate " + settings.policy().label();
          case VALUE_ITERATION -> "value iteration";
          case POLICY_ITERATION -> "policy iteration";
          case MODIFIED_POLICY_ITERATION ->
              "policy iteration, k " + K.show(settings.get(K).orElse(DEFAULT_K));
        });
    parts.add(settings.order().label());
    return parts;
  }

  @Override
  public String phase() {
    if (!(sweeper instanceof GeneralizedPolicyIteration iteration) || sweeper.finished()) {
      return "";
    }
    return (iteration.phase() == Phase.IMPROVE ? "improving π" : "evaluating π")
        + sweeper.improvements();
  }

  @Override
  public @Nullable Policy target() {
    return target;
  }

  @Override
  public ActionValues actionValues() {
    return (state, action) -> Bellman.q(model, sweeper::value, state, action);
  }

  @Override
  public @Nullable Policy shownPolicy() {
    boolean random = settings.policy().equals(PolicyChoice.RANDOM);
    // The random policy's arrows say nothing; the textbook shows the greedy ones instead.
    return alternates() ? sweeper.policy() : random ? null : target;
  }

  @Override
  public int nextState() {
    return sweeper.nextState();
  }

  @Override
  public int lastState() {
    return sweeper.lastState();
  }

  @Override
  public boolean changed(int state) {
    return sweeper instanceof GeneralizedPolicyIteration iteration
        && iteration.actionChanged(state);
  }

  @Override
  public Inspection inspect(int state, int rows, @Nullable Solution truth) {
    String title = (state == nextState() ? "next backup: " : "backup of ") + model.stateName(state);
    return new BackupTable(model, sweeper.explain(state)).inspection(title, rows);
  }

  @Override
  public List<View> views() {
    return List.of(new View("bellman", "Bellman error", View.Kind.ERROR, sweeper::bellmanError));
  }

  @Override
  public List<Integer> queue(int most) {
    return Arrays.stream(sweeper.queue(most)).boxed().toList();
  }

  @Override
  public String afterStep(int state, double before) {
    return BackupTable.outcome(model, state, before, sweeper.value(state));
  }

  @Override
  public String afterRound(long round) {
    String sweep = "Sweep " + Numbers.count(round);
    if (sweeper instanceof GeneralizedPolicyIteration iteration
        && iteration.lastPhase() == Phase.IMPROVE) {
      return iteration.changedActions() == 0
          ? sweep + " found no better action."
          : sweep + " improved " + Numbers.count(iteration.changedActions(), "action") + ".";
    }
    if (settings.order() == Order.PRIORITIZED) {
      // One cell may be backed up many times, and others never.
      return sweep + " made " + Numbers.count(sweeper.changedInLastSweep(), "change") + ".";
    }
    return sweep + " changed " + Numbers.count(sweeper.changedInLastSweep(), "cell") + ".";
  }

  @Override
  public boolean stopsWhenRight() {
    return algorithm != Algorithm.POLICY_ITERATION;
  }

  @Override
  public void backUp(int state) {
    sweeper.backUp(state);
  }
}
