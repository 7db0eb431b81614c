package gridsweep.feature.analysis;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.command.Topic;
import gridsweep.feature.analysis.ChangePoints.Range;
import gridsweep.io.BadInputException;
import gridsweep.lab.Lab;
import gridsweep.world.Parameter;
import gridsweep.world.board.Board;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The commands that open an analysis. */
public record AnalysisCommands(Lab lab) {
  private static final String STEP_REWARD = "step-reward";

  public List<Command> rows() {
    return Stream.of(
            Command.of(
                    "compare", "The exact answer beside the run, or back", arguments -> compare())
                .listed(Topic.OPEN, "compare with the truth")
                .key("C", ""),
            Command.of(
                    "rounds", "Each round of policy iteration, side by side", arguments -> rounds())
                .listed(Topic.OPEN, "policy rounds")
                .key("P", () -> drawnInRounds() ? "rounds" : ""),
            Command.of(
                    "changes [PARAMETER] [FROM] [TO]",
                    "Where the optimal policy changes",
                    this::changes)
                .listed(Topic.OPEN, "where a policy changes")
                .completing(() -> lab.world().parameters().stream().map(Parameter::name).toList())
                .key("c", () -> searched().isPresent() ? "parameter" : ""))
        .map(lab::recorded)
        .toList();
  }

  /** The textbook shows the rounds on one table with two axes, as for the car rental. */
  private boolean drawnInRounds() {
    Board board = lab.world().board();
    return board.hasTwoAxes() && board.layers() == 1;
  }

  private String compare() {
    if (lab.activity().orElse(null) instanceof Comparison) {
      lab.endActivity();
      return "Back in the lab.";
    }
    lab.overlay(new Comparison());
    return "The run beside the exact answer. The policy view compares the policies.";
  }

  private String rounds() {
    lab.begin(new PolicyRounds(lab));
    return "Evaluating and improving…";
  }

  private Optional<String> searched() {
    return lab.activity().orElse(null) instanceof ChangePoints open
        ? Optional.of(open.range().parameter())
        : Optional.empty();
  }

  private String changes(Arguments arguments) {
    List<Parameter> all = lab.world().parameters();
    Parameter before = searched().map(lab.world()::parameter).orElse(all.get(all.size() - 1));
    Parameter parameter = arguments.choiceOrNext(all, Parameter::name, before);
    Range range = arguments.hasNext() ? typed(parameter, arguments) : usual(parameter);
    lab.begin(ChangePoints.search(lab, range));
    return "Searching along " + range.symbol() + "…";
  }

  private static Range typed(Parameter parameter, Arguments arguments) {
    double from = arguments.number(parameter.min(), parameter.max());
    double to = arguments.number(parameter.min(), parameter.max());
    if (from == to) {
      throw new CommandException("A range needs two different ends.");
    }
    return new Range(parameter.name(), Math.min(from, to), Math.max(from, to));
  }

  /** A reward has no natural ends; past twice the largest reward, little more happens. */
  private Range usual(Parameter parameter) {
    if (!parameter.name().equals(STEP_REWARD)) {
      double reach =
          2
              * Math.max(
                  1, Math.max(lab.world().model().largestReward(), Math.abs(parameter.value())));
      double low = parameter.min() <= -Parameter.UNBOUNDED ? -reach : parameter.min();
      double high = parameter.max() >= Parameter.UNBOUNDED ? reach : parameter.max();
      return lab.world().level().isPresent()
          ? new Range(parameter.name(), low, high)
          : valid(parameter, low, high);
    }
    double largest = Math.max(1, lab.world().with(STEP_REWARD, 0).model().largestReward());
    double low = Math.max(parameter.min(), Math.min(-2 * largest, parameter.value()));
    return new Range(STEP_REWARD, low, Math.max(0, parameter.value()));
  }

  /** A model file's probabilities may hold on only a part of a range. */
  private Range valid(Parameter parameter, double low, double high) {
    Range range = new Range(parameter.name(), furthest(parameter, low), furthest(parameter, high));
    if (range.high() == range.low()) {
      // Its refusal says which probabilities forbid a change.
      lab.world().with(parameter.name(), parameter.value() == low ? high : low);
    }
    return range;
  }

  /** Bisects, to six decimals, for the value nearest to an end that the world accepts. */
  private double furthest(Parameter parameter, double end) {
    double accepted = parameter.value();
    double refused = end;
    double trial = end;
    do {
      try {
        lab.world().with(parameter.name(), trial);
        accepted = trial;
      } catch (BadInputException invalid) {
        refused = trial;
      }
      trial = Math.rint((accepted + refused) / 2 * 1e6) / 1e6;
    } while (trial > Math.min(accepted, refused) && trial < Math.max(accepted, refused));
    return accepted;
  }
}
