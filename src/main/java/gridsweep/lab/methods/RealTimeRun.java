package gridsweep.lab.methods;

import gridsweep.command.CommandException;
import gridsweep.command.Numbers;
import gridsweep.lab.experiment.Accuracy;
import gridsweep.lab.run.InitialValues;
import gridsweep.lab.run.Run;
import gridsweep.lab.run.Run.Units;
import gridsweep.lab.run.RunStart;
import gridsweep.lab.run.View;
import gridsweep.lab.runtime.BackgroundTask;
import gridsweep.solver.Model;
import gridsweep.solver.NoAnswerException;
import gridsweep.solver.dp.RealTimeDp;
import gridsweep.solver.dp.Solution;
import gridsweep.solver.mc.sampling.Episode;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Real-time dynamic programming. Its values are right only on its route: the states that its greedy
 * actions can reach from the starts.
 */
final class RealTimeRun extends StepperRun<RealTimeDp> {

  private static final Units TRIALS = new Units("backup", "trial", "backup");
  private static final long ROUND_LIMIT = 200_000;

  private final InitialValues initial;
  private BitSet route = new BitSet();
  private long routeAtStep = -1;

  private RealTimeRun(Model model, InitialValues initial, RealTimeDp solver) {
    super(model, solver);
    this.initial = initial;
  }

  static Run start(RunStart from) {
    Model model = from.world().model();
    try {
      return new RealTimeRun(
          model,
          from.initial(),
          RealTimeDp.start(model, from.settings().seed(), from.initial()::get));
    } catch (NoAnswerException e) {
      throw new CommandException(
          "rtdp needs an upper bound on the values. " + BackgroundTask.sentence(e));
    }
  }

  @Override
  public Run copy() {
    return new RealTimeRun(model, initial, solver.copy());
  }

  @Override
  public Units units() {
    return TRIALS;
  }

  @Override
  public List<String> description() {
    return List.of(
        "real-time DP",
        "from " + (initial.isEmpty() ? Numbers.brief(solver.optimisticValue()) : "your values"));
  }

  /** Another run's values may be too low, and the agent would then never try those states. */
  @Override
  public boolean continuesPrevious() {
    return false;
  }

  @Override
  public double shownValue(int state) {
    return solver.touched(state) || model.terminal(state)
        ? solver.value(state)
        : initial.get(state);
  }

  @Override
  public String valuesTitle() {
    return "values, blank if untouched";
  }

  @Override
  public boolean covers(int state) {
    return route().get(state);
  }

  private BitSet route() {
    if (routeAtStep != solver.steps()) {
      routeAtStep = solver.steps();
      route = new BitSet();
      Arrays.stream(solver.relevantStates()).forEach(route::set);
    }
    return route;
  }

  @Override
  public List<View> views() {
    return List.of(
        new View(
            "route",
            "states that its greedy actions reach",
            View.ViewKind.VALUES,
            state -> covers(state) ? solver.value(state) : Double.NaN));
  }

  @Override
  public Set<Integer> trail() {
    Episode trial = solver.trial();
    return IntStream.range(0, trial.length()).mapToObj(trial::state).collect(Collectors.toSet());
  }

  @Override
  public String afterRound(long round) {
    return "Trial "
        + Numbers.count(round)
        + ": "
        + Numbers.count(solver.untouchedStates())
        + " of "
        + Numbers.count(model.nonTerminalStates())
        + " untouched.";
  }

  @Override
  public String verdict(Solution truth, boolean thorough) {
    double error =
        route().stream()
            .mapToDouble(s -> Math.abs(solver.value(s) - truth.value(s)))
            .max()
            .orElse(0);
    String states = Numbers.count(route().cardinality(), "state");
    if (error <= Accuracy.RIGHT) {
      return "Right in the " + states + " on its route.";
    }
    if (!initial.isEmpty()
        && route().stream().anyMatch(s -> solver.value(s) < truth.value(s) - Accuracy.RIGHT)) {
      return "Off by "
          + Numbers.brief(error)
          + ": rtdp needs to start at or above the true values.";
    }
    return settled()
        ? "It has settled "
            + Numbers.brief(error)
            + " too high: at γ 1, a loop with no reward keeps its first values."
        : "Start "
            + Numbers.brief(errorAtStart(truth))
            + " too high, route up to "
            + Numbers.rough(error)
            + ".";
  }

  /** A state that the route meets once in a million trials stays wrong, but hardly matters here. */
  private double errorAtStart(Solution truth) {
    return IntStream.range(0, model.starts())
        .mapToDouble(
            i ->
                model.startProbability(i)
                    * Math.abs(solver.value(model.start(i)) - truth.value(model.start(i))))
        .sum();
  }

  @Override
  public long roundLimit() {
    return ROUND_LIMIT;
  }
}
