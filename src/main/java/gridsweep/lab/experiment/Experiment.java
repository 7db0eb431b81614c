package gridsweep.lab.experiment;

import gridsweep.command.CommandException;
import gridsweep.lab.run.InitialValues;
import gridsweep.lab.run.Inspection;
import gridsweep.lab.run.Run;
import gridsweep.lab.run.RunSettings;
import gridsweep.lab.run.RunStart;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.Solver;
import gridsweep.solver.Work;
import gridsweep.solver.dp.Solution;
import gridsweep.world.World;
import gridsweep.world.board.Board;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A method at work on a world. Changing either gives a new experiment that goes on from this one's
 * values and counts.
 */
public final class Experiment {
  private static final long QUICK_OUTCOMES = 200_000;

  /** What was asked for; {@code revision} tells the user's edits of a world apart. */
  private record Configuration(
      World world, long revision, RunSettings settings, Policy policy, InitialValues initial) {
    Configuration with(InitialValues other) {
      return new Configuration(world, revision, settings, policy, other);
    }
  }

  /** What the runs before the present one had done. */
  private static final class EarlierWork {
    static final EarlierWork NONE = new EarlierWork(0, Work.NONE, new long[0]);

    final long rounds;
    final Work work;
    final long[] updates;

    EarlierWork(long rounds, Work work, long[] updates) {
      this.rounds = rounds;
      this.work = work;
      this.updates = updates;
    }
  }

  private final TrueValuesCache trueValues;
  private final Configuration setup;
  private final EarlierWork past;
  private final Run run;

  private Experiment(TrueValuesCache trueValues, Configuration setup, EarlierWork past, Run run) {
    this.trueValues = trueValues;
    this.setup = setup;
    this.past = past;
    this.run = run;
    if (!isSmall()) {
      run.solver().planOn(trueValues.background());
    }
  }

  public static Experiment start(World world, RunSettings settings, TrueValuesCache trueValues) {
    return start(world, settings, InitialValues.NONE, trueValues);
  }

  /** Starts from the values that the user has set, and from nothing elsewhere. */
  public static Experiment start(
      World world, RunSettings settings, InitialValues initial, TrueValuesCache trueValues) {
    return start(
        new Configuration(world, 0, settings, policy(world, settings, trueValues), initial),
        trueValues);
  }

  private static Experiment start(Configuration setup, TrueValuesCache trueValues) {
    RunStart from =
        RunStart.fresh(setup.world(), setup.settings(), setup.policy(), setup.initial());
    return new Experiment(
        trueValues, setup, EarlierWork.NONE, setup.settings().method().start(from));
  }

  private static Run begin(
      Configuration setup, double @Nullable [] values, @Nullable Run previous) {
    return setup
        .settings()
        .method()
        .start(
            new RunStart(
                setup.world(),
                setup.settings(),
                setup.policy(),
                values,
                setup.initial(),
                previous));
  }

  private static Policy policy(World world, RunSettings settings, TrueValuesCache trueValues) {
    Model model = world.model();
    return settings.policy().on(model, () -> solved(trueValues.optimum(model)).policy());
  }

  /** Waits for a true answer, and refuses the command if there is none. */
  public static Solution solved(TrueValues truth) {
    return truth
        .awaited()
        .solution()
        .orElseThrow(() -> new CommandException(truth.failure().orElse("That was interrupted.")));
  }

  public World world() {
    return setup.world();
  }

  public Model model() {
    return setup.world().model();
  }

  /** Tells whether the whole world can be measured for every frame. */
  public boolean isSmall() {
    return model().states() <= TrueValuesCache.SMALL_WORLD;
  }

  /** Tells whether a few passes over all of a model's outcomes take less than a frame. */
  public static boolean isQuick(Model model) {
    return model.states() <= TrueValuesCache.SMALL_WORLD && model.totalOutcomes() <= QUICK_OUTCOMES;
  }

  public RunSettings settings() {
    return setup.settings();
  }

  /** Returns the policy that the settings name. */
  public Policy policy() {
    return setup.policy();
  }

  /** Returns the values that the user has set. */
  public InitialValues initialValues() {
    return setup.initial();
  }

  public long revision() {
    return setup.revision();
  }

  public Run run() {
    return run;
  }

  public Solver solver() {
    return run.solver();
  }

  /** Returns the true values that this run should converge to. */
  public TrueValues truth() {
    return trueValues.of(model(), run.target());
  }

  public TrueValues optimum() {
    return trueValues.optimum(model());
  }

  public long rounds() {
    return past.rounds + solver().rounds();
  }

  public Work work() {
    return past.work.plus(solver().work());
  }

  public long updates(int state) {
    return (past.updates.length == 0 ? 0 : past.updates[state]) + solver().updates(state);
  }

  /** Returns the values on show; where there is none, the one that the user set, or else 0. */
  public double[] values() {
    return values(initialValues());
  }

