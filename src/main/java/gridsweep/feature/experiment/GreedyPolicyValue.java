package gridsweep.feature.experiment;

import gridsweep.command.CommandException;
import gridsweep.lab.episode.StartStates;
import gridsweep.lab.methods.PredictionMethod;
import gridsweep.lab.run.Run;
import gridsweep.solver.Model;
import gridsweep.solver.NoAnswerException;
import gridsweep.solver.Policy;
import gridsweep.solver.Ties;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.solver.dp.Solution;
import gridsweep.solver.mc.Control;
import gridsweep.world.World;
import java.util.Arrays;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/** The exact value at the start of the policy that a run would follow if it stopped now. */
final class GreedyPolicyValue implements Measure {
  @Override
  public String name() {
    return "policy-value";
  }

  @Override
  public void check(Combination combination) {
    if (combination.settings().method() instanceof PredictionMethod method) {
      throw new CommandException(
          method.name() + " learns no policy, so it has no policy-value. Try --measure rms-error.");
    }
  }

  @Override
  public DoubleSupplier on(Run run, World world, Supplier<Solution> truth) {
    Model model = world.model();
    return new DoubleSupplier() {
      private double[] evaluated = new double[0];
      private double value;

      @Override
      public double getAsDouble() {
        double[] policy = greedy(run, model);
        // The policy soon stops changing, and evaluating it costs far more than a round.
        if (!Arrays.equals(policy, evaluated)) {
          evaluated = policy;
          value = worth(model, Policy.of(model, policy));
        }
        return value;
      }
    };
  }

  private static double worth(Model model, Policy policy) {
    try {
      return StartStates.worth(DynamicProgramming.evaluateExactly(model, policy));
    } catch (NoAnswerException e) {
      return Double.NaN;
    }
  }

  /** Returns each pair's chance. Tied actions, and those of an unvisited state, share it evenly. */
  private static double[] greedy(Run run, Model model) {
    double[] chances = new double[model.pairs()];
    for (int s = 0; s < model.states(); s++) {
      int[] best = bestActions(run, model, s);
      for (int a : best) {
        chances[model.pair(s, a)] = 1.0 / best.length;
      }
      for (int a = 0; best.length == 0 && a < model.actions(s); a++) {
        chances[model.pair(s, a)] = 1.0 / model.actions(s);
      }
    }
    return chances;
  }

  private static int[] bestActions(Run run, Model model, int state) {
    if (run.solver() instanceof Control learner) {
      int action = learner.action(state);
      return action < 0 ? new int[0] : new int[] {action};
    }
    return Ties.best(model, run.actionValues(), state, 0);
  }
}
