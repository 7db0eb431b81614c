package gridsweep.lab.methods;

import gridsweep.command.Numbers;
import gridsweep.lab.run.Hyperparameter;
import gridsweep.lab.run.PolicyChoice;
import gridsweep.lab.run.Run;
import gridsweep.lab.run.RunSettings;
import gridsweep.lab.run.RunStart;
import gridsweep.lab.run.View;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.Algorithm;
import gridsweep.solver.dp.GeneralizedPolicyIteration;
import gridsweep.solver.dp.Order;
import gridsweep.solver.dp.Phase;
import gridsweep.solver.dp.Plan;
import gridsweep.solver.dp.Sweeper;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The textbook's methods that sweep a table of state values. */
final class SweepRun extends StepperRun<Sweeper> {
  static final Hyperparameter K =
      Hyperparameter.count("k", "Modified policy iteration: sweeps for each policy", 1, 1_000_000);
  static final Hyperparameter THETA =
      Hyperparameter.number(
          "theta", "Policy iteration: the change that ends an evaluation", 1e-15, 1e6);

  private static final int DEFAULT_K = 3;

  private final RunSettings settings;
  private final Algorithm algorithm;

  private SweepRun(RunSettings settings, Sweeper solver) {
    super(solver.model(), solver);
    this.settings = settings;
    algorithm = solver.plan().algorithm();
  }

  static Run start(RunStart from, Algorithm algorithm) {
    RunSettings settings = from.settings();
    Model model = from.world().model();
    boolean evaluates = algorithm == Algorithm.EVALUATION;
    Policy reached =
        !evaluates && from.previous() instanceof SweepRun run && run.alternates()
            ? run.solver.policy()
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
    Sweeper solver =
        values == null ? Sweeper.start(model, plan) : Sweeper.start(model, plan, values);
    return new SweepRun(settings, solver);
  }

  private boolean alternates() {
    return solver instanceof GeneralizedPolicyIteration;
  }

  @Override
  public Run copy() {
    return new SweepRun(settings, solver.copy());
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
    if (!(solver instanceof GeneralizedPolicyIteration iteration) || solver.finished()) {
      return "";
    }
    return (iteration.phase() == Phase.IMPROVE ? "improving π" : "evaluating π")
        + solver.improvements();
  }

  @Override
  public @Nullable Policy target() {
    return algorithm == Algorithm.EVALUATION ? solver.policy() : null;
  }

  @Override
  public @Nullable Policy shownPolicy() {
    boolean random = settings.policy().equals(PolicyChoice.RANDOM);
    // The random policy's arrows say nothing; the textbook shows the greedy ones instead.
    return random && !alternates() ? null : solver.policy();
  }

  @Override
  public boolean changed(int state) {
    return solver instanceof GeneralizedPolicyIteration iteration && iteration.actionChanged(state);
  }

  @Override
  public List<View> views() {
    return List.of(new View("bellman", "Bellman error", View.ViewKind.ERROR, solver::bellmanError));
  }

  @Override
  public List<Integer> queue(int most) {
    return Arrays.stream(solver.queue(most)).boxed().toList();
  }

  @Override
  public String afterRound(long round) {
    String sweep = "Sweep " + Numbers.count(round);
    if (solver instanceof GeneralizedPolicyIteration iteration
        && iteration.lastPhase() == Phase.IMPROVE) {
      return iteration.changedActions() == 0
          ? sweep + " found no better action."
          : sweep + " improved " + Numbers.count(iteration.changedActions(), "action") + ".";
    }
    if (settings.order() == Order.PRIORITIZED) {
      // One cell may be backed up many times, and others never.
      return sweep + " made " + Numbers.count(solver.changedInLastSweep(), "change") + ".";
    }
    return sweep + " changed " + Numbers.count(solver.changedInLastSweep(), "cell") + ".";
  }

  @Override
  public boolean stopsWhenRight() {
    return algorithm != Algorithm.POLICY_ITERATION;
  }

  @Override
  public void backUp(int state) {
    solver.backUp(state);
  }
}
