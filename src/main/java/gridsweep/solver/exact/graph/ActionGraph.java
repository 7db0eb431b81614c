package gridsweep.solver.exact.graph;

import gridsweep.solver.Model;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;

/** The graph of some of a model's actions, with an edge for each outcome. */
public final class ActionGraph {
  private static final int LARGEST_TRAP = 256;

  /** A search that finds a trap earns more searching, at this rate for each state it may list. */
  private static final int OUTCOMES_PER_STATE = 32;

  private final Model model;

  /** The node that stands for {@link Model#END}. */
  private final int end;

  private final BitSet kept = new BitSet();
  private final int[] stateOfPair;
  private final int[] actionsLeft;

  /** The pairs that can lead to each state: a range of {@code incoming} for each. */
  private final int[] firstIncoming;

  private final int[] incoming;
  private final int[] emptied;

  /** The states that have lost an action since {@link #isolateTraps} last looked at them. */
  private final ArrayDeque<Integer> narrowed = new ArrayDeque<>();

  private int largestTrap = 4;
  private long drops;

  /** How many more outcomes the searches for traps may look at. */
  private long allowance;

  /** A test of an action. */
  public interface Filter {
    boolean accepts(int state, int action);
  }

  public ActionGraph(Model model, Filter filter) {
    this.model = model;
    end = model.states();
    stateOfPair = new int[model.pairs()];
    actionsLeft = new int[end];
    emptied = new int[end];
    firstIncoming = new int[end + 2];
    for (int s = 0; s < end; s++) {
      admit(s, filter);
    }
    for (int s = 0; s <= end; s++) {
      firstIncoming[s + 1] += firstIncoming[s];
    }
    incoming = new int[firstIncoming[end + 1]];
    for (int pair = kept.nextSetBit(0); pair >= 0; pair = kept.nextSetBit(pair + 1)) {
      int s = stateOfPair[pair];
      int a = pair - model.pair(s, 0);
      for (int o = model.outcomes(s, a) - 1; o >= 0; o--) {
        incoming[--firstIncoming[node(s, a, o)]] = pair;
      }
    }
  }

  public boolean keeps(int state, int action) {
    return kept.get(model.pair(state, action));
  }

  public boolean keepsAny(int state) {
    return actionsLeft[state] > 0;
  }

  public boolean isEmpty() {
    return kept.isEmpty();
  }

  /**
   * Keeps only the actions of end components: sets of states in which a policy can stay for ever.
   * Returns a label for each state, which the states of one maximal end component share.
   */
  public int[] keepEndComponents() {
    while (true) {
      Cancellation.check();
      StronglyConnectedComponents components = new StronglyConnectedComponents(reversed());
      boolean dropped = false;
      for (int next = 0; next <= end; next++) {
        for (int i = firstIncoming[next]; i < firstIncoming[next + 1]; i++) {
          if (components.of(stateOfPair[incoming[i]]) != components.of(next)) {
            dropped |= drop(incoming[i]);
          }
        }
      }
      if (!dropped) {
        return lowestMembers(components);
      }
      isolateTraps();
    }
  }

  /** Keeps only the actions after which some policy surely ends. Tells whether any were dropped. */
  public boolean keepSureEnds() {
    for (boolean any = false; ; any = true) {
      Cancellation.check();
      ShortestPaths paths = pathsToEnd();
      boolean dropped = false;
      for (int s = 0; s < end; s++) {
        for (int a = 0; !paths.arrives(s) && a < model.actions(s); a++) {
          dropped |= drop(model.pair(s, a));
        }
      }
      if (!dropped) {
        return any;
      }
      isolateTraps();
    }
  }

  /** Returns the shortest paths to some goals, among which {@code END} can be. */
  public ShortestPaths pathsTo(IntPredicate goal) {
    int[] distance = new int[end + 1];
    Arrays.fill(distance, ShortestPaths.UNREACHED);
    BreadthFirstSearch search = new BreadthFirstSearch(end + 1, end + 1);
    for (int s = 0; s <= end; s++) {
      if (goal.test(s == end ? Model.END : s)) {
        search.add(s);
      }
    }
    while (search.hasNext()) {
      int next = search.next();
      distance[next] = search.depth();
      for (int i = firstIncoming[next]; i < firstIncoming[next + 1]; i++) {
        if (kept.get(incoming[i])) {
          search.add(stateOfPair[incoming[i]]);
        }
      }
    }
    return new ShortestPaths(model, kept, distance);
  }

