package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.dp.ParametricSolver.Optimum;
import gridsweep.solver.exact.linear.Lagrange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Finds where the optimal policy changes as one parameter of a model goes through a range.
 *
 * <p>A state changes when none of the actions that have been best since its last change is best any
 * longer, so a tie that comes or goes is no change. The range is probed at 128 points and searched
 * between them: only a change that is undone before the next probe can be missed. Parts of the
 * range with no answer are skipped.
 */
public final class PolicyChanges {
  private static final int PROBES = 128;
  private static final int INTERPOLATIONS = 8;

  /** A lead bends where it reaches 0, so a point beyond that counts as so many times as far. */
  private static final int BEYOND = 20;

  private final ParametricSolver solver;
  private final Consumer<Change> listener;
  private final double margin;
  private final List<Change> changes = new ArrayList<>();

  /** The pairs that have been best all along. */
  private final BitSet holding = new BitSet();

  private int[] stateOfPair = {};

  /**
   * A point at which the optimal policy changes.
   *
   * @param at the parameter there, to about a millionth of the range
   * @param above a parameter a little higher, at which the new actions are best
   * @param switches the states that change, in ascending order
   */
  public record Change(double at, double above, List<Switch> switches) {}

  /**
   * One state's change.
   *
   * @param state the state
   * @param from an action that is best just below the point
   * @param to an action that is best just above it
   */
  public record Switch(int state, int from, int to) {}

  private PolicyChanges(DoubleFunction<Model> family, double width, Consumer<Change> listener) {
    solver = new ParametricSolver(family);
    this.listener = listener;
    margin = 1e-6 * width;
  }

  /**
   * Returns the changes strictly inside a range, in ascending order. Interrupting the thread ends
   * the search with a {@link java.util.concurrent.CancellationException}.
   *
   * @param family the model for each parameter; all have the same states and actions
   */
  public static List<Change> find(DoubleFunction<Model> family, double from, double to) {
    return find(family, from, to, change -> {});
  }

  /** Returns the changes, and also hands each to a listener as soon as it is found. */
  public static List<Change> find(
      DoubleFunction<Model> family, double from, double to, Consumer<Change> listener) {
    if (!(from < to && Double.isFinite(to - from))) {
      throw new IllegalArgumentException("a range must rise, unlike " + from + " to " + to);
    }
    return new PolicyChanges(family, to - from, listener).scan(from, to);
  }

  private List<Change> scan(double from, double to) {
    // The ends stay out: at γ = 0, or with no step cost, nearly everything ties.
    double low = from + margin;
    boolean answered = restart(low);
    for (int probe = 1; probe <= PROBES; probe++) {
      double high = probe == PROBES ? to - margin : from + (to - from) * probe / PROBES;
      boolean answers = optimum(high).isPresent();
      if (answered && answers) {
        follow(low, high);
      } else if (answered) {
        follow(low, first(low, high, x -> optimum(x).isEmpty()) - margin);
      } else if (answers) {
        double edge = Math.min(high, first(low, high, x -> optimum(x).isPresent()) + margin);
        restart(edge);
        follow(edge, high);
      }
      answered = answers;
      forgetBelow(high);
      low = high;
    }
    return List.copyOf(changes);
  }

  private boolean restart(double parameter) {
    Optional<Optimum> optimum = optimum(parameter);
    holding.clear();
    optimum.ifPresent(
        found -> {
          holding.or(found.best());
          Model model = found.model();
          stateOfPair = new int[model.pairs()];
          for (int s = 0; s < model.states(); s++) {
            Arrays.fill(stateOfPair, model.pair(s, 0), model.pair(s + 1, 0), s);
          }
        });
    return optimum.isPresent();
  }

  private void follow(double from, double to) {
    double low = from;
    while (low < to && beaten(to)) {
      low = passCrossing(low, to);
      forgetBelow(low);
    }
    optimum(to).ifPresent(optimum -> accept(optimum, to, to));
  }

  /**
   * Accepts the first change, and returns a point just past it. Interpolation finds where the old
   * and the new action are level in a solve or two; where that fails, bisection takes over.
   */
  private double passCrossing(double from, double to) {
    double low = from;
    double high = to;
    for (double known : solver.solved.subMap(from, false, to, false).keySet()) {
      if (beaten(known)) {
        high = known;
        break;
      }
      low = known;
    }
    double trial = Double.NaN;
    for (int step = 0; step < INTERPOLATIONS && high - low > margin / 4; step++) {
      double level = firstLevelPoint(low, high, trial);
      boolean near = high - level <= margin;
      // A lead that fades away, or flattens beyond 0, only seems to reach 0 at the far end.
      if (Double.isNaN(level) || (near && beaten(Math.max(low, high - margin)))) {
        break;
      } else if (near) {
        // Looking a little further gathers the states that change together.
        return pass(level, high - level >= margin / 2 ? high : Math.min(to, level + margin));
      }
      trial = level + 0.75 * margin;
      if (beaten(trial)) {
        high = trial;
      } else {
        low = trial;
      }
    }
    double at = first(low, high, this::beaten);
    return pass(at, Math.min(to, at + margin));
  }

