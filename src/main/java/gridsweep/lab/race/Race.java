package gridsweep.lab.race;

import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.lab.Activity;
import gridsweep.lab.Experiment;
import gridsweep.lab.Lab;
import gridsweep.lab.Slice;
import gridsweep.lab.Truth;
import gridsweep.lab.run.Method;
import gridsweep.lab.run.Settings;
import gridsweep.solver.dp.Order;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Methods side by side on one world, all from nothing, each given the same budget of work. */
public final class Race implements Activity {
  public static final int FEWEST_LANES = 2;
  public static final int MOST_LANES = 4;

  private static final long TRUTH_POLL_MILLIS = 50;
  private static final Set<String> KEPT = Set.of("speed", "view");

  /** Work handed out on top of an earlier budget, and its line in the journal. */
  private record Grant(long before, Consumer<String> line) {
    void reaches(long budget) {
      line.accept(budget > before ? "spend " + (budget - before) : "");
    }
  }

  private final Lab lab;
  private final List<Method> methods;
  private final Deque<Grant> grants = new ArrayDeque<>();
  private List<Entry> entries;
  private Currency currency = Currency.OPERATIONS;
  private List<Lane> lanes = List.of();
  private long sweepCost;

  /** What every lane is working up to now, on its way to the budget. */
  private long stage;

  private long budget;
  private boolean running;

  Race(Lab lab, List<Method> methods, List<Entry> entries) {
    this.lab = lab;
    this.methods = methods;
    this.entries = entries;
    enter(entries, currency);
  }

  /** Lines the lanes up at the start. If one cannot run, nothing changes. */
  void enter(List<Entry> field, Currency unit) {
    if (field.size() < FEWEST_LANES || field.size() > MOST_LANES) {
      throw new CommandException("A race has two, three or four lanes.");
    }
    List<Lane> lined = lineUp(field, unit);
    pause();
    lanes = lined;
    entries = List.copyOf(field);
    currency = unit;
    sweepCost = unit.ofSweep(lab.world().model());
    stage = 0;
    budget = 0;
    grants.clear();
  }

  private List<Lane> lineUp(List<Entry> field, Currency unit) {
    boolean oneMethod = field.stream().map(Entry::method).distinct().count() == 1;
    boolean oneOrder =
        field.stream()
            .filter(e -> e.method().ordered())
            .allMatch(e -> e.order() == Order.SYNCHRONOUS);
    List<Lane> lined = new ArrayList<>();
    for (Entry entry : field) {
      Settings settings = lab.experiment().settings().with(entry.method()).with(entry.order());
      Experiment experiment = lab.experiment().afresh(settings);
      Optional<String> failure = experiment.truth().failure();
      if (failure.isPresent()) {
        throw new CommandException("There are no true values to race to. " + failure.get());
      }
      String name =
          oneMethod && entry.method().ordered()
              ? entry.order().label()
              : oneOrder ? entry.method().name() : entry.word();
      lined.add(new Lane(name, experiment, unit));
    }
    return List.copyOf(lined);
  }

  public List<Method> methods() {
    return methods;
  }

  public List<Entry> entries() {
    return entries;
  }

  public List<Lane> lanes() {
    return lanes;
  }

  public Currency currency() {
    return currency;
  }

  public Standings standings() {
    return new Standings(lanes, currency);
  }

  /** Returns the work that each lane has been given so far. */
  public long given() {
    return over() ? lanes.stream().mapToLong(Lane::spent).max().orElse(0) : stage;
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

  public boolean running() {
    return running;
  }

  boolean busy() {
    return !over() && (running || stage < budget || lanes.stream().anyMatch(l -> l.owes(stage)));
  }

  /** Gives each lane more work. */
  String give(long more) {
    endRun();
    if (!over()) {
      Grant grant = grant();
      budget += more;
      grant.reaches(budget);
    }
    return work(true);
  }

  String run() {
    if (!over()) {
      grant();
      running = true;
      lab.pace().start();
    }
    return work(true);
  }

  private Grant grant() {
    grants.push(new Grant(budget, lab.journal().reserve()));
    return grants.getFirst();
  }

  private void endRun() {
    if (running) {
      pause();
    }
  }

  /** Stops as soon as the lanes are level, and writes down how far they really went. */
  @Override
  public void pause() {
    while (!grants.isEmpty() && grants.getFirst().before() >= stage) {
      grants.pop().reaches(stage);
    }
    if (!grants.isEmpty()) {
      grants.getFirst().reaches(stage);
    }
    running = false;
    budget = stage;
  }

  /** Runs the lanes again, up to the budget before the last one. */
  String undo() {
    endRun();
    if (grants.isEmpty()) {
      return "There is nothing to undo.";
    }
    lanes = lineUp(entries, currency);
    budget = grants.pop().before();
    stage = budget;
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

  private Stream<Truth> truths() {
    return lanes.stream()
        .flatMap(lane -> Stream.of(lane.experiment().truth(), lane.experiment().optimum()));
  }

  @Override
  public long millisUntilDue() {
    if (!busy()) {
      return IDLE;
    }
    if (truths().anyMatch(Truth::pending)) {
      return TRUTH_POLL_MILLIS;
    }
    return running && stage == budget && level() ? lab.pace().millisUntilDue() : 0;
  }

  private boolean level() {
    return lanes.stream().noneMatch(lane -> lane.owes(stage));
  }

  @Override
  public String work(boolean paced) {
    truths().forEach(paced ? Truth::awaitBriefly : Truth::awaited);
    if (truths().anyMatch(Truth::pending)) {
      return "Finding the true values to race to…";
    }
    Optional<String> failure = truths().findFirst().flatMap(Truth::failure);
    if (failure.isPresent()) {
      pause();
      return failure.get();
    }
    Slice slice = new Slice();
    while (busy() && !slice.isOver() && (!level() || raise(paced))) {
      lanes.forEach(lane -> lane.spend(stage, slice));
    }
    if (over()) {
      pause();
    }
    return news();
  }

  /** Moves the stage on, if the budget or the pace allows. */
  private boolean raise(boolean paced) {
    if (running && stage == budget) {
      long due = paced ? Math.min(lab.pace().due(), 1 + stage / sweepCost) : 1;
      lab.pace().spend(due);
      budget += due * (paced && lab.pace().inSteps() ? backupCost() : sweepCost);
    }
    long before = stage;
    stage = Math.min(budget, stage + Math.max(sweepCost, stage / 100));
    return stage > before;
  }

  String news() {
    if (stage == 0) {
      return "At the start. One sweep's worth is " + amount(sweepCost) + ".";
    }
    String after = over() ? "Finished. " : "After " + amount(stage) + " each. ";
    return after + standings().verdict();
  }

  private String amount(long work) {
    return Standings.count(work) + " " + currency.label();
  }

  @Override
  public void close() {
    pause();
  }
}
