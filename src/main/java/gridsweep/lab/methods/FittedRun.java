package gridsweep.lab.methods;

import gridsweep.command.CommandException;
import gridsweep.command.Numbers;
import gridsweep.lab.experiment.Accuracy;
import gridsweep.lab.run.BackupTable;
import gridsweep.lab.run.Hyperparameter;
import gridsweep.lab.run.Inspection;
import gridsweep.lab.run.Run;
import gridsweep.lab.run.Run.Units;
import gridsweep.lab.run.RunSettings;
import gridsweep.lab.run.RunStart;
import gridsweep.lab.run.View;
import gridsweep.solver.Backup;
import gridsweep.solver.Model;
import gridsweep.solver.dp.Features;
import gridsweep.solver.dp.FittedIteration;
import gridsweep.solver.dp.Solution;
import gridsweep.text.PlainText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Fitted value iteration: sample states, compute their targets, fit the features, repeat. */
final class FittedRun extends StepperRun<FittedIteration> {
  private static final List<FeatureKind> KINDS = List.of(FeatureKind.values());
  private static final Hyperparameter FEATURES =
      Hyperparameter.choice(
          "features",
          "Fitted: what describes a state",
          KINDS.stream().map(PlainText::label).toList());
  private static final Hyperparameter DEGREE =
      Hyperparameter.count("degree", "Fitted: the polynomial's degree", 0, 12);
  private static final Hyperparameter TILES =
      Hyperparameter.count("tiles", "Fitted: tiles along each side", 1, 20);
  private static final Hyperparameter SAMPLES =
      Hyperparameter.count("samples", "Fitted: states drawn for each fit", 1, 10_000);

  static final List<Hyperparameter> HYPERPARAMETERS = List.of(FEATURES, DEGREE, TILES, SAMPLES);

  private static final Units FITS = new Units("target", "fit", "sample");
  private static final int DEFAULT_SAMPLES = 100;

  /** With a fresh sample each time, the fits never settle. */
  private static final long ROUND_LIMIT = 1_000;

  private final String features;

  private FittedRun(Model model, String features, FittedIteration solver) {
    super(model, solver);
    this.features = features;
  }

  static Run start(RunStart from) {
    Model model = from.world().model();
    RunSettings settings = from.settings();
    FeatureKind kind =
        KINDS.get((int) settings.get(FEATURES).orElse(KINDS.indexOf(FeatureKind.POLYNOMIAL)));
    int size =
        (int) settings.get(kind == FeatureKind.TILES ? TILES : DEGREE).orElse(kind.defaultSize());
    int samples = (int) settings.get(SAMPLES).orElse(DEFAULT_SAMPLES);
    String name =
        switch (kind) {
          case COORDINATES -> "coordinates";
          case POLYNOMIAL -> "degree " + size;
          case TILES -> size + " tiles a side";
        };
    try {
      Features features = kind.of(from.world(), size);
      return new FittedRun(
          model, name, FittedIteration.start(model, features, samples, settings.seed()));
    } catch (IllegalArgumentException tooMany) {
      throw new CommandException(
          "That is too many features for this world: " + tooMany.getMessage() + ".");
    }
  }

  @Override
  public Run copy() {
    return new FittedRun(model, features, solver.copy());
  }

  @Override
  public Units units() {
    return FITS;
  }

  @Override
  public List<String> description() {
    return List.of("fitted, " + features, Numbers.count(solver.sample().length, "sample"));
  }

  @Override
  public String phase() {
    return solver.diverged() ? "diverged" : "";
  }

  @Override
  public boolean continuesPrevious() {
    return false;
  }

  @Override
  public boolean takesInitialValues() {
    return false;
  }

  @Override
  public String valuesTitle() {
    return "values from " + Numbers.count(solver.weights().length, "weight");
  }

  /** Returns the targets of the fit under way, by state. */
  private Map<Integer, Double> targets() {
    int[] sample = solver.sample();
    double[] targets = solver.targets();
    Map<Integer, Double> byState = new HashMap<>();
    for (int i = 0; i < targets.length; i++) {
      byState.put(sample[i], targets[i]);
    }
    return byState;
  }

  @Override
  public Set<Integer> trail() {
    return targets().keySet();
  }

  @Override
  public List<View> views() {
    Map<Integer, Double> targets = targets();
    return List.of(
        new View(
            "targets",
            "targets of the next fit",
            View.ViewKind.VALUES,
            s -> targets.getOrDefault(s, Double.NaN)));
  }

  @Override
  public Inspection inspect(int state, int rows, @Nullable Solution truth) {
    Backup backup = solver.explain(state);
    String result =
        "target "
            + BackupTable.number(backup.after())
            + ", fitted "
            + BackupTable.number(backup.before());
    return new BackupTable(model, backup)
        .inspection(title("target", state), rows, "γ·v(to)", List.of(result));
  }

  @Override
  public String afterStep(int state, double before) {
    double[] targets = solver.targets();
    if (targets.length == 0) {
      return afterRound(solver.rounds());
    }
    return "The target of "
        + model.stateName(state)
        + " is "
        + Numbers.brief(targets[targets.length - 1])
        + ". Values change at the fit, after "
        + Numbers.count(solver.sample().length - targets.length)
        + " more.";
  }

  @Override
  public String afterRound(long round) {
    return "Fit "
        + Numbers.count(round)
        + " was off its targets by "
        + Numbers.brief(solver.fitError())
        + ".";
  }

  @Override
  public String verdict(Solution truth, boolean thorough) {
    if (solver.diverged()) {
      return "It has diverged: each fit overshoots, and feeds the next.";
    }
    if (!thorough) {
      return "";
    }
    double error = Accuracy.distance(solver, truth);
    return (settled() ? "Settled; the" : "The") + " true error is " + Numbers.brief(error) + ".";
  }

  @Override
  public long roundLimit() {
    return ROUND_LIMIT;
  }
}
