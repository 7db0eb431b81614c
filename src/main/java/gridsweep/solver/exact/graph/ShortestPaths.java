package gridsweep.solver.exact.graph;

import gridsweep.solver.Model;
import gridsweep.solver.Ties;
import java.util.BitSet;

/**
 * The fewest steps in which each state may reach a goal, by the actions of an {@link ActionGraph}.
 */
public final class ShortestPaths {
  static final int UNREACHED = Integer.MAX_VALUE;

  private final Model model;
  private final BitSet pairs;
  private final int[] distance;

  ShortestPaths(Model model, BitSet pairs, int[] distance) {
    this.model = model;
    this.pairs = pairs;
    this.distance = distance;
  }

  /** Tells whether a state is a goal or may reach one. */
  public boolean arrives(int state) {
    return distance(state) != UNREACHED;
  }

  /** Tells whether a state may reach a goal, and is not one. */
  public boolean onTheWay(int state) {
    return arrives(state) && distance(state) > 0;
  }

  /** Returns the actions that may come nearer and, among those, leave the least mean distance. */
  public int[] actions(int state) {
    return Ties.best(model, (s, a) -> -distanceAfter(s, a), state, 0);
  }

  /** Gives each state that is on the way the first of its {@link #actions}. */
  public void follow(int[] policy) {
    for (int s = 0; s < policy.length; s++) {
      if (onTheWay(s)) {
        policy[s] = actions(s)[0];
      }
    }
  }

  private double distanceAfter(int s, int a) {
    double mean = 0;
    boolean nearer = false;
    for (int o = 0; pairs.get(model.pair(s, a)) && o < model.outcomes(s, a); o++) {
      int after = distance(model.next(s, a, o));
      mean += model.probability(s, a, o) * after;
      nearer |= after < distance[s];
    }
    return nearer ? mean : Double.NaN;
  }

  private int distance(int state) {
    return distance[state == Model.END ? model.states() : state];
  }
}