  /** Returns the shortest paths to the end of the episode. */
  public ShortestPaths pathsToEnd() {
    return pathsTo(model::ends);
  }

  private Digraph reversed() {
    int[] first = new int[end + 2];
    int[] source = new int[incoming.length];
    for (int next = 0, edges = 0; next <= end; first[++next] = edges) {
      for (int i = firstIncoming[next]; i < firstIncoming[next + 1]; i++) {
        if (kept.get(incoming[i])) {
          source[edges++] = stateOfPair[incoming[i]];
        }
      }
    }
    return new Digraph(first, source);
  }

  private int[] lowestMembers(StronglyConnectedComponents components) {
    int[] lowest = new int[components.count()];
    int[] label = new int[end + 1];
    for (int s = end; s >= 0; s--) {
      lowest[components.of(s)] = s;
    }
    Arrays.setAll(label, s -> lowest[components.of(s)]);
    return label;
  }

  /**
   * A <em>trap</em> is a set of states that the kept actions neither leave nor end in, so the
   * actions that enter it can be dropped. That may make the next trap, and so on along a corridor.
   * Small searches from the states that have lost an action find those without a pass over the
   * whole graph for each (Chatterjee and Henzinger). Each call looks for larger traps.
   */
  private void isolateTraps() {
    int[] trap = new int[Math.min(end, largestTrap)];
    int[] place = new int[end];
    allowance = incoming.length / 2;
    largestTrap = Math.min(2 * trap.length, LARGEST_TRAP);
    while (!narrowed.isEmpty() && allowance > 0) {
      int size = findTrap(narrowed.pop(), trap, place);
      long before = drops;
      for (int k = 0; k < size; k++) {
        allowance -= firstIncoming[trap[k] + 1] - firstIncoming[trap[k]];
        for (int i = firstIncoming[trap[k]]; i < firstIncoming[trap[k] + 1]; i++) {
          if (!among(stateOfPair[incoming[i]], trap, place, size)) {
            drop(incoming[i]);
          }
        }
      }
      allowance += drops > before ? (long) OUTCOMES_PER_STATE * trap.length : 0;
    }
    narrowed.clear();
  }

  /** Lists the states that one can reach, and returns their number, or 0 if they are no trap. */
  private int findTrap(int source, int[] trap, int[] place) {
    trap[0] = source;
    place[source] = 0;
    int size = keepsAny(source) ? 1 : 0;
    for (int k = 0; k < size; k++) {
      allowance -= model.outcomes(trap[k]);
      for (int s = trap[k], a = 0; a < model.actions(s); a++) {
        for (int o = 0; keeps(s, a) && o < model.outcomes(s, a); o++) {
          int next = model.next(s, a, o);
          boolean known = !model.ends(next) && among(next, trap, place, size);
          if (!known && (model.ends(next) || size == trap.length)) {
            return 0;
          } else if (!known) {
            place[next] = size;
            trap[size++] = next;
          }
        }
      }
    }
    return size;
  }

  private static boolean among(int state, int[] trap, int[] place, int size) {
    return place[state] < size && trap[place[state]] == state;
  }

  private void admit(int s, Filter filter) {
    for (int a = 0; a < model.actions(s); a++) {
      stateOfPair[model.pair(s, a)] = s;
      if (filter.accepts(s, a)) {
        kept.set(model.pair(s, a));
        actionsLeft[s]++;
        for (int o = model.outcomes(s, a) - 1; o >= 0; o--) {
          firstIncoming[node(s, a, o)]++;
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
      for (int i = firstIncoming[state]; i < firstIncoming[state + 1]; i++) {
        size = kept.get(incoming[i]) ? dropOne(incoming[i], size) : size;
      }
    }
    return true;
  }

  private int dropOne(int pair, int size) {
    kept.clear(pair);
    drops++;
    Integer last = narrowed.peek();
    if (actionsLeft[stateOfPair[pair]] > 1 && (last == null || last != stateOfPair[pair])) {
      narrowed.push(stateOfPair[pair]);
    }
    emptied[size] = stateOfPair[pair];
    return --actionsLeft[stateOfPair[pair]] == 0 ? size + 1 : size;
  }

  private int node(int s, int a, int o) {
    int next = model.next(s, a, o);
    return next == Model.END ? end : next;
  }
}
