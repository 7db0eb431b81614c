package gridsweep.feature.analysis;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.command.Numbers;
import gridsweep.lab.BoardTable;
import gridsweep.lab.Lab;
import gridsweep.solver.Model;
import gridsweep.solver.dp.PolicyChanges;
import gridsweep.solver.dp.PolicyChanges.Change;
import gridsweep.solver.dp.PolicyChanges.Switch;
import gridsweep.world.Actions;
import gridsweep.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.DoubleAccumulator;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The points on one parameter's range at which the optimal policy changes. */
public final class ChangePoints extends Analysis<List<Change>> {
  private static final int NAMED_SWITCHES = 2;
  private static final int LISTED_POINTS = 8;

  /** The stretch of a parameter that is searched. */
  public record Range(String parameter, double low, double high) {
    public String symbol() {
      return parameter.equals("gamma") ? "γ" : parameter;
    }
  }

  private final Lab lab;
  private final Range range;
  private final List<Change> found;
  private final DoubleAccumulator reached;
  private @Nullable Change crossed;

  private ChangePoints(
      Lab lab,
      Range range,
      List<Change> found,
      DoubleAccumulator reached,
      Supplier<List<Change>> search) {
    super(lab, search);
    this.lab = lab;
    this.range = range;
    this.found = found;
    this.reached = reached;
  }

  static ChangePoints search(Lab lab, Range range) {
    World world = lab.world();
    List<Change> found = Collections.synchronizedList(new ArrayList<>());
    DoubleAccumulator reached = new DoubleAccumulator(Math::max, range.low());
    DoubleFunction<Model> family =
        value -> {
          reached.accumulate(value);
          return world.with(range.parameter(), value).model();
        };
    return new ChangePoints(
        lab,
        range,
        found,
        reached,
        () -> PolicyChanges.find(family, range.low(), range.high(), found::add));
  }

  public Range range() {
    return range;
  }

  /** Returns the points that have been found so far, in ascending order. */
  public List<Change> points() {
    return List.copyOf(found);
  }

  /** Returns how much of the range has been searched, in percent. */
  public int percent() {
    return (int) (100 * (reached.get() - range.low()) / (range.high() - range.low()));
  }

  /** Returns the point that the last jump went over. */
  public Optional<Change> crossed() {
    return Optional.ofNullable(crossed);
  }

  /** Returns the parameter as it is now. */
  public double now() {
    return lab.world().parameter(range.parameter()).value();
  }

  /** Counts the points below the parameter as it is now. */
  public int stretch() {
    double now = now();
    return (int) points().stream().filter(point -> point.at() < now).count();
  }

  /** Returns where a point is, to four decimals, or more in a narrow range. */
  public String place(Change point) {
    int decimals = Math.max(4, 4 - (int) Math.ceil(Math.log10(range.high() - range.low())));
    return Numbers.fixed(point.at(), decimals);
  }

  /** Says which states change at a point, as the parameter rises. */
  public String describe(Change point) {
    Model model = lab.world().model();
    List<Switch> switches = point.switches();
    if (switches.size() > NAMED_SWITCHES) {
      return Numbers.count(switches.size(), "state");
    }
    return switches.stream()
        .map(
            each ->
                model.stateName(each.state())
                    + ": "
                    + Actions.symbol(model, each.state(), each.from())
                    + " to "
                    + Actions.symbol(model, each.state(), each.to()))
        .collect(Collectors.joining("; "));
  }

  @Override
  public List<Command> commands() {
    return List.of(
        Command.of("jump up|down|N", "Go over the next point, or to just past point N", this::jump)
            .completing(() -> List.of("up", "down"))
            .key("Left", "down", "jump")
            .key("Right", "up", "jump")
            .key("Up", "down", "")
            .key("Down", "up", "")
            .key("h", "down", "")
            .key("l", "up", "")
            .key("Space", "up", ""),
        Command.of("status", "The points, as text", arguments -> BoardTable.aligned(table())));
  }

  @Override
  public boolean keeps(String command) {
    return command.equals("changes");
  }

  private String jump(Arguments arguments) {
    boolean searching = result().isEmpty() && failure().isEmpty();
    List<Change> points = points();
    int from = stretch();
    int to =
        arguments.flag("up")
            ? from + 1
            : arguments.flag("down") ? from - 1 : (int) arguments.whole(0, points.size());
    // A stretch whose upper end is still unknown has no middle yet.
    if (to >= points.size() && searching) {
      throw new CommandException("Still searching further up.");
    }
    if (to < 0 || to > points.size()) {
      throw new CommandException("There is no further point that way.");
    }
    double low = to == 0 ? range.low() : points.get(to - 1).at();
    double end = result().isPresent() ? range.high() : to == 0 ? low : points.get(to - 1).above();
    double value = plainestBetween(low, to < points.size() ? points.get(to).at() : end);
    String parameter = range.parameter();
    lab.change(experiment -> experiment.withParameter(parameter, value));
    lab.journal().add("jump " + to);
    String now = range.symbol() + " is " + Numbers.exact(value) + ".";
    crossed = to == from ? null : points.get(to < from ? to : to - 1);
    return crossed()
        .map(point -> now + " Going up past " + place(point) + " changes " + describe(point) + ".")
        .orElse(now);
  }

  /** Returns the number with the fewest digits in the middle half of an interval. */
  private static double plainestBetween(double low, double high) {
    double middle = (low + high) / 2;
    return IntStream.rangeClosed(0, 12)
        .mapToDouble(decimals -> Double.parseDouble(Numbers.fixed(middle, decimals)))
        .filter(rounded -> Math.abs(rounded - middle) <= (high - low) / 4)
        .findFirst()
        .orElse(middle);
  }

  /** Returns a header, and a row for each point. */
  public List<List<String>> table() {
    List<List<String>> table = new ArrayList<>(List.of(List.of("", range.symbol(), "changes")));
    for (Change point : required()) {
      table.add(List.of(String.valueOf(table.size()), place(point), describe(point)));
    }
    return table;
  }

  @Override
  String summary(List<Change> points) {
    String where =
        "With "
            + range.symbol()
            + " from "
            + Numbers.exact(range.low())
            + " to "
            + Numbers.exact(range.high());
    if (points.isEmpty()) {
      return where + ", the optimal policy never changes.";
    }
    String list = points.stream().map(this::place).collect(Collectors.joining(", ", ": ", ""));
    return where
        + ", the policy changes at "
        + Numbers.count(points.size(), "point")
        + (points.size() <= LISTED_POINTS ? list : "")
        + ".";
  }

  @Override
  public long bytes() {
    return points().stream().mapToLong(point -> 100 + 30L * point.switches().size()).sum();
  }
}
