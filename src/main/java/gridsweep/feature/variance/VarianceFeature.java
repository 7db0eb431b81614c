package gridsweep.feature.variance;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.lab.Feature;
import gridsweep.lab.Lab;
import gridsweep.lab.episode.StartStates;
import gridsweep.lab.experiment.Experiment;
import gridsweep.solver.Model;
import gridsweep.solver.dp.Solution;
import java.util.List;

/** The command that opens the variance lab. */
public final class VarianceFeature implements Feature {
  private static final double DEFAULT_ACCURACY = 0.01;

  @Override
  public List<Command> rows(Lab lab) {
    return List.of(
        lab.recorded(
                Command.of(
                    "variance [STATE] [ERROR]",
                    "How an estimate's error falls with episodes",
                    arguments -> begin(lab, arguments)))
            .completing(() -> List.of("start")));
  }

  private static String begin(Lab lab, Arguments arguments) {
    Model model = lab.world().model();
    boolean named = arguments.hasNext() && !arguments.flag("start");
    int state = named ? lab.world().state(arguments.word()) : StartStates.likeliest(model);
    double accuracy = arguments.hasNext() ? arguments.number(1e-6, 1e6) : DEFAULT_ACCURACY;
    if (state < 0 || model.terminal(state)) {
      throw new CommandException("The episode has ended there, so there is nothing to estimate.");
    }
    Solution truth = Experiment.solved(lab.trueValues().of(model, lab.experiment().policy()));
    if (Double.isInfinite(truth.value(state))) {
      throw new CommandException("This policy can lose for ever from there, so no mean settles.");
    }
    lab.begin(
        lab.prepared(
            "setting up the episodes", () -> new VarianceLab(lab, truth, state, accuracy)));
    return "Playing episodes from "
        + model.stateName(state)
        + " with "
        + VarianceLab.SEEDS
        + " seeds…";
  }
}
