package gridsweep.lab.methods;

import gridsweep.command.Numbers;
import gridsweep.lab.episode.StartStates;
import gridsweep.lab.experiment.TrueValuesCache;
import gridsweep.lab.run.Inspection;
import gridsweep.lab.run.Run;
import gridsweep.lab.run.RunSettings;
import gridsweep.lab.run.RunStart;
import gridsweep.solver.ActionValues;
import gridsweep.solver.Model;
import gridsweep.solver.NoAnswerException;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.solver.dp.Solution;
import gridsweep.solver.mc.Control;
import gridsweep.solver.mc.Learner;
import gridsweep.solver.mc.Simulator;
import gridsweep.world.Actions;
import gridsweep.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Learning q values and a policy from episodes. */
final class ControlRun extends EpisodeRun {
  /** Up to this many actions in all, a policy is scored even while the run goes on. */
  private static final int QUICK_PAIRS = 500;

  private final Control control;

  private ControlRun(
      World world, RunSettings settings, boolean continuesPrevious, Control control) {
    super(world, settings, continuesPrevious);
    this.control = control;
  }

  /** Starts from a learner's q values or from the user's, never from what a planner computed. */
  static Run start(RunStart from, Learner learner) {
    Simulator simulator = Simulator.of(from.world().model());
    var sampling = EpisodeSettings.sampling(from.settings());
    ActionValues before =
        from.previous() instanceof ControlRun run ? run.control : (s, a) -> Double.NaN;
    Control control =
        Control.start(
            simulator, learner, sampling, (s, a) -> from.initial().over(s, before.q(s, a)));
    return new ControlRun(
        from.world(), from.settings(), from.previous() instanceof ControlRun, control);
  }

  @Override
  public Control solver() {
    return control;
  }

  @Override
  public Run copy() {
    return new ControlRun(world, settings, continuesPrevious(), control.copy());
  }

  @Override
  List<String> method() {
    List<String> parts = new ArrayList<>(List.of(control.learner().label()));
    if (control.settings().epsilon().isPresent()) {
      parts.add("ε " + Numbers.exact(control.epsilon()));
    } else if (control.epsilon() > 0) {
      parts.add("ε " + Numbers.fixed(control.epsilon(), 2));
    }
    if (control.settings().choosesAlpha()) {
      settings.shown(EpisodeSettings.ALPHA).ifPresent(alpha -> parts.add("α " + alpha));
    }
    if (settings.method().hyperparameters().contains(EpisodeSettings.PLANNING)) {
      parts.add("planning " + control.settings().planningSteps());
    }
    return parts;
  }

  @Override
  public @Nullable Policy target() {
    return null;
  }

  @Override
  public ActionValues actionValues() {
    return control;
  }

  @Override
  public Policy learnedPolicy() {
    return control.policy(world.model());
  }

  @Override
  public String valuesTitle() {
    return "best q learned";
  }

  @Override
  public Inspection inspect(int state, int rows, @Nullable Solution truth) {
    Model model = world.model();
    String name = model.stateName(state);
    if (model.terminal(state)) {
      return Inspection.terminal(name);
    }
    int greedy = control.action(state);
    int shown = Math.max(1, Math.min(rows, model.actions(state)));
    int first = Math.max(0, Math.min(greedy - shown / 2, model.actions(state) - shown));
    List<Inspection.TableLine> table =
        IntStream.range(first, first + shown)
            .mapToObj(action -> row(state, action, truth))
            .toList();
    return new Inspection(
        "q values of " + name,
        List.of("action", "updates", "learned", "true q*"),
        table,
        List.of(judged(state, truth)),
        Set.of());
  }

  private Inspection.TableLine row(int state, int action, @Nullable Solution truth) {
    double q = control.q(state, action);
    return new Inspection.TableLine(
        List.of(
            Actions.symbol(world.model(), state, action),
            Numbers.count(control.updates(state, action)),
            Double.isNaN(q) ? "·" : Numbers.fit(q, 7),
            truth == null ? "?" : Numbers.fit(truth.q(state, action), 7)),
        action == control.action(state));
  }

  private String judged(int state, @Nullable Solution truth) {
    int greedy = control.action(state);
    if (greedy < 0) {
      return "Nothing is learned here yet.";
    }
    String choice = "Greedy: " + Actions.symbol(world.model(), state, greedy);
    if (truth == null) {
      return choice + ".";
    }
    double cost = truth.loss(state, greedy);
    return choice
        + (cost == 0 ? ", which is optimal." : ", which loses " + Numbers.brief(cost) + ".");
  }

  @Override
  public String verdict(Solution optimum, boolean thorough) {
    Model model = world.model();
    if (model.states() > TrueValuesCache.SMALL_WORLD) {
      return thorough ? "The command chance scores its policy." : "";
    }
    if (!thorough && model.pairs() > QUICK_PAIRS) {
      return "";
    }
    try {
      double worth = StartStates.worth(DynamicProgramming.evaluate(model, learnedPolicy()));
      double best = StartStates.worth(optimum);
      return "Its policy is worth "
          + Numbers.brief(worth)
          + (optimum.isOptimal(learnedPolicy())
              ? ", the best there is."
              : "; the best, " + Numbers.brief(best) + ".");
    } catch (NoAnswerException e) {
      return "Its policy has no value. " + e.getMessage();
    }
  }
}
