package gridsweep.lab.play;

import gridsweep.lab.Feature;
import gridsweep.lab.run.Method;
import java.util.List;

/** Playing by hand, and the methods that learn from episodes. */
public final class Playing implements Feature {
  @Override
  public List<Method> methods() {
    return EpisodeMethods.ALL;
  }
}
