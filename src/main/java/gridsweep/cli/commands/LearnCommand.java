package gridsweep.cli.commands;

import gridsweep.cli.options.EnumOption;
import gridsweep.cli.options.SampleOptions;
import gridsweep.cli.output.Result;
import gridsweep.cli.output.SamplingReport;
import gridsweep.cli.output.SolutionReport;
import gridsweep.cli.process.Environment;
import gridsweep.cli.process.Stopwatch;
import gridsweep.command.Numbers;
import gridsweep.lab.methods.EpisodeSettings;
import gridsweep.lab.methods.Methods;
import gridsweep.lab.run.RunSettings;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.solver.dp.Solution;
import gridsweep.solver.mc.Control;
import gridsweep.solver.mc.Learner;
import gridsweep.solver.mc.MonteCarlo;
import gridsweep.solver.mc.Simulator;
import gridsweep.world.World;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "learn",
    description = "Learn a policy from episodes, and score it by its exact value.",
    footer = {
      "  gridsweep learn frozen-lake",
      "  gridsweep learn cliff-walking --method sarsa --epsilon 0.1 --episodes 2000"
    })
final class LearnCommand extends PlottedCommand {
  @Option(
      names = "--method",
      paramLabel = "METHOD",
      order = 1,
      converter = Learners.class,
      completionCandidates = Learners.class,
      description =
          "${COMPLETION-CANDIDATES}. Default: certainty-equivalence, which solves the model that it has counted; with --alpha, q-learning.")
  private @Nullable Learner named;

  @Option(
      names = "--epsilon",
      paramLabel = "E",
      order = 13,
      description =
          "The chance of a random move: a number, or a formula of the episode k, such as 1/k. Default: 0.1 for certainty-equivalence, 0.5 for q-learning, 0.5 for double-q-learning, 0 for exploring-starts; for the others it falls from 0.5.")
  private @Nullable String epsilon;

  @Option(
      names = "--planning",
      paramLabel = "N",
      order = 13,
      description = "The remembered moves that dyna-q replays for each real one. Default: 5.")
  private @Nullable String planning;

  @Mixin private SampleOptions sampling;

  LearnCommand(Environment environment) {
    super(environment);
  }

  @Override
  String stopAfter(long rounds) {
    sampling.stopAfter(rounds);
    return "episode";
  }

  @Override
  Result compute(World world) {
    Learner method =
        Objects.requireNonNullElse(
            named, sampling.fixesAlpha() ? Learner.Q_LEARNING : Learner.CERTAINTY_EQUIVALENCE);
    RunSettings run = RunSettings.of(Methods.named(method.label()).orElseThrow());
    run = SampleOptions.with(run, EpisodeSettings.EPSILON, epsilon);
    run = SampleOptions.with(run, EpisodeSettings.PLANNING, planning);
    Model model = world.model();
    Stopwatch whole = new Stopwatch(environment);
    Solution optimal = exactly(options -> DynamicProgramming.solve(model, options));
    Control control;
    double seconds;
    try (Stopwatch stopwatch = Stopwatch.ticking(environment, "learning")) {
      control = MonteCarlo.learn(Simulator.of(model), method, sampling.settings(run, stopwatch));
      seconds = stopwatch.seconds();
    }
    Policy policy = control.policy(model);
    Solution earned = exactValues(model, policy);
    Result result =
        new Result(
                world,
                "learned values and actions",
                SolutionReport.cells(control::value, control::actions),
                control::action)
            .actionsColumn("actions", control::actions)
            .column("visits", control::updates)
            .column("policy_value", earned::value)
            .column("optimal_value", optimal::value);
    SamplingReport.describeRun(result, method.label(), control, seconds);
    score(result, control, earned, optimal);
    SamplingReport.describeSuccess(result, policy, control, whole.seconds(), environment);
    return result;
  }

  private static void score(Result result, Control control, Solution earned, Solution optimal) {
    Model model = optimal.model();
    double worth = SolutionReport.atStart(model, earned::value);
    double best = SolutionReport.atStart(model, optimal::value);
    boolean isOptimal = optimal.isOptimal(control.policy(model));
    long visited = IntStream.range(0, model.states()).filter(s -> control.action(s) >= 0).count();
    long right =
        IntStream.range(0, model.states())
            .filter(s -> Arrays.stream(optimal.actions(s)).anyMatch(a -> a == control.action(s)))
            .count();
    result
        .fact("start_value", SolutionReport.atStart(model, control::value))
        .fact("policy_start_value", worth)
        .fact("optimal_start_value", best)
        .fact("optimal", isOptimal)
        .fact("visited_states", visited)
        .fact("states_with_optimal_action", right);
    if (model.starts() > 0) {
      result.say(
          "The learned policy's exact value "
              + SolutionReport.start(model)
              + ": "
              + Numbers.tabular(worth)
              + (isOptimal
                  ? ". That is optimal."
                  : ". That is not optimal: " + shortfall(worth, best)));
    }
    long unvisited = model.nonTerminalStates() - visited;
    result.say(
        "Its action is a best one in "
            + Numbers.count(right)
            + " of the "
            + Numbers.count(visited, "state")
            + " visited"
            + (unvisited == 0
                ? "."
                : "; in the " + Numbers.count(unvisited) + " never visited it acts at random."));
  }

  private static String shortfall(double worth, double best) {
    if (!(best > worth)) {
      return "it takes worse actions, though the values differ only beyond the digits shown.";
    }
    String gap = Double.isFinite(best - worth) ? Numbers.brief(best - worth) : "far";
    return "it is " + gap + " short of " + Numbers.tabular(best) + ".";
  }

  static final class Learners extends EnumOption<Learner> {
    Learners() {
      super(Methods.learners());
    }
  }
}
