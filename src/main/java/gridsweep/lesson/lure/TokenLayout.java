package gridsweep.lesson.lure;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Some tokens on a puzzle's map, and what the agents then do. Each is solved when first needed. */
public final class TokenLayout {
  private final LurePuzzle puzzle;
  private final Map<Integer, LureToken> tokens;
  private final IntFunction<AgentValues> solve;
  private final @Nullable AgentValues[] values;
  private final @Nullable LureRoute[] routes;

  private TokenLayout(
      LurePuzzle puzzle, Map<Integer, LureToken> tokens, IntFunction<AgentValues> solve) {
    this.puzzle = puzzle;
    this.tokens = tokens;
    this.solve = solve;
    values = new AgentValues[puzzle.agents().size()];
    routes = new LureRoute[values.length];
  }

  public static TokenLayout of(LurePuzzle puzzle, Map<Integer, LureToken> tokens) {
    TokenLayout layout =
        new TokenLayout(
            puzzle,
            Map.of(),
            agent -> AgentValues.withoutTokens(puzzle, puzzle.agents().get(agent).gamma()));
    for (Map.Entry<Integer, LureToken> placed : new TreeMap<>(tokens).entrySet()) {
      layout = layout.with(placed.getKey(), placed.getValue());
    }
    return layout;
  }

  /** Adds a token on a free cell. */
  TokenLayout with(int cell, LureToken token) {
    Map<Integer, LureToken> more = new TreeMap<>(tokens);
    more.put(cell, token);
    return new TokenLayout(puzzle, more, agent -> values(agent).with(cell, token));
  }

  public LurePuzzle puzzle() {
    return puzzle;
  }

  /** Returns the tokens by their states. */
  public Map<Integer, LureToken> tokens() {
    return Collections.unmodifiableMap(tokens);
  }

  /** Returns those of some cells that can take a token, in the same order. */
  List<Integer> free(List<Integer> cells) {
    List<Integer> free = new ArrayList<>();
    for (Integer cell : cells) {
      if (puzzle.floor().contains(cell) && !tokens.containsKey(cell) && !free.contains(cell)) {
        free.add(cell);
      }
    }
    return free;
  }

  private AgentValues values(int agent) {
    AgentValues known = values[agent];
    if (known == null) {
      known = solve.apply(agent);
      values[agent] = known;
    }
    return known;
  }

  public double value(int agent, int state) {
    return values(agent).value(state);
  }

  public int[] bestActions(int agent, int state) {
    return values(agent).bestActions(state);
  }

  /** Returns the agent's route; of several that tie, one that loses if any does. */
  public LureRoute route(int agent) {
    LureRoute known = routes[agent];
    if (known == null) {
      known = LureRoute.worst(puzzle, puzzle.agents().get(agent), values(agent));
      routes[agent] = known;
    }
    return known;
  }

  /** Tells whether a route that wins is among the agent's best, though others may tie with it. */
  boolean couldWin(int agent) {
    return LureRoute.anyWins(puzzle, puzzle.agents().get(agent), values(agent));
  }

  /** Returns the first agent that does not do what is wanted, or -1. */
  public int firstLoser() {
    for (int agent = 0; agent < routes.length; agent++) {
      if (!route(agent).wins()) {
        return agent;
      }
    }
    return -1;
  }

  public boolean wins() {
    return firstLoser() < 0;
  }

  /** Returns the backups that it has taken to solve so far. */
  int backups() {
    int backups = 0;
    for (AgentValues solved : values) {
      backups += solved == null ? 0 : solved.backups();
    }
    return backups;
  }
}
