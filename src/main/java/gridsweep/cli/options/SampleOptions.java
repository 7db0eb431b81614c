package gridsweep.cli.options;

import gridsweep.cli.process.Stopwatch;
import gridsweep.command.Numbers;
import gridsweep.io.BadInputException;
import gridsweep.lab.methods.EpisodeSettings;
import gridsweep.lab.methods.Methods;
import gridsweep.solver.mc.Settings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that {@code estimate} and {@code learn} share. */
public final class SampleOptions {
  @Option(
      names = "--episodes",
      paramLabel = "N",
      order = 10,
      description = "How many episodes to play. Default: as many as take a few seconds at most.")
  private @Nullable Long episodes;

  @Option(
      names = "--max-steps",
      paramLabel = "N",
      order = 11,
      description = "Cut an episode after N moves. A cut never counts as the end of the task.")
  private @Nullable Integer maxSteps;

  @Option(
      names = "--alpha",
      paramLabel = "A",
      order = 12,
      description = "A fixed step size, for the methods that take one. Default: one that falls.")
  private @Nullable Double alpha;

  @Option(
      names = "--seed",
      paramLabel = "S",
      order = 14,
      description = "The same seed gives the same run. Default: 1.")
  private long seed = 1;

  public boolean fixesAlpha() {
    return alpha != null;
  }

  public Settings settings(String method, @Nullable Double epsilon, Stopwatch stopwatch) {
    if (alpha != null
        && !Methods.named(method).orElseThrow().hyperparameters().contains(EpisodeSettings.ALPHA)) {
      throw new BadInputException(
          "--method " + method + " takes plain averages: leave --alpha out");
    }
    try {
      Settings settings = Settings.DEFAULT.withSeed(seed);
      settings = episodes == null ? settings : settings.withEpisodes(episodes);
      settings = maxSteps == null ? settings : settings.withMaxSteps(maxSteps);
      settings = alpha == null ? settings : settings.withAlpha(alpha);
      settings = epsilon == null ? settings : settings.withEpsilon(epsilon);
      return settings.withProgress(
          run ->
              stopwatch.report(
                  () ->
                      Numbers.count(run.episodes(), "episode")
                          + ", "
                          + (int) (100 * run.share())
                          + "%"));
    } catch (IllegalArgumentException outOfRange) {
      throw new BadInputException(String.valueOf(outOfRange.getMessage()), outOfRange);
    }
  }
}
