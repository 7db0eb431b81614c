package gridsweep.lab.history;

import gridsweep.lab.experiment.Experiment;
import java.util.function.UnaryOperator;

/**
 * A change that the user makes to an experiment. Undo replays it, so it must be deterministic.
 *
 * @param purpose what the screen says while it is made: {@code rebuilding the world}
 * @param instant whether it takes no time to speak of, even in a large world
 */
public record UserChange(String purpose, UnaryOperator<Experiment> operator, boolean instant) {
  public static UserChange ofWorld(UnaryOperator<Experiment> operator) {
    return new UserChange("rebuilding the world", operator, false);
  }
}
