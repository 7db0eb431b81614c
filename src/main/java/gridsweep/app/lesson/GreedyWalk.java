package gridsweep.app.lesson;

import gridsweep.command.Numbers;
import gridsweep.solver.Model;
import gridsweep.solver.mc.Dice;
import gridsweep.solver.mc.Simulator;
import gridsweep.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.LongStream;

/** An episode along the board's arrows, and in words how it ended. */
record GreedyWalk(List<Integer> path, boolean failed, String outcome) {
  static final GreedyWalk NONE = new GreedyWalk(List.of(), false, "");

  private static final int MOST_MOVES = 60;
  private static final int MOST_VISITS = 4;
  private static final int SAMPLES = 20;

  /** Returns an episode that ends as the player's attempt did, if chance gives one, or else any. */
  static GreedyWalk ending(boolean well, World world, IntFunction<int[]> arrows, int start) {
    return LongStream.range(0, SAMPLES)
        .mapToObj(seed -> sampled(world, arrows, start, seed))
        .filter(walk -> walk.failed != well)
        .findFirst()
        .orElseGet(() -> sampled(world, arrows, start, 0));
  }

  /** In a cell with no arrow, the agent moves at random. */
  static GreedyWalk sampled(World world, IntFunction<int[]> arrows, int start, long seed) {
    Model model = world.model();
    Simulator simulator = Simulator.of(model);
    Dice dice = new Dice(seed);
    List<Integer> path = new ArrayList<>(List.of(start));
    boolean lucky = model.mostOutcomes() > 1;
    int state = start;
    while (!model.ends(state)) {
      if (path.size() > MOST_MOVES
          || (!lucky && Collections.frequency(path, state) >= MOST_VISITS)) {
        return new GreedyWalk(path, model.canEnd(), "The agent goes round and round.");
      }
      int[] shown = arrows.apply(state);
      int action =
          shown.length == 0
              ? dice.nextInt(model.actions(state))
              : shown[dice.nextInt(shown.length)];
      state = simulator.step(state, action, dice).next();
      if (state != Model.END) {
        path.add(state);
      }
    }
    boolean arrived = world.isGoal(path.get(path.size() - 1));
    String moves = Numbers.count(path.size() - 1L, "move");
    return new GreedyWalk(
        path,
        !arrived,
        (arrived ? "The agent arrives in " : "The agent comes to grief after ") + moves + ".");
  }
}
