package gridsweep.feature.analysis;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.Numbers;
import gridsweep.lab.BoardTable;
import gridsweep.lab.Lab;
import gridsweep.lab.experiment.Experiment;
import gridsweep.lab.run.PolicyChoice;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.Prospects;
import gridsweep.solver.dp.Solution;
import gridsweep.world.Actions;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Every policy that policy iteration passes through, to be seen side by side. */
public final class PolicyRounds extends Analysis<List<PolicyRound>> {
  private static final String NOTHING = "0";

  private final Lab lab;
  private int chosen = PolicyRound.MOST;

  PolicyRounds(Lab lab) {
    super(lab, task(lab.experiment()));
    this.lab = lab;
  }

  private static Supplier<List<PolicyRound>> task(Experiment experiment) {
    Model model = experiment.model();
    Policy first = first(experiment);
    return () -> PolicyRound.from(model, first);
  }

  /** Where actions are amounts, as in the car rental, the textbook begins by moving nothing. */
  private static Policy first(Experiment experiment) {
    Model model = experiment.model();
    int[] idle = IntStream.range(0, model.states()).map(s -> model.action(s, NOTHING)).toArray();
    boolean amounts =
        IntStream.range(0, idle.length).allMatch(s -> model.terminal(s) || idle[s] >= 0)
            && IntStream.range(0, idle.length).anyMatch(s -> model.action(s, "-1") >= 0);
    return amounts && experiment.settings().policy().equals(PolicyChoice.RANDOM)
        ? Policy.deterministic(model, idle)
        : experiment.policy();
  }

  /** Returns the number of the round whose values are on show; at first, the last. */
  public int chosen() {
    return Math.min(chosen, result().map(List::size).orElse(1) - 1);
  }

  @Override
  public List<Command> commands() {
    return List.of(
        lab.recorded(
                Command.of(
                    "round [N|previous]", "Choose a round of policy iteration", this::choose))
            .key("Left", "previous", "round")
            .key("Right", "", "round")
            .key("h", "previous", "")
            .key("l", "")
            .key("Space", ""),
        Command.of("values [policy]", "The round's values or actions, as text", this::table));
  }

  private String choose(Arguments arguments) {
    List<PolicyRound> rounds = required();
    List<Integer> numbers = IntStream.range(0, rounds.size()).boxed().toList();
    chosen = arguments.choiceOrNext(numbers, String::valueOf, chosen());
    PolicyRound round = rounds.get(chosen);
    String changes =
        chosen == 0
            ? "is the first policy"
            : "changed " + Numbers.count(round.changed().cardinality(), "action");
    return "π" + chosen + " " + changes + ". " + worth(round);
  }

  private static String worth(PolicyRound round) {
    Solution values = round.values();
    return "From the start it is worth "
        + Numbers.brief(Prospects.meanOverStarts(values.model(), values::value))
        + ".";
  }

  private String table(Arguments arguments) {
    PolicyRound round = required().get(chosen());
    Model model = lab.world().model();
    boolean policy =
        arguments.hasNext()
            && arguments.choice(List.of("values", "policy"), w -> w).equals("policy");
    IntFunction<String> text =
        state ->
            policy
                ? Actions.joined(model, state, round.actions(state))
                : Numbers.fixed(round.values().value(state), 4);
    return BoardTable.aligned(BoardTable.of(lab.world().board(), text));
  }

  @Override
  String summary(List<PolicyRound> rounds) {
    int last = rounds.size() - 1;
    if (Arrays.stream(rounds.get(last).values().values()).anyMatch(Double::isInfinite)) {
      return "π"
          + last
          + " still loses for ever somewhere. Where every q is -inf, no step looks better.";
    }
    if (last == 0) {
      return "No greedy step improves π0. " + worth(rounds.get(0));
    }
    if (rounds.size() == PolicyRound.MOST) {
      return "These are the first " + PolicyRound.MOST + " rounds. " + worth(rounds.get(last));
    }
    return "No greedy step improves π"
        + last
        + ". Actions changed on the way: "
        + rounds.stream()
            .skip(1)
            .map(round -> Numbers.count(round.changed().cardinality()))
            .collect(Collectors.joining(", "))
        + ".";
  }

  @Override
  public long bytes() {
    Model model = lab.world().model();
    return result().map(List::size).orElse(0) * (12L * model.states() + 4L * model.pairs());
  }
}
