package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.Ties;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;

/** Where some of a model's actions can lead, whatever the chance. It never recurses. */
final class ActionGraph {
  static final int UNREACHED = Integer.MAX_VALUE;

  private final Model model;
  private final int end;
  private final BitSet kept = new BitSet();
  private final int[] owner;
  private final int[] actionsLeft;
  private final int[] firstInflow;
  private final int[] inflow;
  private final int[] emptied;

  /** A test of an action. */
  interface Filter {
    boolean accepts(int state, int action);
  }

  ActionGraph(Model model, Filter filter) {
    this.model = model;
    end = model.states();
    owner = new int[model.pairs()];
    actionsLeft = new int[end];
    emptied = new int[end];
    firstInflow = new int[end + 2];
    for (int s = 0; s < end; s++) {
      admit(s, filter);
    }
    for (int s = 0; s <= end; s++) {
      firstInflow[s + 1] += firstInflow[s];
    }
    inflow = new int[firstInflow[end + 1]];
    for (int pair = kept.nextSetBit(0); pair >= 0; pair = kept.nextSetBit(pair + 1)) {
      int s = owner[pair];
      int a = pair - model.pair(s, 0);
      for (int o = model.outcomes(s, a) - 1; o >= 0; o--) {
        inflow[--firstInflow[node(s, a, o)]] = pair;
      }
    }
  }

  /** Returns the graph of the actions that are listed for each state. */
  static ActionGraph of(Model model, IntFunction<int[]> actions) {
    BitSet listed = new BitSet();
    for (int s = 0; s < model.states(); s++) {
      for (int a : actions.apply(s)) {
        listed.set(model.pair(s, a));
      }
    }
    return new ActionGraph(model, (s, a) -> listed.get(model.pair(s, a)));
  }

  boolean keeps(int state, int action) {
    return kept.get(model.pair(state, action));
  }

  boolean keepsAny(int state) {
    return actionsLeft[state] > 0;
  }

  boolean isEmpty() {
    return kept.isEmpty();
  }

  /**
   * Keeps only the actions that a policy can repeat for ever. Returns a label for each state, which
   * the states of one maximal end component share.
   */
  int[] keepLoops() {
    while (true) {
      Effort.stopIfInterrupted();
      int[] component =
          Components.of(firstInflow, i -> kept.get(inflow[i]) ? owner[inflow[i]] : -1);
      boolean dropped = false;
      for (int next = 0; next <= end; next++) {
        for (int i = firstInflow[next]; i < firstInflow[next + 1]; i++) {
          if (component[owner[inflow[i]]] != component[next]) {
            dropped |= drop(inflow[i]);
          }
        }
      }
      if (!dropped) {
        return component;
      }
    }
  }

  /** Keeps only the actions after which an end can be made certain. Tells whether any went. */
  boolean keepSureEnds() {
    for (boolean any = false; ; any = true) {
      Effort.stopIfInterrupted();
      int[] distance = distances(this::ends);
      boolean dropped = false;
      for (int s = 0; s < end; s++) {
        for (int a = 0; distance[s] == UNREACHED && a < model.actions(s); a++) {
          dropped |= drop(model.pair(s, a));
        }
      }
      if (!dropped) {
        return any;
      }
    }
  }

  /** Tells whether a state is terminal or {@link Model#END}. */
  boolean ends(int state) {
    return state == Model.END || model.terminal(state);
  }

  /** Returns the fewest steps in which each state may reach a goal, which can be {@code END}. */
  int[] distances(IntPredicate goal) {
    int[] distance = new int[end + 1];
    int[] queue = new int[end + 1];
    int size = 0;
    Arrays.fill(distance, UNREACHED);
    for (int s = 0; s <= end; s++) {
      if (goal.test(s == end ? Model.END : s)) {
        distance[s] = 0;
        queue[size++] = s;
      }
    }
    for (int head = 0; head < size; head++) {
      int next = queue[head];
      for (int i = firstInflow[next]; i < firstInflow[next + 1]; i++) {
        int s = owner[inflow[i]];
        if (distance[s] == UNREACHED && kept.get(inflow[i])) {
          distance[s] = distance[next] + 1;
          queue[size++] = s;
        }
      }
    }
    return distance;
  }

  /** Gives each state that can reach a goal, and is none, an action that may bring it nearer. */
  void steer(IntPredicate goal, int[] actions) {
    Routes routes = routesTo(goal);
    for (int s = 0; s < end; s++) {
      if (routes.leaves(s)) {
        actions[s] = routes.actions(s)[0];
      }
    }
  }

  Routes routesTo(IntPredicate goal) {
    return new Routes(model, kept, distances(goal));
  }

  /** The shortest ways to some goals, along the graph's actions. */
  static final class Routes {
    private final Model model;
    private final BitSet kept;
    private final int[] distance;

    private Routes(Model model, BitSet kept, int[] distance) {
      this.model = model;
      this.kept = kept;
      this.distance = distance;
    }

    /** Tells whether a state can reach a goal, and is none. */
    boolean leaves(int state) {
      return distance[state] != UNREACHED && distance[state] > 0;
    }

    /** Returns the actions that may come nearer, and leave the least mean distance. */
    int[] actions(int state) {
      return Ties.best(
          model,
          (s, a) -> kept.get(model.pair(s, a)) ? -distanceAfter(s, a) : Double.NaN,
          state,
          0);
    }

    private double distanceAfter(int s, int a) {
      double mean = 0;
      boolean nearer = false;
      for (int o = 0; o < model.outcomes(s, a); o++) {
        int next = model.next(s, a, o);
        int after = distance[next == Model.END ? model.states() : next];
        mean += model.probability(s, a, o) * after;
        nearer |= after < distance[s];
      }
      return nearer ? mean : Double.NaN;
    }
  }

  private void admit(int s, Filter filter) {
    for (int a = 0; a < model.actions(s); a++) {
      owner[model.pair(s, a)] = s;
      if (filter.accepts(s, a)) {
        kept.set(model.pair(s, a));
        actionsLeft[s]++;
        for (int o = model.outcomes(s, a) - 1; o >= 0; o--) {
          firstInflow[node(s, a, o)]++;
        }
      }
    }
  }

  /** Drops an action, and then every action that may lead to a state left with none. */
  private boolean drop(int pair) {
    if (!kept.get(pair)) {
      return false;
    }
    int size = dropOne(pair, 0);
    while (size > 0) {
      int state = emptied[--size];
      for (int i = firstInflow[state]; i < firstInflow[state + 1]; i++) {
        size = kept.get(inflow[i]) ? dropOne(inflow[i], size) : size;
      }
    }
    return true;
  }

  private int dropOne(int pair, int size) {
    kept.clear(pair);
    emptied[size] = owner[pair];
    return --actionsLeft[owner[pair]] == 0 ? size + 1 : size;
  }

  private int node(int s, int a, int o) {
    int next = model.next(s, a, o);
    return next == Model.END ? end : next;
  }
}
