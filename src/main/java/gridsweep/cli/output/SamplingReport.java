package gridsweep.cli.output;

import gridsweep.command.Numbers;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.Prospects;
import gridsweep.solver.mc.Sampler;
import gridsweep.world.World;
import java.util.stream.IntStream;

/** The facts and sentences that {@code estimate} and {@code learn} share. */
public final class SamplingReport {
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

  /** Adds the exact chance that a policy reaches the goal, in a world that has one. */
  public static void describeSuccess(Result result, Policy policy, Sampler sampler) {
    World world = result.world();
    if (world.model().starts() == 0
        || IntStream.range(0, world.model().states()).noneMatch(world::isGoal)) {
      return;
    }
    double ever = Prospects.chanceOfGoal(world.model(), policy, world::isGoal);
    String sentence = "The policy's exact chance of reaching the goal: " + percent(ever);
    result.fact("goal_chance", ever);
    if (sampler.settings().maxSteps().isPresent()) {
      double inTime =
          Prospects.chanceOfGoal(world.model(), policy, world::isGoal, sampler.maxSteps());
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
