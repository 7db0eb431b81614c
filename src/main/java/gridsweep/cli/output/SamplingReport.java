package gridsweep.cli.output;

import gridsweep.cli.process.Environment;
import gridsweep.cli.process.Stopwatch;
import gridsweep.command.Numbers;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.Options;
import gridsweep.solver.dp.Prospects;
import gridsweep.solver.mc.Sampler;
import gridsweep.world.World;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;

/** The facts and sentences that {@code estimate} and {@code learn} share. */
public final class SamplingReport {
  private static final double LEAST_SECONDS = 1;

  private SamplingReport() {}

  public static void describeRun(Result result, String method, Sampler sampler, double seconds) {
    result
        .fact("method", method)
        .fact("seed", sampler.settings().seed())
        .fact("episodes", sampler.rounds())
        .fact("steps", sampler.steps())
        .fact("truncated", sampler.cutEpisodes())
        .fact("max_steps", sampler.maxSteps())
        .fact("backups", sampler.work().backups())
        .fact("seconds", seconds)
        .warn(sampler.notes())
        .say(
            "Method: "
                + method
                + "; "
                + Numbers.count(sampler.rounds(), "episode")
                + " ("
                + Numbers.count(sampler.cutEpisodes())
                + " cut short), "
                + Numbers.count(sampler.steps(), "step")
                + ", "
                + Numbers.fixed(seconds, 3)
                + " s.");
  }

  /**
   * Adds the exact chance that a policy reaches the goal, in a world that has one. That may take as
   * long as the rest of the command did, which is {@code seconds}, or a second.
   */
  public static void describeSuccess(
      Result result, Policy policy, Sampler sampler, double seconds, Environment environment) {
    World world = result.world();
    if (world.model().starts() == 0
        || IntStream.range(0, world.model().states()).noneMatch(world::isGoal)) {
      return;
    }
    try (Stopwatch stopwatch = Stopwatch.ticking(environment, "the chance of the goal")) {
      Options options =
          Options.DEFAULT
              .withPrecision(1e-9)
              .withProgress(
                  run -> {
                    if (stopwatch.seconds() > Math.max(seconds, LEAST_SECONDS)) {
                      throw new CancellationException();
                    }
                  });
      addChances(result, policy, sampler, options);
    } catch (CancellationException e) {
      result.warn(
          List.of(
              "The chance of reaching the goal is left out: it would take longer than the rest."));
    }
  }

  private static void addChances(Result result, Policy policy, Sampler sampler, Options options) {
    World world = result.world();
    double ever = Prospects.chanceOfGoal(world.model(), policy, world::isGoal, options);
    String sentence = "The policy's exact chance of reaching the goal: " + percent(ever);
    result.fact("goal_chance", ever);
    if (sampler.settings().maxSteps().isPresent()) {
      Options limited = options.withSweeps(sampler.maxSteps());
      double inTime = Prospects.chanceOfGoal(world.model(), policy, world::isGoal, limited);
      sentence +=
          ", and " + percent(inTime) + " within " + Numbers.count(sampler.maxSteps(), "step");
      result.fact("goal_chance_within_max_steps", inTime);
    }
    result.say(sentence + ".");
  }

  private static String percent(double share) {
    return Numbers.brief(100 * share) + "%";
  }
}
