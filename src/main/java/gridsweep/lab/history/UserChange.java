package gridsweep.lab.history;

import gridsweep.lab.experiment.Experiment;
import gridsweep.solver.Model;
import java.util.function.UnaryOperator;

/**
 * A change that the user makes to an experiment. Undo replays it, so it must be deterministic.
 *
 * @param purpose what the screen says while it is made: {@code rebuilding the world}
 */
public record UserChange(String purpose, UnaryOperator<Experiment> operator, Cost cost) {
  /** Whether a change takes longer than a frame: never, in a large world, or always. */
  public enum Cost {
    INSTANT,
    BY_SIZE,
    SLOW
  }

  public static UserChange ofWorld(UnaryOperator<Experiment> operator, Cost cost) {
    return new UserChange("rebuilding the world", operator, cost);
  }

  boolean isSlowIn(Model model) {
    return cost == Cost.SLOW || (cost == Cost.BY_SIZE && !Experiment.isQuick(model));
  }
}
