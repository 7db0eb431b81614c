package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.NoAnswerException;
import gridsweep.solver.exact.graph.Cancellation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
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
  private static final int SECANT_STEPS = 8;

  private final DoubleFunction<Model> family;
  private final Consumer<Change> listener;
  private final double margin;
  private final List<Change> changes = new ArrayList<>();

  /** The pairs that have been best all along. */
  private final BitSet holding = new BitSet();

  /** The points solved so far that the search has not passed. */
  private final NavigableMap<Double, Optional<Optimum>> solved = new TreeMap<>();

  /**
   * A point at which the optimal policy changes.
   *
   * @param at the parameter there, to within a millionth of the range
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

  /** The solution at one parameter, and its pairs that are best. */
  private record Optimum(Solution solution, BitSet best) {}

  private PolicyChanges(DoubleFunction<Model> family, double width, Consumer<Change> listener) {
    this.family = family;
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
      solved.headMap(high).clear();
      low = high;
    }
    return List.copyOf(changes);
  }

  private boolean restart(double parameter) {
    Optional<Optimum> optimum = optimum(parameter);
    holding.clear();
    optimum.ifPresent(found -> holding.or(found.best));
    return optimum.isPresent();
  }

  private void follow(double from, double to) {
    double low = from;
    while (low < to && beaten(to)) {
      double at = crossing(low, to);
      // Looking a little further gathers the states that change together.
      double above = Math.min(to, at + margin);
      optimum(above).ifPresent(optimum -> accept(optimum, at, above));
      low = above;
      solved.headMap(low).clear();
    }
    optimum(to).ifPresent(optimum -> accept(optimum, to, to));
  }

  /**
   * Returns the first point at which a state is beaten. The secant method finds where its old and
   * new actions are level in a few solves; where that fails, bisection takes over.
   */
  private double crossing(double from, double to) {
    double high =
        solved.subMap(from, false, to, false).keySet().stream()
            .filter(this::beaten)
            .findFirst()
            .orElse(to);
    double low = Math.max(from, Objects.requireNonNullElse(solved.lowerKey(high), from));
    double older = low;
    double newer = high;
    for (int step = 0; step < SECANT_STEPS; step++) {
      double guess = firstLevelPoint(older, newer, high);
      if (!(guess >= low && guess <= high)) {
        guess = firstLevelPoint(low, high, high);
      }
      if (Math.abs(guess - newer) < margin && beaten(Math.min(to, guess + margin))) {
        return Math.max(low, guess);
      }
      if (!(guess > low && guess < high)) {
        break;
      }
      older = newer;
      newer = guess;
      if (beaten(guess)) {
        high = guess;
      } else {
        low = guess;
      }
    }
    return first(low, high, this::beaten);
  }

  /**
   * Draws lines through two points for the states beaten at a third; NaN if that cannot be done.
   */
  private double firstLevelPoint(double x1, double x2, double beatenAt) {
    Optimum one = optimum(x1).orElse(null);
    Optimum two = optimum(x2).orElse(null);
    Optimum later = optimum(beatenAt).orElseThrow();
    if (one == null || two == null) {
      return Double.NaN;
    }
    return beaten(later)
        .mapToDouble(
            s -> {
              int rival = firstAction(later.solution.model(), later.best, s);
              double lead1 = lead(one.solution, s, rival);
              double lead2 = lead(two.solution, s, rival);
              return x2 - lead2 * (x2 - x1) / (lead2 - lead1);
            })
        .min()
        .orElse(Double.NaN);
  }

  /** Returns how much more a state's best holding action is worth than a rival. */
  private double lead(Solution solution, int state, int rival) {
    Model model = solution.model();
    return solution.loss(state, rival)
        - IntStream.range(0, model.actions(state))
            .filter(a -> holding.get(model.pair(state, a)))
            .mapToDouble(a -> solution.loss(state, a))
            .min()
            .orElse(Double.NaN);
  }

  private void accept(Optimum optimum, double at, double above) {
    Model model = optimum.solution.model();
    List<Switch> switches =
        beaten(optimum)
            .mapToObj(
                s ->
                    new Switch(
                        s, firstAction(model, holding, s), firstAction(model, optimum.best, s)))
            .toList();
    for (Switch changed : switches) {
      int first = model.pair(changed.state, 0);
      holding.set(first, first + model.actions(changed.state));
    }
    holding.and(optimum.best);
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
    return optimum(parameter).map(optimum -> beaten(optimum).findAny().isPresent()).orElse(false);
  }

  private IntStream beaten(Optimum optimum) {
    Model model = optimum.solution.model();
    BitSet kept = (BitSet) holding.clone();
    kept.and(optimum.best);
    return IntStream.range(0, model.states())
        .filter(s -> !model.terminal(s))
        .filter(s -> kept.previousSetBit(model.pair(s + 1, 0) - 1) < model.pair(s, 0));
  }

  /** Returns about the first point at which a test holds, given that it does at {@code to}. */
  private double first(double from, double to, DoublePredicate test) {
    double low = from;
    double high = to;
    while (high - low > Math.max(margin / 16, 2 * Math.ulp(high))) {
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
    return solved.computeIfAbsent(parameter, this::solve);
  }

  /** Where episodes never end and γ is near 1, proving more than doubles allow would be slow. */
  private static Options accuracy(Model model) {
    Options precise = Options.precise(model);
    double rounding = 0x1p-50 * (model.mostOutcomes() + 2) / Math.pow(1 - model.gamma(), 2);
    double error = model.canEnd() ? 0 : model.largestReward() * Math.min(rounding, 1e-6);
    return precise.withPrecision(Math.max(precise.tolerance(), error));
  }

  private Optional<Optimum> solve(double parameter) {
    Model model = family.apply(parameter);
    Cancellation.check();
    try {
      Solution solution = DynamicProgramming.solve(model, accuracy(model));
      BitSet best = new BitSet();
      for (int s = 0; s < model.states(); s++) {
        for (int a : solution.actions(s)) {
          best.set(model.pair(s, a));
        }
      }
      return Optional.of(new Optimum(solution, best));
    } catch (NoAnswerException e) {
      return Optional.empty();
    }
  }
}
