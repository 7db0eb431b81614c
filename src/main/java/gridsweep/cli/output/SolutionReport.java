package gridsweep.cli.output;

import gridsweep.command.Numbers;
import gridsweep.solver.Model;
import gridsweep.solver.dp.Order;
import gridsweep.solver.dp.Prospects;
import gridsweep.solver.dp.Solution;
import gridsweep.view.board.Cells;
import gridsweep.world.World;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;

/** The facts, sentences and columns that {@code solve} and {@code evaluate} print. */
public final class SolutionReport {
  private SolutionReport() {}

  public static Result result(World world, String subject, Solution solution, double seconds) {
    double bound = solution.errorBound();
    Optional<String> order = solution.order().map(Order::label);
    double atStart = atStart(world.model(), solution::value);
    // Real-time DP has no answer for the states that it never needed.
    IntPredicate known = state -> !Double.isNaN(solution.value(state));
    IntFunction<int[]> best = state -> known.test(state) ? solution.actions(state) : new int[0];
    Result result =
        new Result(
                world,
                subject,
                cells(solution::value, best),
                state -> known.test(state) ? solution.action(state) : -1)
            .fact("method", solution.method())
            .fact("order", order.orElse(null))
            .fact("converged", solution.converged())
            .fact("error_bound", Double.isFinite(bound) ? bound : null)
            .fact("sweeps", solution.sweeps())
            .fact(
                "iterations",
                solution.iterations().isPresent() ? solution.iterations().getAsInt() : null)
            .fact("backups", solution.work().backups())
            .fact("lookups", solution.work().lookups())
            .fact("queue_operations", solution.work().queueOperations())
            .fact("seconds", seconds)
            .fact("start_value", atStart)
            .actionsColumn("actions", best)
            .warn(solution.notes());
    if (!Double.isNaN(atStart)) {
      result.say("Value " + start(world.model()) + ": " + Numbers.tabular(atStart) + ".");
    }
    return result
        .say(
            "Method: "
                + solution.method()
                + order.map(label -> ", " + label).orElse("")
                + "; "
                + (solution.iterations().isPresent()
                    ? Numbers.count(solution.iterations().getAsInt(), "iteration") + ", "
                    : "")
                + Numbers.count(solution.sweeps(), "sweep")
                + ", "
                + Numbers.count(solution.work().backups(), "backup")
                + ", "
                + Numbers.fixed(seconds, 3)
                + " s.")
        .say(
            (solution.converged() ? "Converged" : "Not converged")
                + (Double.isFinite(bound)
                    ? ": no value is off by more than " + Numbers.brief(bound) + "."
                    : "."));
  }

  /** Returns the mean value of an episode's first state, or NaN if no episode can begin. */
  public static double atStart(Model model, IntToDoubleFunction values) {
    return model.starts() == 0 ? Double.NaN : Prospects.meanOverStarts(model, values);
  }

  public static String start(Model model) {
    return model.starts() == 1
        ? "at the start, " + model.stateName(model.start(0))
        : "on average over the " + Numbers.count(model.starts(), "start");
  }

  public static Cells cells(IntToDoubleFunction values, IntFunction<int[]> best) {
    return new Cells() {
      @Override
      public double value(int state) {
        return values.applyAsDouble(state);
      }

      @Override
      public int[] actions(int state) {
        return best.apply(state);
      }
    };
  }
}
