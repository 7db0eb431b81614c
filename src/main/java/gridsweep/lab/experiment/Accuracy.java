package gridsweep.lab.experiment;

import gridsweep.lab.run.Run;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.Solver;
import gridsweep.solver.Ties;
import gridsweep.solver.dp.Solution;
import gridsweep.world.Actions;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/** Compares an experiment's present values and arrows with the true ones. */
public final class Accuracy {
  /** The error at which values of up to a million count as right. */
  public static final double RIGHT = 1e-6;

  private final Experiment experiment;
  private final double error;
  private final boolean right;
  private final Optional<Solution> optimum;

  public Accuracy(Experiment experiment) {
    this(
        experiment,
        experiment.truth().solution().map(s -> error(experiment.run(), s)).orElse(Double.NaN));
  }

  /** Takes an error that was measured before. */
  Accuracy(Experiment experiment, double error) {
    this.experiment = experiment;
    this.error = error;
    this.right = error <= experiment.truth().tolerance();
    this.optimum = experiment.optimum().solution();
  }

  /** Returns a run's largest error over the states that it has a value for, or NaN if none. */
  public static double error(Run run, Solution truth) {
    Model model = truth.model();
    double largest = model.nonTerminalStates() == 0 ? 0 : -1;
    for (int state = 0; state < model.states(); state++) {
      double distance = Math.abs(run.solver().value(state) - truth.value(state));
      // No table ever reaches minus infinity, so those states would hide all the others.
      if (distance > largest
          && distance != Double.POSITIVE_INFINITY
          && !model.terminal(state)
          && run.covers(state)) {
        largest = distance;
      }
    }
    return largest < 0 ? Double.NaN : largest;
  }

  /** Returns the error at which values up to this size are right: 1e-6, or twelve digits. */
  static double tolerance(double largest) {
    return RIGHT * Math.max(1, largest / 1e6);
  }

  /** Tells whether a run's values are right, where there is no {@link Experiment}. */
  public static boolean right(Run run, Solution truth) {
    double largest = 0;
    for (int state = 0; state < truth.model().states(); state++) {
      double size = Math.abs(truth.value(state));
      largest = Double.isFinite(size) ? Math.max(largest, size) : largest;
    }
    return error(run, truth) <= tolerance(largest);
  }

  /** Returns a solver's largest finite distance from the true values, over all states. */
  public static double distance(Solver solver, Solution truth) {
    return IntStream.range(0, truth.model().states())
        .mapToDouble(state -> Math.abs(solver.value(state) - truth.value(state)))
        .filter(Double::isFinite)
        .max()
        .orElse(0);
  }

  /** Returns the largest distance from a finite true value, or NaN while that is unknown. */
  public double error() {
    return error;
  }

  public boolean right() {
    return right;
  }

  /** Tells whether the run has come to its end with the right values. */
  public boolean ended() {
    Run run = experiment.run();
    return right() && run.solver().rounds() > 0 && (run.settled() || run.stopsWhenRight());
  }

  /** Returns all actions that tie for best on the run's values. */
  public int[] greedy(int state) {
    double slack = right() ? 2 * error : 0;
    return Ties.best(experiment.model(), experiment.run().actionValues(), state, slack);
  }

  /** Returns the actions that the screen shows in a state. */
  public int[] arrows(int state) {
    Policy shown = experiment.run().shownPolicy();
    if (shown != null) {
      int[] taken = Actions.taken(experiment.model(), shown, state);
      // Where values are tiny or flat, the table ends without the digits that decide the action.
      return reached(state)
          .filter(
              optimum ->
                  ended() && optimum.action(state) >= 0 && !among(taken, optimum.actions(state)))
          .map(optimum -> new int[] {optimum.action(state)})
          .orElse(taken);
    }
    return reached(state).map(optimum -> optimum.actions(state)).orElseGet(() -> greedy(state));
  }

  /** Returns the arrows; once the values are right, only the optimal policy's one action. */
  public int[] policy(int state) {
    return reached(state)
        .filter(optimum -> optimum.action(state) >= 0 && experiment.run().shownPolicy() == null)
        .map(optimum -> new int[] {optimum.action(state)})
        .orElseGet(() -> arrows(state));
  }

  // Once the values are right, only the exact answer can tell a tie from a near miss.
  private Optional<Solution> reached(int state) {
    return right()
            && !experiment.run().units().equals(Run.Units.EPISODES)
            && experiment.run().target() == null
            && experiment.run().covers(state)
        ? optimum
        : Optional.empty();
  }

  /** Tells whether every arrow of a state is optimal. */
  public boolean optimal(int state, Solution optimum) {
    int[] best = optimum.actions(state);
    int[] arrows = arrows(state);
    return (arrows.length > 0 || best.length == 0) && among(arrows, best);
  }

  private static boolean among(int[] actions, int[] best) {
    return Arrays.stream(actions).allMatch(action -> Arrays.binarySearch(best, action) >= 0);
  }

  /** Counts the non-terminal states whose arrows are all optimal. */
  public long optimalStates(Solution optimum) {
    Model model = experiment.model();
    return IntStream.range(0, model.states())
        .filter(state -> !model.terminal(state) && optimal(state, optimum))
        .count();
  }
}
