package gridsweep.app.home;

import java.util.List;

/** Things to play, laid out along trails. */
interface Atlas {
  /** Some stops under a title. */
  record Trail(String title, List<Stop> stops) {}

  String title();

  /** Returns how far the player has come. */
  String summary();

  /** Returns the same stops each time. */
  List<Trail> trails();

  /** Returns the stop to play next. */
  Stop next();
}
