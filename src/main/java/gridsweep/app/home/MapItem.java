package gridsweep.app.home;

import gridsweep.progress.PlayerResult;
import gridsweep.progress.Standing;
import gridsweep.world.World;
import java.util.List;
import java.util.Optional;

/** One place on a map: a lesson, the daily challenge, or a level of challenges. */
interface MapItem {
  /** Returns its name on the map, in a few characters. */
  String label();

  /** Returns what may follow the label on a wide map. */
  default String name() {
    return "";
  }

  String title();

  String about();

  PlayerResult result();

  /** Returns those who have finished it, best first; empty if it is not the same for all. */
  Optional<List<Standing>> leaders();

  /** Returns a world to show beside the words. */
  World picture();

  /** Tells whether the picture may show its values, which could give a puzzle away. */
  default boolean revealed() {
    return result().finished();
  }

  void play();
}
