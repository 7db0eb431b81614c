package gridsweep.app.home;

import gridsweep.progress.Standing;
import gridsweep.progress.Tally;
import gridsweep.world.World;
import java.util.List;
import java.util.Optional;

/** One place on a map: a lesson, the daily challenge, or a level of challenges. */
interface Stop {
  /** Returns its name on the map, in a few characters. */
  String label();

  /** Returns what may follow the label on a wide map. */
  default String name() {
    return "";
  }

  String title();

  String about();

  Tally tally();

  /** Returns those who have finished it, best first; empty if it is not the same for all. */
  Optional<List<Standing>> leaders();

  /** Returns a world to show beside the words. */
  World picture();

  /** Tells whether the picture may show its values, which could give a puzzle away. */
  default boolean revealed() {
    return tally().finished();
  }

  void play();
}
