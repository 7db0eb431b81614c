package gridsweep.cli.options;

import gridsweep.cli.process.Stopwatch;
import gridsweep.command.Arguments;
import gridsweep.command.CommandException;
import gridsweep.command.Numbers;
import gridsweep.io.BadInputException;
import gridsweep.lab.methods.EpisodeSettings;
import gridsweep.lab.run.Hyperparameter;
import gridsweep.lab.run.RunSettings;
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
      description =
          "The step size: a number, or a formula of the episode k and the update n, such as 1/n. Default: one that falls.")
  private @Nullable String alpha;

  @Option(
      names = "--initial",
      paramLabel = "V",
      order = 12,
      description = "The value that every estimate starts from. Default: 0.")
  private @Nullable Double initial;

  @Option(
      names = "--seed",
      paramLabel = "S",
      order = 14,
      description = "The same seed gives the same run. Default: 1.")
  private long seed = 1;

  public boolean givesInitialValue() {
    return initial != null;
  }

  public void stopAfter(long count) {
    episodes = count;
  }

  public boolean fixesAlpha() {
    return alpha != null;
  }

  /** Sets a hyperparameter if it was given, and refuses one that the method would ignore. */
  public static RunSettings with(RunSettings run, Hyperparameter parameter, @Nullable String word) {
    if (word == null) {
      return run;
    }
    if (!run.method().hyperparameters().contains(parameter)) {
      throw new BadInputException(
          "--method "
              + run.method().name()
              + " has no use for --"
              + parameter.name()
              + ": leave it out");
    }
    try {
      return run.with(parameter, word);
    } catch (CommandException e) {
      throw new BadInputException(Arguments.aboutOption(parameter.name(), e), e);
    }
  }

  public Settings settings(RunSettings run, Stopwatch stopwatch) {
    try {
      Settings settings =
          EpisodeSettings.sampling(with(run, EpisodeSettings.ALPHA, alpha).withSeed(seed));
      settings = episodes == null ? settings : settings.withEpisodes(episodes);
      settings = maxSteps == null ? settings : settings.withMaxSteps(maxSteps);
      settings = initial == null ? settings : settings.withInitialValue(initial);
      return settings.withProgress(
          done ->
              stopwatch.report(
                  () ->
                      Numbers.count(done.episodes(), "episode")
                          + ", "
                          + (int) (100 * done.share())
                          + "%"));
    } catch (IllegalArgumentException outOfRange) {
      throw new BadInputException(String.valueOf(outOfRange.getMessage()), outOfRange);
    }
  }
}
