package gridsweep.cli.commands;

import gridsweep.cli.options.EnumOption;
import gridsweep.cli.options.FitOptions;
import gridsweep.cli.options.SweepOptions;
import gridsweep.cli.output.Result;
import gridsweep.cli.output.SolutionReport;
import gridsweep.cli.process.Environment;
import gridsweep.cli.process.Stopwatch;
import gridsweep.io.BadInputException;
import gridsweep.solver.Model;
import gridsweep.solver.dp.Algorithm;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.solver.dp.Options;
import gridsweep.solver.dp.QIteration;
import gridsweep.solver.dp.RealTimeDp;
import gridsweep.solver.dp.Solution;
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
  @Mixin private FitOptions fitting;

  enum Method {
    AUTO,
    VALUE_ITERATION,
    POLICY_ITERATION,
    MODIFIED_POLICY_ITERATION,
    Q_ITERATION,
    RTDP,
    FITTED
  }

  SolveCommand(Environment environment) {
    super(environment);
  }

  @Override
  Result run(World world) {
    Method chosen =
        method != null ? method : sweeps.textbook() ? Method.VALUE_ITERATION : Method.AUTO;
    boolean ordered = !List.of(Method.AUTO, Method.RTDP, Method.FITTED).contains(chosen);
    if (!ordered && (chosen == Method.FITTED ? sweeps.ordered() : sweeps.textbook())) {
      throw new BadInputException(
          "--method "
              + EnumOption.label(chosen)
              + " chooses its own "
              + (sweeps.ordered() ? "order: leave --order out" : "backups: leave --sweeps out"));
    }
    if (fitting.given() && chosen != Method.FITTED) {
      throw new BadInputException("--features, --degree and --samples need --method fitted");
    }
    try (Stopwatch stopwatch = new Stopwatch(environment)) {
      Solution solution = solve(world, chosen, sweeps.options(stopwatch));
      String subject = fitting.given() ? "fitted values" : sweeps.subject("optimal values");
      return SolutionReport.result(world, subject, solution, stopwatch.seconds());
    }
  }

  private Solution solve(World world, Method chosen, Options options) {
    Model model = world.model();
    return switch (chosen) {
      case AUTO -> DynamicProgramming.solve(model, options);
      case VALUE_ITERATION, POLICY_ITERATION, MODIFIED_POLICY_ITERATION ->
          DynamicProgramming.solve(
              model, options.withPlan(sweeps.plan(Algorithm.valueOf(chosen.name()))));
      case Q_ITERATION -> QIteration.solve(model, sweeps.order(), sweeps.seed(), options);
      case RTDP -> RealTimeDp.solve(model, sweeps.seed(), options);
      case FITTED -> fitting.solve(world, sweeps.seed(), options);
    };
  }

  static final class Methods extends EnumOption<Method> {
    Methods() {
      super(List.of(Method.values()));
    }
  }
}