  private double[] values(InitialValues initial) {
    boolean blank = !run.takesInitialValues() && solver().steps() == 0;
    double[] values = new double[model().states()];
    for (int state = 0; state < values.length; state++) {
      double value = initial.over(state, blank ? Double.NaN : run.shownValue(state));
      values[state] = Double.isNaN(value) ? 0 : value;
    }
    return values;
  }

  /** Explains a state's update in at most {@code rows} rows. */
  public Inspection inspect(int state, int rows) {
    return run.inspect(state, rows, truth().solution().orElse(null));
  }

  public Experiment copy() {
    return new Experiment(trueValues, setup, past, run.copy());
  }

  /** Starts again from nothing, with the same world and settings. */
  public Experiment reset() {
    return start(setup.with(InitialValues.NONE), trueValues);
  }

  /** Starts again with other settings, from nothing but the values that the user has set. */
  public Experiment restartedWith(RunSettings settings) {
    return start(under(settings), trueValues);
  }

  public Experiment with(RunSettings settings) {
    return continueAs(under(settings), keepsPolicy(settings) ? run : null);
  }

  private boolean keepsPolicy(RunSettings settings) {
    return settings.policy().equals(settings().policy());
  }

  private Configuration under(RunSettings settings) {
    Policy policy = keepsPolicy(settings) ? policy() : policy(world(), settings, trueValues);
    return new Configuration(world(), revision(), settings, policy, initialValues());
  }

  /** Goes on in a world with the same states and actions, such as one with another γ. */
  public Experiment withParameter(String name, double value) {
    World world = world().with(name, value);
    boolean samePairs = world.model().pairs() == model().pairs();
    return continueAs(in(world, revision()), samePairs ? run : null);
  }

  /** Goes on in another world, where each state takes the value of the old state in that cell. */
  public Experiment edited(World world, long revision) {
    return continueAs(in(world, revision), null);
  }

  /** Sets some states' values. A method that cannot take them keeps them for the next one. */
  public Experiment withValue(int[] states, double value) {
    InitialValues set = initialValues().with(model(), states, value);
    Configuration next = setup.with(set.carriedTo(model(), state -> state));
    if (!run.takesInitialValues()) {
      return new Experiment(trueValues, next, past, run);
    }
    Run begun = begin(setup.with(set), values(set), run);
    return new Experiment(
        trueValues, next, begun.continuesPrevious() ? pastIn(world()) : EarlierWork.NONE, begun);
  }

  private Configuration in(World world, long revision) {
    InitialValues initial =
        initialValues().carriedTo(world.model(), s -> stateInSamePlace(world, s));
    return new Configuration(
        world, revision, settings(), policy(world, settings(), trueValues), initial);
  }

  private Experiment continueAs(Configuration next, @Nullable Run previous) {
    double[] old = values();
    double[] values = new double[next.world().model().states()];
    boolean untouched = work().equals(Work.NONE);
    for (int state = 0; state < values.length; state++) {
      int was = stateInSamePlace(next.world(), state);
      values[state] = was < 0 || next.world().model().terminal(state) ? 0 : old[was];
      untouched &= values[state] == 0;
    }
    Run begun = begin(next, untouched ? null : values, previous);
    // Sweeps and episodes do not add up.
    boolean addsUp = begun.continuesPrevious() && begun.units().equals(run.units());
    EarlierWork carried = addsUp ? pastIn(next.world()) : EarlierWork.NONE;
    return new Experiment(trueValues, next, carried, begun);
  }

  private EarlierWork pastIn(World world) {
    long[] updates = new long[world.model().states()];
    for (int state = 0; state < updates.length; state++) {
      int was = stateInSamePlace(world, state);
      updates[state] = was < 0 ? 0 : updates(was);
    }
    return new EarlierWork(rounds(), work(), updates);
  }

  private int stateInSamePlace(World other, int state) {
    Board here = world().board();
    Board there = other.board();
    if (here.equals(there)) {
      return state;
    }
    int layer = there.layerOf(state);
    int row = there.rowOf(state);
    int column = there.columnOf(state);
    boolean inside = layer < here.layers() && row < here.rows() && column < here.columns();
    return inside ? here.stateAt(layer, row, column) : -1;
  }

  /** Estimates the memory of experiments, without their models. Copies share a part. */
  public static long bytes(Stream<Experiment> experiments) {
    Set<Configuration> counted = Collections.newSetFromMap(new IdentityHashMap<>());
    return experiments
        .mapToLong(
            each -> each.solver().bytes() + (counted.add(each.setup) ? each.sharedBytes() : 0))
        .sum();
  }

  /** The policy has a probability for each pair, and the board a few numbers for each state. */
  private long sharedBytes() {
    return solver().sharedBytes() + 8L * model().pairs() + 24L * model().states();
  }
}
