package gridsweep.lab.methods;

import gridsweep.lab.run.Hyperparameter;
import gridsweep.lab.run.Method;
import gridsweep.lab.run.Run;
import gridsweep.lab.run.RunStart;
import gridsweep.solver.Model;
import gridsweep.solver.dp.Options;
import gridsweep.solver.dp.Order;
import gridsweep.solver.dp.Solution;
import java.util.List;
import java.util.function.Function;

/**
 * A method that plans with the model.
 *
 * @param run starts it in the lab
 * @param solve runs it to an answer for {@code gridsweep solve}
 */
public record PlanningMethod(
    String name,
    String summary,
    boolean ordered,
    boolean usesPolicy,
    List<Hyperparameter> hyperparameters,
    Function<RunStart, Run> run,
    Solve solve)
    implements Method {
  /** Solves a model. A method ignores the order or the seed if it has no use for it. */
  @FunctionalInterface
  public interface Solve {
    Solution solve(Model model, Order order, long seed, Options options);
  }

  @Override
  public Run start(RunStart from) {
    return run.apply(from);
  }
}
