package gridsweep.feature.race;

import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.io.BadInputException;
import gridsweep.lab.Activity;
import gridsweep.lab.Lab;
import gridsweep.lab.experiment.Experiment;
import gridsweep.lab.experiment.TrueValues;
import gridsweep.lab.history.UndoStack;
import gridsweep.lab.run.RunSettings;
import gridsweep.lab.runtime.TimeSlice;
import gridsweep.solver.dp.Order;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Methods side by side on one world, from the same start, each given the same budget of work. */
public final class Race implements Activity {
  public static final int FEWEST_LANES = 2;
  public static final int MOST_LANES = 4;

  private static final long TRUTH_POLL_MILLIS = 50;
  private static final Set<String> KEPT = Set.of("speed", "view");

  /** One increase of the budget, and its line in the history. */
  private record Increment(long before, Consumer<String> line) {
    void reaches(long budget) {
      line.accept(budget > before ? "spend " + (budget - before) : "");
    }
  }

  private final Lab lab;

  private final UndoStack<Increment> increments = new UndoStack<>();
  private List<RaceEntry> entries;
  private WorkUnit unit = WorkUnit.OPERATIONS;
  private List<Lane> lanes = List.of();
  private long sweepCost;

  /** The work that every lane must reach next. It rises in steps to the budget. */
  private long target;

  private long budget;
  private boolean running;
  private boolean chartsReturns;

  Race(Lab lab, List<RaceEntry> entries) {
    this.lab = lab;

    this.entries = entries;
    enter(entries, unit);
  }

  /** Restarts the race with these entries. If one cannot run, nothing changes. */
  void enter(List<RaceEntry> chosen, WorkUnit unit) {
    if (chosen.size() < FEWEST_LANES || chosen.size() > MOST_LANES) {
      throw new CommandException("A race has two, three or four lanes.");
    }
    List<Lane> made = makeLanes(chosen, unit);
    pause();
    lanes = made;
    entries = List.copyOf(chosen);
    this.unit = unit;
    sweepCost = unit.ofSweep(lab.world().model());
    target = 0;
    budget = 0;
    increments.remove(0, Long.MAX_VALUE);
  }

  private List<Lane> makeLanes(List<RaceEntry> chosen, WorkUnit unit) {
    boolean oneMethod = chosen.stream().map(RaceEntry::method).distinct().count() == 1;
    boolean oneOrder =
        chosen.stream()
            .filter(e -> e.method().ordered())
            .allMatch(e -> e.order() == Order.SYNCHRONOUS);
    List<Lane> made = new ArrayList<>();
    for (RaceEntry entry : chosen) {
      RunSettings settings = lab.experiment().settings().with(entry.method()).with(entry.order());
      Experiment experiment =
          lab.prepared("setting up the race", () -> lab.experiment().restartedWith(settings));
      Optional<String> failure = experiment.truth().failure();
      if (failure.isPresent()) {
        throw new CommandException("There are no true values to race to. " + failure.get());
      }
      String name =
          oneMethod && entry.method().ordered()
              ? entry.order().label()
              : oneOrder ? entry.method().name() : entry.word();
      made.add(new Lane(name, experiment, unit));
    }
    return List.copyOf(made);
  }

  public List<RaceEntry> entries() {
    return entries;
  }

  public List<Lane> lanes() {
    return lanes;
  }

  public WorkUnit unit() {
    return unit;
  }

  public Standings standings() {
    return new Standings(lanes, unit);
  }

  /** Returns the work that each lane has been given so far. */
  public long given() {
    return over() ? lanes.stream().mapToLong(Lane::spent).max().orElse(0) : target;
  }

  /** Returns the cost of one sweep of value iteration, which is what one key press hands out. */
  public long sweepCost() {
    return sweepCost;
  }

  long backupCost() {
    return Math.max(1, sweepCost / Math.max(1, lab.world().model().nonTerminalStates()));
  }

  public boolean over() {
    return lanes.stream().allMatch(Lane::done);
  }

  /** Tells whether the chart shows what the lanes earn, and not their error. */
  public boolean chartsReturns() {
    return chartsReturns;
  }

