package gridsweep.lesson.lure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A way that an optimal agent takes if nothing slips.
 *
 * @param states from the start to a terminal, or to the first state that comes twice
 * @param place the character of the place that a fault concerns
 */
public record LureRoute(List<Integer> states, Verdict verdict, char place) {
  /** How a route compares with what is wanted. */
  public enum Verdict {
    WINS,
    NEVER_LEAVES,
    WRONG_EXIT,
    TRESPASSES,
    MISSES
  }

  /** Returns a best route that is not what is wanted, or if every tied route wins, one of those. */
  static LureRoute worst(LurePuzzle puzzle, LureAgent agent, AgentValues values) {
    return new TiedRoutes(puzzle, agent, values).worstFrom(puzzle.start(), 0);
  }

  /** Tells whether any of the best routes is what is wanted. */
  static boolean anyWins(LurePuzzle puzzle, LureAgent agent, AgentValues values) {
    return new TiedRoutes(puzzle, agent, values).anyWinsFrom(puzzle.start(), 0, new HashSet<>());
  }

  public boolean wins() {
    return verdict == Verdict.WINS;
  }

  public int last() {
    return states.get(states.size() - 1);
  }

  /** Returns the states that it goes round for ever; none if it ends. */
  public List<Integer> loop() {
    return states.subList(states.indexOf(last()) + 1, states.size());
  }

  /** A depth-first search of the best moves. */
  private static final class TiedRoutes {
    private final LurePuzzle puzzle;
    private final LureAgent agent;
    private final AgentValues values;
    private final String places;
    private final List<Integer> path = new ArrayList<>();

    /** A state with the places passed so far, from which every route wins. */
    private final Map<Long, LureRoute> safe = new HashMap<>();

    TiedRoutes(LurePuzzle puzzle, LureAgent agent, AgentValues values) {
      this.puzzle = puzzle;
      this.agent = agent;
      this.values = values;
      places = agent.avoid().concat(agent.via());
    }

    /** {@code before} has a bit for each of the places that the path has passed. */
    LureRoute worstFrom(int state, int before) {
      int passed = passing(state, before);
      long key = key(state, passed);
      LureRoute worst = safe.get(key);
      if (worst != null) {
        return worst;
      }
      boolean repeats = path.contains(state);
      path.add(state);
      if (repeats) {
        return ending(Verdict.NEVER_LEAVES, ' ');
      }
      for (int action : values.bestActions(state)) {
        LureRoute route = worstFrom(puzzle.intended.next(state, action, 0), passed);
        if (!route.wins()) {
          return route;
        }
        worst = worst == null ? route : worst;
      }
      worst = worst == null ? judge(puzzle.symbol(state), passed) : worst;
      path.remove(path.size() - 1);
      safe.put(key, worst);
      return worst;
    }

    boolean anyWinsFrom(int state, int before, Set<Long> seen) {
      int passed = passing(state, before);
      int[] best = values.bestActions(state);
      if (best.length == 0) {
        return judge(puzzle.symbol(state), passed).wins();
      }
      return seen.add(key(state, passed))
          && Arrays.stream(best)
              .anyMatch(
                  action -> anyWinsFrom(puzzle.intended.next(state, action, 0), passed, seen));
    }

    private int passing(int state, int before) {
      int place = places.indexOf(puzzle.symbol(state));
      return place < 0 ? before : before | 1 << place;
    }

    private static long key(int state, int passed) {
      return (long) state << Integer.SIZE | passed;
    }

    private LureRoute judge(char exit, int passed) {
      if (agent.exit().indexOf(exit) < 0) {
        return ending(Verdict.WRONG_EXIT, exit);
      }
      for (int place = 0; place < places.length(); place++) {
        boolean barred = place < agent.avoid().length();
        if (barred == ((passed >> place & 1) == 1)) {
          return ending(barred ? Verdict.TRESPASSES : Verdict.MISSES, places.charAt(place));
        }
      }
      return ending(Verdict.WINS, exit);
    }

    private LureRoute ending(Verdict verdict, char place) {
      return new LureRoute(List.copyOf(path), verdict, place);
    }
  }
}
