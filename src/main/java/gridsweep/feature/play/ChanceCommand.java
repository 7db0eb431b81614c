package gridsweep.feature.play;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.command.Numbers;
import gridsweep.lab.Lab;
import gridsweep.lab.episode.StartStates;
import gridsweep.lab.experiment.Experiment;
import gridsweep.lab.experiment.TrueValues;
import gridsweep.lab.methods.EpisodeSettings;
import gridsweep.lab.run.PolicyChoice;
import gridsweep.lab.run.Run;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.Prospects;
import gridsweep.world.World;
import java.util.List;
import java.util.stream.IntStream;

/** A policy's exact chance of reaching the goal, with and without a time limit. */
record ChanceCommand(Lab lab) {
  private static final int LONGEST_LIMIT = 1_000_000;

  /** A limit costs a sweep for each step. */
  private static final long MOST_BACKUPS = 500_000_000;

  private record NamedPolicy(String label, Policy policy) {}

  Command command() {
    return Command.of(
            "chance [STEPS] [POLICY]", "A policy's exact chance of reaching the goal", this::tell)
        .completing(() -> List.of("optimal", "random"));
  }

  private String tell(Arguments arguments) {
    Experiment experiment = lab.experiment();
    Model model = experiment.model();
    PolicyArguments request = PolicyArguments.read(arguments, LONGEST_LIMIT);
    long limit =
        request
            .count()
            .orElse((long) experiment.settings().get(EpisodeSettings.MAX_STEPS).orElse(0));
    if (limit * model.pairs() > MOST_BACKUPS) {
      throw new CommandException(
          "In a world of this size the limit can be at most "
              + Numbers.count(MOST_BACKUPS / model.pairs(), "step")
              + ".");
    }
    NamedPolicy subject = request.policy().map(this::named).orElseGet(this::shown);
    TrueValues truth = lab.trueValues().of(model, subject.policy());
    World world = lab.world();
    return lab.reply(() -> report(world, subject, truth.awaited(), limit));
  }

  private static String report(World world, NamedPolicy subject, TrueValues truth, long limit) {
    Model model = world.model();
    String worth =
        "The "
            + subject.label()
            + " policy "
            + truth
                .solution()
                .map(values -> "is worth " + Numbers.brief(StartStates.worth(values)))
                .orElse("has no value");
    if (IntStream.range(0, model.states()).noneMatch(world::isGoal)) {
      return worth + ". This world has no goal to reach.";
    }
    String ever = percent(Prospects.chanceOfGoal(model, subject.policy(), world::isGoal));
    String inTime =
        limit == 0
            ? ""
            : ", and "
                + percent(
                    Prospects.chanceOfGoal(model, subject.policy(), world::isGoal, (int) limit))
                + " within "
                + Numbers.count(limit, "step");
    return worth + ". It reaches the goal " + ever + " of the time" + inTime + ".";
  }

  private NamedPolicy named(PolicyChoice choice) {
    Experiment experiment = lab.experiment();
    return new NamedPolicy(
        choice.label(),
        choice.on(experiment.model(), () -> Experiment.solved(experiment.optimum()).policy()));
  }

  /** Returns the policy that the run is about. */
  private NamedPolicy shown() {
    Experiment experiment = lab.experiment();
    Run run = experiment.run();
    Policy learned = run.learnedPolicy();
    if (learned != null) {
      return new NamedPolicy("learned", learned);
    }
    if (run.target() != null) {
      return new NamedPolicy(experiment.settings().policy().label(), experiment.policy());
    }
    Policy current = run.shownPolicy();
    return current == null || lab.recording().accuracy().ended()
        ? named(PolicyChoice.OPTIMAL)
        : new NamedPolicy("current", current);
  }

  private static String percent(double chance) {
    return (chance > 1e-12 && chance < 1e-4
            ? Numbers.brief(100 * chance)
            : Numbers.fixed(100 * chance, 2))
        + "%";
  }
}