  void chartReturns(boolean returns) {
    chartsReturns = returns;
  }

  public boolean running() {
    return running;
  }

  boolean busy() {
    return !over() && (running || target < budget || !caughtUp());
  }

  /** Gives each lane more work. */
  String give(long more) {
    endRun();
    if (!over()) {
      Increment increment = increment();
      budget += more;
      increment.reaches(budget);
    }
    return work(true);
  }

  String run() {
    if (!over()) {
      increment();
      running = true;
      lab.speed().start();
    }
    return work(true);
  }

  private Increment increment() {
    Increment increment = new Increment(budget, lab.journal().reserve());
    increments.push(budget, increment);
    return increment;
  }

  private void endRun() {
    if (running) {
      pause();
    }
  }

  /** Stops once all lanes have done equal work, and records how much that was. */
  @Override
  public void pause() {
    increments.remove(target, Long.MAX_VALUE).forEach(unspent -> unspent.reaches(target));
    increments.before(target).ifPresent(last -> last.reaches(target));
    running = false;
    budget = target;
  }

  /** Runs the lanes again, up to the budget before the last one. */
  String undo() {
    endRun();
    List<Lane> fresh = makeLanes(entries, unit);
    Optional<Increment> last = increments.pop();
    if (last.isEmpty()) {
      return "There is nothing to undo.";
    }
    lanes = fresh;
    budget = last.get().before();
    target = budget;
    return work(true);
  }

  @Override
  public List<Command> commands() {
    return new RaceCommands(lab, this).rows();
  }

  @Override
  public boolean keeps(String command) {
    return KEPT.contains(command);
  }

  private Stream<TrueValues> truths() {
    return lanes.stream()
        .flatMap(lane -> Stream.of(lane.experiment().truth(), lane.experiment().optimum()));
  }

  @Override
  public long millisUntilDue() {
    if (!busy()) {
      return IDLE;
    }
    if (truths().anyMatch(TrueValues::pending)) {
      return TRUTH_POLL_MILLIS;
    }
    return running && target == budget && caughtUp() ? lab.speed().millisUntilDue() : 0;
  }

  private boolean caughtUp() {
    return lanes.stream().noneMatch(lane -> lane.isBehind(target));
  }

  @Override
  public String work(boolean paced) {
    truths().forEach(paced ? TrueValues::awaitBriefly : TrueValues::awaited);
    if (truths().anyMatch(TrueValues::pending)) {
      return "Finding the true values to race to…";
    }
    Optional<String> failure = truths().findFirst().flatMap(TrueValues::failure);
    if (failure.isPresent()) {
      pause();
      return failure.get();
    }
    TimeSlice slice = new TimeSlice();
    while (busy() && !slice.isOver() && (!caughtUp() || raiseTarget(paced))) {
      lanes.forEach(lane -> lane.spend(target, slice));
    }
    try {
      lanes.forEach(lane -> lane.experiment().run().throwIfFailed());
    } catch (BadInputException e) {
      pause();
      throw e;
    }
    if (over()) {
      pause();
    }
    return statusText();
  }

  /** Raises the target, if the budget and the speed allow. */
  private boolean raiseTarget(boolean paced) {
    if (running && target == budget) {
      long due = paced ? Math.min(lab.speed().due(), 1 + target / sweepCost) : 1;
      lab.speed().spend(due);
      budget += due * (paced && lab.speed().inSteps() ? backupCost() : sweepCost);
    }
    long before = target;
    target = Math.min(budget, target + Math.max(sweepCost, target / 100));
    return target > before;
  }

  String statusText() {
    if (target == 0) {
      return "At the start. One sweep's worth is " + amount(sweepCost) + ".";
    }
    String after = over() ? "Finished. " : "After " + amount(target) + " each. ";
    return after + standings().verdict();
  }

  private String amount(long work) {
    return Standings.count(work) + " " + unit.label();
  }

  @Override
  public void close() {
    pause();
  }

  @Override
  public long bytes() {
    return lanes.stream().mapToLong(Lane::bytes).sum() + increments.bytes();
  }
}
