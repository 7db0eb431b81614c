package gridsweep.app.home;

import java.util.List;

/** Things to play, laid out along sections. */
interface LevelMap {
  /** Some items under a title. */
  record Section(String title, List<MapItem> items) {}

  String title();

  /** Returns how far the player has come. */
  String summary();

  /** Returns the same items each time. */
  List<Section> sections();

  /** Returns the item to play next. */
  MapItem next();
}
