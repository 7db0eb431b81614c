package gridsweep.lab.methods;

import gridsweep.lab.Feature;
import gridsweep.lab.run.Method;
import java.util.List;

/** The methods to compare the textbook's sweeps with. */
public final class Further implements Feature {
  @Override
  public List<Method> methods() {
    return List.of(QIterationRun.METHOD, RealTimeRun.METHOD, FittedRun.METHOD);
  }
}
