package gridsweep.cli;

import gridsweep.solver.dp.Algorithm;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.solver.dp.Plan;
import gridsweep.solver.dp.Solution;
import gridsweep.world.BadInputException;
import gridsweep.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "solve",
    description = "Find the optimal values and actions.",
    footer = {
      "  gridsweep solve frozen-lake",
      "  gridsweep solve four-by-three --sweeps 3 --order in-place",
      "  gridsweep solve gambler --method policy-iteration --format json",
      "  gridsweep solve maze-1000 --format csv > policy.csv"
    })
final class SolveCommand extends ResultCommand {
  @Option(
      names = "--method",
      paramLabel = "METHOD",
      order = 1,
      converter = Methods.class,
      completionCandidates = Methods.class,
      description =
          "${COMPLETION-CANDIDATES}. Default: auto, the fastest way; with --order or --sweeps,"
              + " value-iteration.")
  private @Nullable Method method;

  @Mixin private SweepOptions sweeps;

  enum Method {
    AUTO,
    VALUE_ITERATION,
    POLICY_ITERATION,
    MODIFIED_POLICY_ITERATION
  }

  SolveCommand(Environment environment) {
    super(environment);
  }

  @Override
  Result run(World world) {
    Plan plan = plan();
    try (Stopwatch stopwatch = new Stopwatch(environment)) {
      Solution solution = DynamicProgramming.solve(world.model(), sweeps.options(plan, stopwatch));
      return Solutions.result(
          world,
          sweeps.subject("optimal values"),
          solution,
          plan == null ? null : plan.order(),
          stopwatch.seconds());
    }
  }

  private @Nullable Plan plan() {
    if (method == Method.AUTO && sweeps.textbook()) {
      throw new BadInputException("--method auto chooses its own order and sweeps; leave it out");
    }
    if (method == null || method == Method.AUTO) {
      return sweeps.textbook() ? sweeps.plan(Algorithm.VALUE_ITERATION) : null;
    }
    return sweeps.plan(Algorithm.valueOf(method.name()));
  }

  static final class Methods extends Choices<Method> {
    Methods() {
      super(List.of(Method.values()));
    }
  }
}
