package gridsweep.feature.experiment;

import gridsweep.command.CommandException;
import gridsweep.lab.run.Run;
import gridsweep.solver.Model;
import gridsweep.solver.dp.Prospects;
import gridsweep.solver.dp.Solution;
import gridsweep.solver.mc.Sampler;
import gridsweep.solver.mc.sampling.Episode;
import gridsweep.text.PlainText;
import gridsweep.text.Spelling;
import gridsweep.world.Actions;
import gridsweep.world.World;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.function.ToDoubleBiFunction;

/** The measures that users can name. */
final class Measures {
  static final String NAMES =
      "return, steps, rms-error, max-error, start-value, start-error, start-squared-error, policy-value or action-share=STATE:ACTION";
  private static final String ACTION_SHARE = "action-share";

  private Measures() {}

  static Measure named(String word) {
    if (PlainText.label(word).startsWith(ACTION_SHARE)) {
      String pair = word.substring(word.indexOf('=') + 1);
      int colon = pair.lastIndexOf(':');
      if (colon < 0) {
        throw new CommandException("Write action-share=STATE:ACTION, such as action-share=A:left.");
      }
      return new ActionShare(word, pair.substring(0, colon), pair.substring(colon + 1));
    }
    List<Measure> all =
        List.of(
            new EpisodeMeasure(
                "return", (episode, model) -> episode.discountedReturn(model.gamma())),
            new EpisodeMeasure("steps", (episode, model) -> episode.length()),
            new TableMeasure("rms-error", true, Measures::rmsError),
            new TableMeasure("max-error", true, Measures::maxError),
            new TableMeasure(
                "start-value", false, (run, truth) -> atStart(truth, s -> estimate(run, s))),
            new TableMeasure(
                "start-error",
                true,
                (run, truth) -> atStart(truth, s -> Math.abs(error(run, truth, s)))),
            new TableMeasure(
                "start-squared-error",
                true,
                (run, truth) -> atStart(truth, s -> Math.pow(error(run, truth, s), 2))),
            new GreedyPolicyValue());
    return all.stream()
        .filter(measure -> measure.name().equals(PlainText.label(word)))
        .findAny()
        .orElseThrow(
            () ->
                new CommandException(
                    "There is no measure " + PlainText.quote(word) + ". Choose " + NAMES + "."));
  }

  /** A state that has not been visited counts as 0, where the learner starts it. */
  private static double estimate(Run run, int state) {
    double value = run.solver().value(state);
    return Double.isNaN(value) ? 0 : value;
  }

  private static double error(Run run, Solution truth, int state) {
    return estimate(run, state) - truth.value(state);
  }

  /** No table reaches minus infinity, so those states would hide all the others. */
  private static boolean counts(Solution truth, int state) {
    return !truth.model().terminal(state) && Double.isFinite(truth.value(state));
  }

  private static double rmsError(Run run, Solution truth) {
    double sum = 0;
    int states = 0;
    for (int s = 0; s < truth.model().states(); s++) {
      if (counts(truth, s)) {
        double error = error(run, truth, s);
        sum += error * error;
        states++;
      }
    }
    return Math.sqrt(sum / states);
  }

  private static double maxError(Run run, Solution truth) {
    double largest = 0;
    for (int s = 0; s < truth.model().states(); s++) {
      largest = counts(truth, s) ? Math.max(largest, Math.abs(error(run, truth, s))) : largest;
    }
    return largest;
  }

  private static double atStart(Solution truth, IntToDoubleFunction number) {
    return Prospects.meanOverStarts(truth.model(), number);
  }

  private static void requireEpisodes(Measure measure, Combination combination) {
    if (!combination.playsEpisodes()) {
      throw new CommandException(
          combination.settings().method().name()
              + " plays no episodes, so it has no "
              + measure.name()
              + ". Try --measure rms-error or policy-value.");
    }
  }

  private static Episode lastEpisode(Run run) {
    return ((Sampler) run.solver()).lastEpisode().orElseThrow();
  }

  private record TableMeasure(
      String name, boolean isError, ToDoubleBiFunction<Run, Solution> number) implements Measure {
    @Override
    public DoubleSupplier on(Run run, World world, Supplier<Solution> truth) {
      Solution exact = truth.get();
      return () -> number.applyAsDouble(run, exact);
    }
  }

  private record EpisodeMeasure(String name, ToDoubleBiFunction<Episode, Model> number)
      implements Measure {
    @Override
    public void check(Combination combination) {
      requireEpisodes(this, combination);
    }

    @Override
    public boolean ofEpisode() {
      return true;
    }

    @Override
    public DoubleSupplier on(Run run, World world, Supplier<Solution> truth) {
      return () -> number.applyAsDouble(lastEpisode(run), world.model());
    }
  }

  /** The share of an episode's visits to a state in which it took an action. */
  private record ActionShare(String name, String state, String action) implements Measure {
    @Override
    public void check(Combination combination) {
      requireEpisodes(this, combination);
      Model model = combination.world().model();
      int s = combination.world().state(state);
      if (model.action(s, action) < 0) {
        throw new CommandException(Spelling.unknown("action", action, Actions.names(model, s)));
      }
    }

    @Override
    public boolean ofEpisode() {
      return true;
    }

    @Override
    public DoubleSupplier on(Run run, World world, Supplier<Solution> truth) {
      int s = world.state(state);
      int a = world.model().action(s, action);
      return () -> {
        Episode episode = lastEpisode(run);
        double visits = 0;
        double taken = 0;
        for (int t = 0; t < episode.length(); t++) {
          visits += episode.state(t) == s ? 1 : 0;
          taken += episode.state(t) == s && episode.action(t) == a ? 1 : 0;
        }
        return taken / visits;
      };
    }
  }
}
