package gridsweep.lesson.lure;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One frame of a try: an agent's values flood the board from the highest down, and then it walks.
 *
 * @param layout the tokens that were tried
 * @param frame counted from 0 for each agent
 */
public record LureScene(TokenLayout layout, int agent, int frame) {
  private static final int FLOOD_FRAMES = 8;
  private static final int FRAMES_A_MOVE = 3;

  /** How many more moves of an endless loop are shown. */
  private static final int LOOP_MOVES = 9;

  /** Returns an agent's last frame. */
  public static LureScene after(TokenLayout layout, int agent) {
    return new LureScene(layout, agent, Integer.MAX_VALUE);
  }

  /** Returns the next frame of this agent, or else the next agent's first. */
  public Optional<LureScene> next() {
    if (!finished()) {
      return Optional.of(new LureScene(layout, agent, frame + 1));
    }
    return agent + 1 < layout.puzzle().agents().size()
        ? Optional.of(new LureScene(layout, agent + 1, 0))
        : Optional.empty();
  }

  /** Tells whether the walk is over, with a pause at its end. */
  public boolean finished() {
    return moves() > wholeWalk().size();
  }

  private int moves() {
    return Math.max(0, frame - FLOOD_FRAMES) / FRAMES_A_MOVE;
  }

  private List<Integer> wholeWalk() {
    LureRoute route = layout.route(agent);
    List<Integer> walk = new ArrayList<>(route.states());
    for (int move = 0; !route.loop().isEmpty() && move < LOOP_MOVES; move++) {
      walk.add(route.loop().get(move % route.loop().size()));
    }
    return walk;
  }

  /** Returns the states that the agent has stood on so far. */
  public List<Integer> walk() {
    List<Integer> walk = wholeWalk();
    return walk.subList(0, Math.min(walk.size(), moves() + 1));
  }

  /** Returns how many coins it has picked up so far. */
  public int coins() {
    List<Integer> walk = walk();
    return (int)
        IntStream.range(1, walk.size())
            .filter(move -> !walk.get(move).equals(walk.get(move - 1)))
            .filter(move -> layout.tokens().get(walk.get(move)) == LureToken.COIN)
            .count();
  }

  /** Tells whether the flood has reached a state. */
  public boolean flooded(int state) {
    if (frame >= FLOOD_FRAMES) {
      return true;
    }
    int states = layout.puzzle().intended.states();
    double value = layout.value(agent, state);
    long higher = IntStream.range(0, states).filter(s -> layout.value(agent, s) > value).count();
    return higher * FLOOD_FRAMES < (long) frame * states;
  }
}
