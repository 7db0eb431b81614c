package gridsweep.lab.methods;

import gridsweep.lab.run.Hyperparameter;
import gridsweep.lab.run.Method;
import gridsweep.lab.run.Run;
import gridsweep.lab.run.RunStart;
import gridsweep.solver.mc.Learner;
import java.util.List;

/** A method that learns a policy from episodes. */
public record ControlMethod(Learner learner, String summary, List<Hyperparameter> hyperparameters)
    implements Method {
  @Override
  public String name() {
    return learner.label();
  }

  @Override
  public Run start(RunStart from) {
    return ControlRun.start(from, learner);
  }
}
