package gridsweep.solver.mc;

import gridsweep.solver.ActionValues;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.Work;
import gridsweep.solver.mc.sampling.Episode;
import gridsweep.solver.mc.sampling.ModelSimulator;
import gridsweep.solver.mc.sampling.StepLimit;
import gridsweep.solver.mc.tables.QTable;
import gridsweep.solver.mc.tables.Update;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Learns q values and their greedy policy, a move or an episode at a time. An action that has not
 * been tried is shown as NaN, and counts as 0 when the agent chooses.
 */
public abstract class Control extends Sampler implements ActionValues {
  /** The learned q values. */
  protected final QTable q;

  private final ControlProblem problem;
  private final List<double[]> pairArrays = new ArrayList<>();
  private double epsilon;

  /** Starts with no estimates. */
  protected Control(ControlProblem problem) {
    this(problem, /* learnsEveryMove= */ false);
  }

  /** Starts with no estimates, and with the step limit that suits the kind of method. */
  protected Control(ControlProblem problem, boolean learnsEveryMove) {
    super(
        problem.simulator(),
        problem.settings(),
        StepLimit.forControl(problem.simulator(), problem.settings(), learnsEveryMove));
    this.problem = problem;
    q = new QTable(simulator);
  }

  /** Starts to learn from nothing. */
  public static Control start(Simulator simulator, Learner learner, Settings settings) {
    return start(
        simulator, learner, settings, (s, a) -> settings.initialValue().orElse(Double.NaN));
  }

  /** Starts to learn from an initial value for each pair, NaN where there is none. */
  public static Control start(
      Simulator simulator, Learner learner, Settings settings, ActionValues guesses) {
    Control control = learner.factory().apply(new ControlProblem(simulator, learner, settings));
    for (int state = 0; state < simulator.states(); state++) {
      for (int action = 0; action < simulator.actions(state); action++) {
        control.guess(state, action, guesses.q(state, action));
      }
    }
    control.begin();
    return control;
  }

  /** Takes a pair's initial value, or NaN. */
  protected void guess(int state, int action, double value) {
    q.guess(state, action, value);
  }

  /** Returns the next episode's ε where the settings fix none: by default, it falls from ½. */
  protected double defaultEpsilon() {
    return Math.sqrt(100.0 / (400 + rounds()));
  }

  /** Chooses the action to take: by default, ε-greedily in q. */
  protected int chooseAction(int state) {
    return q.epsilonGreedy(state, epsilon, dice);
  }

  /** Takes an action in the current state {@code s} of an episode that has room for a move. */
  protected final Transition take(Episode episode, int s, int a) {
    // The answers of a model need none of the checks that another simulator's get.
    if (simulator instanceof ModelSimulator model) {
      Transition move = model.step(s, a, dice);
      episode.append(a, move.reward(), move.next(), q.ends(move.next()));
      return move;
    }
    return episode.play(simulator, a, dice);
  }

  /** Returns zeros, indexed by {@link QTable#pair}, that are copied along with this solver. */
  protected final double[] newPairArray() {
    double[] array = new double[q.size()];
    pairArrays.add(array);
    return array;
  }

  @Override
  final void begin() {
    if (settings.epsilon().isPresent()) {
      epsilon = settings.epsilon().getAsDouble();
    } else {
      epsilon = settings.epsilonDecay().map(d -> decayed(d, rounds() + 1)).orElse(defaultEpsilon());
    }
    super.begin();
  }

  /** Returns the method. */
  public final Learner learner() {
    return problem.learner();
  }

  /** Returns the chance of a random move in the episode under way. */
  public final double epsilon() {
    return epsilon;
  }

  @Override
  public final double q(int state, int action) {
    return q.estimate(state, action);
  }

  /** Returns the highest q value among the actions tried: 0 for a terminal, NaN if none was. */
  @Override
  public final double value(int state) {
    int best = action(state);
    return best >= 0 ? q(state, best) : simulator.ends(state) ? 0 : Double.NaN;
  }

  /** Returns the actions whose estimate is the highest; none for a terminal or unvisited state. */
  public final int[] actions(int state) {
    double best = value(state);
    return IntStream.range(0, q.actions(state)).filter(a -> q(state, a) == best).toArray();
  }

  /** Returns the action that the greedy policy takes, or -1 for a terminal or unvisited state. */
  public int action(int state) {
    return q.bestKnownAction(state);
  }

  /**
   * Returns the greedy policy, which moves at random where nothing has been learned.
   *
   * @param model the model behind the simulator, for scoring the policy exactly
   */
  public final Policy policy(Model model) {
    double[] probabilities = new double[model.pairs()];
    for (int state = 0; state < model.states(); state++) {
      int best = action(state);
      for (int action = 0; action < model.actions(state); action++) {
        probabilities[model.pair(state, action)] =
            best < 0 ? 1.0 / model.actions(state) : action == best ? 1 : 0;
      }
    }
    return Policy.of(model, probabilities);
  }

  /** Returns how many moves or returns a q value has learned from. */
  public long updates(int state, int action) {
    return q.updates(state, action);
  }

  @Override
  public final long updates(int state) {
    return IntStream.range(0, q.actions(state)).mapToLong(a -> updates(state, a)).sum();
  }

  @Override
  public final List<Update> lastUpdates() {
    return q.lastUpdates();
  }

  @Override
  public final Work work() {
    return new Work(q.totalUpdates(), steps(), 0);
  }

  /** A move looks at every action, so the default run is shorter where there are very many. */
  @Override
  protected RunLength defaultLength() {
    int actions = IntStream.range(0, simulator.states()).map(q::actions).max().orElse(0);
    return new RunLength(500_000, 30_000_000L * 64 / Math.max(64, actions));
  }

  @Override
  public Control copy() {
    Control copy = learner().factory().apply(problem);
    copy.copyPosition(this);
    copy.epsilon = epsilon;
    copy.q.copyFrom(q);
    for (int i = 0; i < pairArrays.size(); i++) {
      System.arraycopy(pairArrays.get(i), 0, copy.pairArrays.get(i), 0, q.size());
    }
    return copy;
  }

  @Override
  public long bytes() {
    return super.bytes() + q.bytes() + 8L * q.size() * pairArrays.size();
  }
}
