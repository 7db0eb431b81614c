package gridsweep.cli.commands;

import gridsweep.cli.options.EnumOption;
import gridsweep.cli.options.FitOptions;
import gridsweep.cli.options.SweepOptions;
import gridsweep.cli.output.Result;
import gridsweep.cli.output.SolutionReport;
import gridsweep.cli.process.Environment;
import gridsweep.cli.process.Stopwatch;
import gridsweep.io.BadInputException;
import gridsweep.lab.methods.Methods;
import gridsweep.lab.methods.PlanningMethod;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.solver.dp.Options;
import gridsweep.solver.dp.Solution;
import gridsweep.world.World;
import java.util.stream.Stream;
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
final class SolveCommand extends PlottedCommand {
  private static final String AUTO = "auto";

  @Option(
      names = "--method",
      paramLabel = "METHOD",
      order = 1,
      converter = Planners.class,
      completionCandidates = Planners.class,
      description =
          "${COMPLETION-CANDIDATES}. Default: auto, the fastest way; with --order or --sweeps,"
              + " value-iteration.")
  private @Nullable String method;

  @Mixin private SweepOptions sweeps;
  @Mixin private FitOptions fitting;

  SolveCommand(Environment environment) {
    super(environment);
  }

  @Override
  String stopAfter(long rounds) {
    sweeps.stopAfter(rounds);
    return "sweep";
  }

  @Override
  Result compute(World world) {
    String name =
        method != null ? method : sweeps.textbook() ? Methods.VALUE_ITERATION.name() : AUTO;
    PlanningMethod chosen =
        Methods.planners().stream().filter(each -> each.name().equals(name)).findAny().orElse(null);
    boolean fitted = Methods.FITTED.equals(chosen);
    if ((chosen == null || !chosen.ordered()) && (fitted ? sweeps.ordered() : sweeps.textbook())) {
      throw new BadInputException(
          "--method "
              + name
              + " chooses its own "
              + (sweeps.ordered() ? "order: leave --order out" : "backups: leave --sweeps out"));
    }
    if (fitting.given() && !fitted) {
      throw new BadInputException("--features, --degree and --samples need --method fitted");
    }
    try (Stopwatch stopwatch = Stopwatch.ticking(environment, "solving")) {
      Solution solution = solve(world, chosen, sweeps.options(stopwatch));
      String subject = fitting.given() ? "fitted values" : sweeps.subject("optimal values");
      return SolutionReport.result(world, subject, solution, stopwatch.seconds());
    }
  }

  private Solution solve(World world, @Nullable PlanningMethod chosen, Options options) {
    if (chosen == null) {
      return DynamicProgramming.solve(world.model(), options);
    }
    return fitting.given()
        ? fitting.solve(world, sweeps.seed(), options)
        : chosen.solve().solve(world.model(), sweeps.order(), sweeps.seed(), options);
  }

  static final class Planners extends EnumOption<String> {
    Planners() {
      super(
          Stream.concat(Stream.of(AUTO), Methods.planners().stream().map(PlanningMethod::name))
              .toList());
    }
  }
}
