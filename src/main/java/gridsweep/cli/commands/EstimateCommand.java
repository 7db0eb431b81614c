package gridsweep.cli.commands;

import gridsweep.cli.options.EnumOption;
import gridsweep.cli.options.SampleOptions;
import gridsweep.cli.output.Result;
import gridsweep.cli.output.SamplingReport;
import gridsweep.cli.output.SolutionReport;
import gridsweep.cli.process.Environment;
import gridsweep.cli.process.Stopwatch;
import gridsweep.command.Numbers;
import gridsweep.io.BadInputException;
import gridsweep.lab.methods.Methods;
import gridsweep.lab.run.RunSettings;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.Solution;
import gridsweep.solver.mc.Estimator;
import gridsweep.solver.mc.MonteCarlo;
import gridsweep.solver.mc.Prediction;
import gridsweep.solver.mc.Settings;
import gridsweep.world.World;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "estimate",
    description = "Estimate a policy's values from episodes, beside the exact ones.",
    footer = {
      "  gridsweep estimate frozen-lake --policy optimal --episodes 100000",
      "  gridsweep estimate blackjack --method every-visit --format csv"
    })
final class EstimateCommand extends PlottedCommand {
  /** In a larger world, the rows of states with no visit would bury the estimates. */
  private static final int MOST_LISTED_UNVISITED = 10_000;

  @Option(
      names = "--policy",
      paramLabel = "POLICY",
      order = 1,
      description = POLICY + " Default: random.")
  private String policyName = "random";

  @Option(
      names = "--method",
      paramLabel = "METHOD",
      order = 2,
      converter = Estimators.class,
      completionCandidates = Estimators.class,
      description = "${COMPLETION-CANDIDATES}. Default: first-visit.")
  private Estimator method = Estimator.FIRST_VISIT;

  @Option(
      names = "--behaviour",
      paramLabel = "POLICY",
      order = 3,
      description = "The policy that ordinary-is and weighted-is play. Default: random.")
  private @Nullable String behaviour;

  @Mixin private SampleOptions sampling;

  EstimateCommand(Environment environment) {
    super(environment);
  }

  @Override
  String stopAfter(long rounds) {
    sampling.stopAfter(rounds);
    return "episode";
  }

  @Override
  Result compute(World world) {
    Model model = world.model();
    Policy policy = policy(world, policyName);
    Stopwatch whole = new Stopwatch(environment);
    Solution exact = exactValues(model, policy);
    try (Stopwatch stopwatch = new Stopwatch(environment)) {
      Prediction estimate = MonteCarlo.estimate(model, policy, method, settings(world, stopwatch));
      double seconds = stopwatch.seconds();
      boolean listsAll = model.states() <= MOST_LISTED_UNVISITED;
      Result result =
          new Result(
                  world,
                  "estimated values of " + describe(world, policyName),
                  estimate::value,
                  exactActions(exact, policy))
              .fact("policy", policyName)
              .column("visits", estimate::visits)
              .column("low", estimate::low)
              .column("high", estimate::high)
              .column("exact", exact::value)
              .column("error", state -> estimate.value(state) - exact.value(state))
              .list(
                  state -> !model.terminal(state) && (listsAll || estimate.visits(state) > 0),
                  "state",
                  "value",
                  "low",
                  "high",
                  "exact",
                  "error",
                  "visits");
      SamplingReport.describeRun(result, method.label(), estimate, seconds);
      if (sampling.givesInitialValue() && !estimate.takesGuesses()) {
        result.warn(List.of("A plain mean of returns ignores --initial. Give --alpha to use it."));
      }
      compare(result, estimate, exact);
      SamplingReport.describeSuccess(result, policy, estimate, whole.seconds(), environment);
      return result;
    }
  }

  private Settings settings(World world, Stopwatch stopwatch) {
    Settings settings =
        sampling.settings(RunSettings.of(Methods.named(method.label()).orElseThrow()), stopwatch);
    if (behaviour == null) {
      return settings;
    }
    if (!method.offPolicy()) {
      throw new BadInputException("--behaviour needs --method ordinary-is or weighted-is");
    }
    return settings.withBehaviour(policy(world, behaviour));
  }

  private static void compare(Result result, Prediction estimate, Solution exact) {
    Model model = exact.model();
    double atStart = SolutionReport.atStart(model, estimate::value);
    double exactAtStart = SolutionReport.atStart(model, exact::value);
    result.fact("start_value", atStart).fact("exact_start_value", exactAtStart);
    if (!Double.isNaN(atStart)) {
      result.say(
          "Value "
              + SolutionReport.start(model)
              + ": estimated "
              + Numbers.tabular(atStart)
              + ", exactly "
              + Numbers.tabular(exactAtStart)
              + ".");
    }
    int[] bounded =
        IntStream.range(0, model.states())
            .filter(s -> !model.terminal(s) && !Double.isNaN(estimate.low(s)))
            .toArray();
    // The exact value has its own, tiny, error.
    double slack = exact.errorBound();
    long covered =
        Arrays.stream(bounded)
            .filter(
                s ->
                    estimate.low(s) - slack <= exact.value(s)
                        && exact.value(s) <= estimate.high(s) + slack)
            .count();
    if (bounded.length > 0) {
      result.say(
          "The 95% interval holds the exact value in "
              + Numbers.count(covered)
              + " of "
              + Numbers.count(bounded.length, "state")
              + ".");
    }
    long unknown =
        IntStream.range(0, model.states()).filter(s -> Double.isNaN(estimate.value(s))).count();
    if (unknown > 0) {
      result.say("No estimate for " + Numbers.count(unknown, "state") + ", for want of visits.");
    }
  }

  static final class Estimators extends EnumOption<Estimator> {
    Estimators() {
      super(Methods.estimators());
    }
  }
}
