package gridsweep.app.lab;

import gridsweep.lab.Activity;
import java.util.Optional;

/** The stages of one feature. */
public interface Staging {
  /** Returns the stage that shows an activity, if it is one of this feature's. */
  default Optional<Stage> stage(Activity activity, Bench bench) {
    return Optional.empty();
  }
}
