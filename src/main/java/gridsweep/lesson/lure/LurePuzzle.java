package gridsweep.lesson.lure;

import gridsweep.lesson.generation.GridMoves;
import gridsweep.solver.Model;
import gridsweep.world.World;
import gridsweep.world.board.Terrain;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rules of one puzzle: its world, the tokens' rewards, and the agents that share them. */
public final class LurePuzzle {
  private final World world;
  private final Map<LureToken, Double> tokens;
  private final List<LureAgent> agents;
  private final double stepReward;
  private final List<Integer> floor;

  /** The moves when nothing slips. */
  final Model intended;

  /** For each state, the states that may move into it. */
  final int[][] predecessors;

  /** Takes a world in which {@link GridMoves#fault} finds none. */
  public LurePuzzle(World world, Map<LureToken, Double> tokens, List<LureAgent> agents) {
    this.world = world;
    this.tokens = new EnumMap<>(tokens);
    this.agents = agents;
    stepReward = world.level().orElseThrow().stepReward();
    intended = GridMoves.intended(world);
    Model model = world.model();
    BitSet[] into = new BitSet[model.states()];
    Arrays.setAll(into, state -> new BitSet());
    for (int state = 0; state < into.length; state++) {
      for (int slot = 0; slot < model.successors(state); slot++) {
        into[model.successor(state, slot)].set(state);
      }
    }
    predecessors = Stream.of(into).map(from -> from.stream().toArray()).toArray(int[][]::new);
    floor =
        IntStream.range(0, into.length)
            .filter(state -> world.board().terrainOf(state) == Terrain.FLOOR)
            .filter(state -> ".F".indexOf(symbol(state)) >= 0)
            .boxed()
            .toList();
  }

  public World world() {
    return world;
  }

  /** Returns the kinds of token on offer. */
  public List<LureToken> tokens() {
    return List.copyOf(tokens.keySet());
  }

  public double reward(LureToken token) {
    return tokens.getOrDefault(token, stepReward);
  }

  /** Returns how much more a token pays than plain floor. */
  double bonus(LureToken token) {
    return reward(token) - stepReward;
  }

  public List<LureAgent> agents() {
    return agents;
  }

  /** Returns the states that can hold a token. */
  public List<Integer> floor() {
    return floor;
  }

  public char symbol(int state) {
    return GridMoves.symbol(world, state);
  }

  public int start() {
    return world.model().start(0);
  }
}
