package gridsweep.cli.commands;

import gridsweep.cli.options.SweepOptions;
import gridsweep.cli.output.Result;
import gridsweep.cli.output.SolutionReport;
import gridsweep.cli.process.Environment;
import gridsweep.cli.process.Stopwatch;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.Algorithm;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.solver.dp.Options;
import gridsweep.solver.dp.Plan;
import gridsweep.solver.dp.Solution;
import gridsweep.world.World;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "evaluate",
    description = "Find the exact values of a policy.",
    footer = {
      "  gridsweep evaluate small-gridworld",
      "  gridsweep evaluate small-gridworld --sweeps 2",
      "  gridsweep evaluate frozen-lake --policy policy.csv --format csv"
    })
final class EvaluateCommand extends PlottedCommand {
  @Option(
      names = "--policy",
      paramLabel = "POLICY",
      order = 1,
      description = POLICY + " Default: random.")
  private String policyName = "random";

  @Mixin private SweepOptions sweeps;

  EvaluateCommand(Environment environment) {
    super(environment);
  }

  @Override
  String stopAfter(long rounds) {
    sweeps.stopAfter(rounds);
    return "sweep";
  }

  @Override
  Result compute(World world) {
    Policy policy = policy(world, policyName);
    Plan plan = sweeps.textbook() ? sweeps.plan(Algorithm.EVALUATION).withPolicy(policy) : null;
    try (Stopwatch stopwatch = Stopwatch.ticking(environment, "evaluating")) {
      Options options = sweeps.options(stopwatch);
      Solution solution =
          DynamicProgramming.evaluate(
              world.model(), policy, plan == null ? options : options.withPlan(plan));
      return SolutionReport.result(
              world,
              sweeps.subject("values of " + describe(world, policyName)),
              solution,
              stopwatch.seconds())
          .fact("policy", policyName)
          .say("The actions shown are the best ones given these values.");
    }
  }
}
