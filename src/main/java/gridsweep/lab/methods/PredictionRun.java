package gridsweep.lab.methods;

import gridsweep.command.CommandException;
import gridsweep.command.Numbers;
import gridsweep.lab.episode.Estimate;
import gridsweep.lab.episode.StartStates;
import gridsweep.lab.run.Inspection;
import gridsweep.lab.run.PolicyChoice;
import gridsweep.lab.run.Run;
import gridsweep.lab.run.RunSettings;
import gridsweep.lab.run.RunStart;
import gridsweep.lab.run.View;
import gridsweep.solver.ActionValues;
import gridsweep.solver.InvalidModelException;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.Solution;
import gridsweep.solver.mc.Estimator;
import gridsweep.solver.mc.Prediction;
import gridsweep.world.World;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Estimating the chosen policy's values from its episodes. */
final class PredictionRun extends EpisodeRun {
  private final Policy policy;
  private final Prediction prediction;

  private PredictionRun(
      World world,
      RunSettings settings,
      boolean continuesPrevious,
      Policy policy,
      Prediction prediction) {
    super(world, settings, continuesPrevious);
    this.policy = policy;
    this.prediction = prediction;
  }

  /** TD(0) starts from estimates or from the user's values, never from what a planner computed. */
  static Run start(RunStart from) {
    Model model = from.world().model();
    Estimator estimator = EpisodeSettings.estimator(from.settings());
    var sampling = EpisodeSettings.sampling(from.settings(), model);
    IntToDoubleFunction before =
        from.previous() instanceof PredictionRun run && !estimator.offPolicy()
            ? run.prediction::value
            : s -> Double.NaN;
    Prediction prediction;
    try {
      prediction =
          Prediction.start(
              model,
              from.policy(),
              estimator,
              from.inspected() ? sampling.withHistograms() : sampling,
              s -> from.initial().over(s, before.applyAsDouble(s)));
    } catch (InvalidModelException e) {
      throw new CommandException(StringUtils.capitalize(e.getMessage()) + ".", e);
    }
    boolean continuesPrevious =
        prediction.takesGuesses()
            && !estimator.offPolicy()
            && from.previous() instanceof PredictionRun;
    return new PredictionRun(
        from.world(), from.settings(), continuesPrevious, from.policy(), prediction);
  }

  @Override
  public Prediction solver() {
    return prediction;
  }

  @Override
  public Run copy() {
    return new PredictionRun(world, settings, continuesPrevious(), policy, prediction.copy());
  }

  @Override
  List<String> method() {
    String name = prediction.estimator().label() + " " + settings.policy().label();
    if (prediction.estimator().offPolicy()) {
      return List.of(name, "playing " + settings.behaviour().label());
    }
    return settings
        .shown(EpisodeSettings.ALPHA)
        .map(alpha -> List.of(name, "α " + alpha))
        .orElse(List.of(name));
  }

  @Override
  public boolean takesInitialValues() {
    return prediction.takesGuesses();
  }

  @Override
  public Policy target() {
    return policy;
  }

  @Override
  public boolean valuesActions() {
    return false;
  }

  @Override
  public ActionValues actionValues() {
    return (state, action) -> Double.NaN;
  }

  @Override
  public @Nullable Policy shownPolicy() {
    return settings.policy().equals(PolicyChoice.RANDOM) ? null : policy;
  }

  @Override
  public String valuesTitle() {
    return "estimates";
  }

  @Override
  public String note(int state, int width) {
    return shownPolicy() != null ? "" : estimate(state).map(each -> each.note(width)).orElse("");
  }

  private Optional<Estimate> estimate(int state) {
    return prediction.returns().map(table -> new Estimate(table, state));
  }

  @Override
  public List<View> views() {
    return prediction.returns().stream()
        .map(
            table ->
                new View(
                    "interval",
                    "width of the 95% intervals",
                    View.ViewKind.ERROR,
                    state -> new Estimate(table, state).width()))
        .toList();
  }

  @Override
  public Inspection inspect(int state, int rows, @Nullable Solution truth) {
    double exact = truth == null ? Double.NaN : truth.value(state);
    return estimate(state)
        .map(each -> each.inspection(world.model(), exact, each.comparedWith(exact)))
        .orElseGet(() -> withoutInterval(state, exact));
  }

  private Inspection withoutInterval(int state, double exact) {
    String name = world.model().stateName(state);
    if (world.model().terminal(state)) {
      return Inspection.terminal(name);
    }
    return Inspection.remark(
        name + ": " + Numbers.count(prediction.visits(state), "update"),
        "estimate "
            + Numbers.brief(prediction.value(state))
            + "  exact "
            + Numbers.brief(exact)
            + "\n"
            + prediction.updateRule()
            + "\nThis is no plain mean, so it has no interval.");
  }

  @Override
  public String verdict(Solution truth, boolean thorough) {
    int start = StartStates.likeliest(world.model());
    if (start < 0 || Double.isNaN(prediction.value(start))) {
      return "";
    }
    return world.model().stateName(start)
        + " has estimate "
        + Numbers.brief(prediction.value(start))
        + "; it is worth "
        + Numbers.brief(truth.value(start))
        + ".";
  }
}
