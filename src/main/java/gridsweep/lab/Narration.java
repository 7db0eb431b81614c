package gridsweep.lab;

import gridsweep.command.Numbers;
import gridsweep.lab.experiment.Accuracy;
import gridsweep.lab.experiment.Experiment;
import gridsweep.lab.history.Recording;
import gridsweep.lab.run.Run;
import gridsweep.solver.dp.Solution;
import java.util.Optional;
import java.util.stream.IntStream;

/** The sentence that says what just happened in a run. */
public final class Narration {
  private Narration() {}

  /** Describes the last whole round, or how far the one under way has come. */
  static String progress(Recording recording, boolean stopped) {
    Experiment experiment = recording.experiment();
    Run run = experiment.run();
    if (!stopped && run.solver().stepsInRound() > 0 && run.solver().rounds() > 0) {
      // The sentence stands until the next round ends, so a count of steps would go stale.
      return "Past " + run.units().round() + " " + Numbers.count(experiment.rounds()) + ".";
    }
    if (run.solver().stepsInRound() > 0 || run.solver().rounds() == 0) {
      return "Now at " + position(experiment) + ".";
    }
    return (run.afterRound(experiment.rounds()) + " " + verdict(recording, stopped)).strip();
  }

  static String position(Experiment experiment) {
    Run.Units units = experiment.run().units();
    long steps = experiment.solver().stepsInRound();
    return units.round()
        + " "
        + Numbers.count(experiment.rounds())
        + (steps == 0 ? "" : " + " + Numbers.count(steps, units.step()));
  }

  /** Compares the run with the true values. */
  public static String verdict(Recording recording) {
    return (verdict(recording, true) + " " + String.join(" ", recording.experiment().run().notes()))
        .strip();
  }

  private static String verdict(Recording recording, boolean thorough) {
    Experiment experiment = recording.experiment();
    Optional<Solution> truth = experiment.truth().solution();
    if (truth.isEmpty()) {
      return experiment.truth().failure().orElse("");
    }
    if (!experiment.run().units().equals(Run.Units.SWEEPS)) {
      return experiment.run().verdict(truth.get(), thorough);
    }
    Accuracy accuracy = recording.accuracy();
    if (accuracy.right()) {
      String notes = String.join(" ", truth.get().notes());
      return (hasEndlessLoss(truth.get())
              ? "Cells that lose for ever fall towards -inf; the others are right."
              : "Every value is within "
                  + Numbers.brief(experiment.truth().tolerance())
                  + " of the truth.")
          + (notes.isEmpty() ? "" : " " + notes);
    }
    if (experiment.run().settled() && accuracy.error() > Accuracy.RIGHT) {
      return "The table has settled, but "
          + Numbers.brief(accuracy.error())
          + " away from the true values"
          + (experiment.model().gamma() == 1
              ? ": at γ 1 a free loop can hold up a wrong value. The error view shows where."
              : ".");
    }
    return recording.isSmall() ? arrows(experiment, accuracy) : "";
  }

  private static boolean hasEndlessLoss(Solution truth) {
    return truth.model().gamma() == 1
        && IntStream.range(0, truth.model().states())
            .anyMatch(state -> Double.isInfinite(truth.value(state)));
  }

  private static String arrows(Experiment experiment, Accuracy accuracy) {
    String subject = experiment.run().shownPolicy() == null ? "The greedy policy" : "The policy";
    int states = experiment.model().nonTerminalStates();
    return experiment
        .optimum()
        .solution()
        .map(accuracy::optimalStates)
        .map(
            optimal ->
                optimal == states
                    ? "everywhere"
                    : "in " + Numbers.count(optimal) + " of " + Numbers.count(states))
        .map(where -> subject + " is optimal " + where + ".")
        .orElse("");
  }
}
