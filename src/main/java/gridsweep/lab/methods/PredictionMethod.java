package gridsweep.lab.methods;

import gridsweep.lab.run.Hyperparameter;
import gridsweep.lab.run.Method;
import gridsweep.lab.run.Run;
import gridsweep.lab.run.RunStart;
import gridsweep.solver.mc.Estimator;
import java.util.List;

/** A method that estimates a policy's values from episodes. */
public record PredictionMethod(
    Estimator estimator, String summary, List<Hyperparameter> hyperparameters) implements Method {
  @Override
  public String name() {
    return estimator.label();
  }

  @Override
  public boolean usesPolicy() {
    return true;
  }

  @Override
  public Run start(RunStart from) {
    return PredictionRun.start(from);
  }
}