  private double pass(double at, double above) {
    optimum(above).ifPresent(optimum -> accept(optimum, at, above));
    return above;
  }

  /** Estimates where the first of the states that are beaten at {@code high} is; or gives NaN. */
  private double firstLevelPoint(double low, double high, double trial) {
    Optimum later = optimum(high).orElseThrow();
    Optimum earlier = optimum(low).orElse(null);
    if (earlier == null) {
      return Double.NaN;
    }
    double first = high;
    for (int s : beaten(later)) {
      first = Math.min(first, levelPoint(s, earlier, later, trial));
    }
    return first;
  }

  /**
   * Follows a state's lead along a chord, and then along a parabola through the last trial and the
   * nearest points.
   */
  private double levelPoint(int state, Optimum earlier, Optimum later, double trial) {
    int rival = firstAction(later.model(), later.best(), state);
    ToDoubleFunction<Optimum> lead = optimum -> lead(optimum, state, rival);
    double chord = root(List.of(earlier, later), lead);
    if (!(chord >= earlier.at() && chord <= later.at())) {
      return Double.NaN;
    }
    List<Optimum> near =
        solver.nearest(
            point ->
                point.at() == trial
                    ? 0
                    : Math.abs(point.at() - chord) * (point.at() > chord ? BEYOND : 1));
    double curve = root(near, lead);
    return curve >= earlier.at() && curve <= later.at() ? curve : chord;
  }

  /** Returns where a function is 0, by inverse interpolation. */
  private static double root(List<Optimum> points, ToDoubleFunction<Optimum> function) {
    double[] y = new double[points.size()];
    Arrays.setAll(y, i -> function.applyAsDouble(points.get(i)));
    double[] weights = Lagrange.weights(y, 0);
    double origin = points.get(0).at();
    double offset = 0;
    for (int i = 1; i < y.length; i++) {
      offset += weights[i] * (points.get(i).at() - origin);
    }
    return origin + offset;
  }

  /**
   * Returns how much a state's best holding action can lose against a rival before it is beaten.
   */
  private double lead(Optimum optimum, int state, int rival) {
    double least = Double.POSITIVE_INFINITY;
    for (int a = 0; a < optimum.model().actions(state); a++) {
      if (holding.get(optimum.model().pair(state, a))) {
        least = Math.min(least, optimum.loss(state, a));
      }
    }
    return optimum.loss(state, rival) - least + optimum.slack()[state];
  }

  /** Keeps two points below, which show how the leads curve. */
  private void forgetBelow(double parameter) {
    while (solver.solved.headMap(parameter).size() > 2) {
      solver.solved.pollFirstEntry();
    }
  }

  private void accept(Optimum optimum, double at, double above) {
    Model model = optimum.model();
    List<Switch> switches =
        Arrays.stream(beaten(optimum))
            .mapToObj(
                s ->
                    new Switch(
                        s, firstAction(model, holding, s), firstAction(model, optimum.best(), s)))
            .toList();
    for (Switch changed : switches) {
      int first = model.pair(changed.state, 0);
      holding.set(first, first + model.actions(changed.state));
    }
    holding.and(optimum.best());
    if (!switches.isEmpty()) {
      Change change = new Change(at, above, switches);
      changes.add(change);
      listener.accept(change);
    }
  }

  private static int firstAction(Model model, BitSet pairs, int state) {
    return pairs.nextSetBit(model.pair(state, 0)) - model.pair(state, 0);
  }

  private boolean beaten(double parameter) {
    return optimum(parameter).map(optimum -> beaten(optimum).length > 0).orElse(false);
  }

  /** Returns the states in which no holding action is best. */
  private int[] beaten(Optimum optimum) {
    BitSet lost = (BitSet) holding.clone();
    lost.andNot(optimum.best());
    IntStream.Builder states = IntStream.builder();
    for (int pair = lost.nextSetBit(0), end; pair >= 0; pair = lost.nextSetBit(end)) {
      int s = stateOfPair[pair];
      int first = optimum.model().pair(s, 0);
      end = optimum.model().pair(s + 1, 0);
      if (!holding.get(first, end).intersects(optimum.best().get(first, end))) {
        states.add(s);
      }
    }
    return states.build().toArray();
  }

  /** Returns about the first point at which a test holds, given that it does at {@code to}. */
  private double first(double from, double to, DoublePredicate test) {
    double low = from;
    double high = to;
    while (high - low > Math.max(margin / 4, 2 * Math.ulp(high))) {
      double middle = low + (high - low) / 2;
      if (test.test(middle)) {
        high = middle;
      } else {
        low = middle;
      }
    }
    return high;
  }

  private Optional<Optimum> optimum(double parameter) {
    return solver.at(parameter);
  }
}
