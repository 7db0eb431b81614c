package gridsweep.feature.experiment;

import gridsweep.lab.run.Run;
import gridsweep.solver.dp.Solution;
import gridsweep.world.World;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/** What an experiment records after each round of a run. */
public interface Measure {
  String name();

  /** Refuses a combination that has no such number. */
  default void check(Combination combination) {}

  /** Tells whether the number falls towards 0, and so suits a logarithmic axis. */
  default boolean isError() {
    return false;
  }

  /** Tells whether it only reads the last episode, which costs next to nothing. */
  default boolean ofEpisode() {
    return false;
  }

  /** Returns the source of the number for one run. NaN means that a round has none. */
  DoubleSupplier on(Run run, World world, Supplier<Solution> truth);
}
