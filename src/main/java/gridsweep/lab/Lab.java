package gridsweep.lab;

import gridsweep.command.Command;
import gridsweep.command.CommandTable;
import gridsweep.lab.experiment.Experiment;
import gridsweep.lab.experiment.TrueValuesCache;
import gridsweep.lab.history.Journal;
import gridsweep.lab.history.Recording;
import gridsweep.lab.history.Revisions;
import gridsweep.lab.history.Timeline;
import gridsweep.lab.methods.Methods;
import gridsweep.lab.run.InitialValues;
import gridsweep.lab.run.PolicyChoice;
import gridsweep.lab.run.RunSettings;
import gridsweep.lab.runtime.BackgroundTask;
import gridsweep.lab.runtime.RunSpeed;
import gridsweep.lab.runtime.TimeSlice;
import gridsweep.lab.runtime.UserContext;
import gridsweep.solver.Model;
import gridsweep.solver.ModelMemory;
import gridsweep.world.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One user's lab: the trial under way, any activity on top of it, and the commands of both. */
public final class Lab implements AutoCloseable {
  /** These may be pressed faster than they are replayed; each goes on from where the last leads. */
  private static final Set<String> TRAVELS = Set.of("undo", "redo");

  private static final RunSettings DEFAULT_SETTINGS = RunSettings.of(Methods.VALUE_ITERATION);

  private final UserContext host;
  private final TrueValuesCache truths;
  private final Journal journal = new Journal();
  private final RunSpeed speed = new RunSpeed();
  private final Views views = new Views(this::experiment);
  private final Revisions revisions = new Revisions();
  private final Activities activities = new Activities(this::journal);
  private final Map<String, PolicyChoice> savedPolicies = new HashMap<>();
  private final List<Command> rows;
  private Recording trial;
  private Runner runner;

  private @Nullable BackgroundTask<String> errand;

  /** Opens a world at all zeros, on synchronous value iteration. */
  public Lab(UserContext host, World world, Function<Lab, List<Command>> commands) {
    this.host = host;
    truths = new TrueValuesCache(host);
    trial = new Recording(Experiment.start(world, DEFAULT_SETTINGS, truths), host.undoBytes());
    runner = new Runner(trial, speed, journal);
    journal.begin(world);
    revisions.open(world.name());
    rows =
        commands.apply(this).stream()
            .map(row -> TRAVELS.contains(row.name()) ? row : afterReplay(row))
            .toList();
  }

  /** Starts afresh in another world. */
  public void open(World world) {
    restart(world, DEFAULT_SETTINGS, InitialValues.NONE);
    journal.begin(world);
    revisions.open(world.name());
    savedPolicies.clear();
  }

  /** Opens work that no file holds. Undo goes no further back than this. */
  public void restore(World world, PolicyChoice policy, boolean mapEdited) {
    open(world);
    if (policy instanceof PolicyChoice.Painted) {
      restart(world, Methods.withPolicy(DEFAULT_SETTINGS, policy), InitialValues.NONE);
    }
    if (mapEdited) {
      revisions.forgetFiles();
    }
    journal.spoil("A history cannot begin with a draft. Save it, and open the file.");
  }

  /** Starts again in a variant of this world, keeping painted arrows and values set by hand. */
  public void restart(World world) {
    restart(
        world,
        policy() instanceof PolicyChoice.Painted
            ? DEFAULT_SETTINGS.with(policy())
            : DEFAULT_SETTINGS,
        experiment().initialValues());
  }

  private void restart(World world, RunSettings settings, InitialValues initial) {
    close();
    revisions.restartFrom(experiment().revision());
    trial = new Recording(Experiment.start(world, settings, initial, truths), host.undoBytes());
    runner = new Runner(trial, speed, journal);
    views.reset();
  }

  public UserContext host() {
    return host;
  }

  public TrueValuesCache truths() {
    return truths;
  }

  public Recording trial() {
    return trial;
  }

  public Experiment experiment() {
    return trial.experiment();
  }

  public World world() {
    return experiment().world();
  }

  public Views views() {
    return views;
  }

  public RunSpeed speed() {
    return speed;
  }

  public Runner runner() {
    return runner;
  }

  public Journal journal() {
    runner.endAction();
    return journal;
  }

  /** Returns the lines that lead to this very moment. A race or an autopilot stops for it. */
  public List<String> history() {
    activities.pause();
    return journal().script();
  }

  /** Returns where the run is: {@code sweep 3 + 2 backups}. */
  public String position() {
    return Narration.position(experiment());
  }

  public boolean running() {
    return runner.running();
  }

  /** Makes a change that undo can take back; a run goes on through it. */
  public void change(UnaryOperator<Experiment> change) {
    runner.endAction();
    trial.change(change);
  }

  /** Changes the world itself, which then counts as unsaved. */
  public void edit(UnaryOperator<World> edit) {
    long revision = revisions.next();
    change(experiment -> experiment.edited(edit.apply(experiment.world()), revision));
  }

  /** Goes back to just before the last change, however much has been run since. */
  public String undoChange() {
    runner.stop();
    trial.finishReplay();
    Timeline timeline = trial.timeline();
    long changed = timeline.lastChange();
    if (changed == 0) {
      return "There is no edit to undo.";
    }
    while (timeline.now() >= changed && timeline.undo()) {
      trial.finishReplay();
    }
    journal.add("undo");
    return "Took that back. U does it again.";
  }

  /** Returns a number that grows with each change, and falls back when one is undone. */
  public long lastChange() {
    return trial.timeline().lastChange();
  }

  /** Makes the last two changes one step for undo and redo. */
  public String joinChanges() {
    trial.finishReplay();
    trial.timeline().joinChanges();
    return "";
  }

  public void markSaved(String file) {
    revisions.saved(file, experiment().revision());
    if (file.equals(world().name())) {
      journal.spoil(
          file
              + " has been saved over, so a history would not replay. Open it again to begin another.");
    }
  }

  /** Notes that a file now holds the policy, or the commands that paint it. */
  public void markPolicySaved(String file) {
    savedPolicies.put(file, policy());
  }

  private PolicyChoice policy() {
    return experiment().settings().policy();
  }

  public boolean hasUnsavedMap() {
    return !revisions.isSaved(experiment().revision());
  }

  public boolean hasUnsavedPolicy() {
    return policy() instanceof PolicyChoice.Painted painted
        && !painted.arrows().isEmpty()
        && !savedPolicies.containsValue(painted);
  }

  /** Tells whether the map or the policy on show is in no file. */
  public boolean hasUnsavedEdits() {
    return hasUnsavedMap() || hasUnsavedPolicy();
  }

  /** Tells the same of the world that an undo under way is heading for. */
  public boolean wouldLoseEdits() {
    trial.finishReplay();
    return hasUnsavedEdits();
  }

  /** Estimates the memory that the lab holds. */
  public long bytes() {
    Stream<Model> models =
        Stream.concat(trial.timeline().experiments().map(Experiment::model), truths.models());
    return ModelMemory.bytes(models)
        + trial.bytes()
        + truths.bytes()
        + journal.bytes()
        + activity().map(Activity::bytes).orElse(0L);
  }

  public Optional<Activity> activity() {
    return activities.current();
  }

  /** Pauses the run, and lets an activity take over. */
  public void begin(Activity next) {
    runner.stop();
    overlay(next);
  }

  /** Begins an activity under which the run goes on. */
  public void overlay(Activity next) {
    activities.begin(next);
  }

  public void endActivity() {
    activities.end();
  }

  /** Returns a reply that takes a pass over the world: in a large one later, as news. */
  public String reply(Supplier<String> slow) {
    if (experiment().isSmall()) {
      return slow.get();
    }
    dropErrand();
    errand = new BackgroundTask<>(host, "working that out", slow);
    return "Working on it…";
  }

  private void dropErrand() {
    if (errand != null) {
      errand.cancel();
      errand = null;
    }
  }

  /** Wraps a command so that it never sees a moment that an undo is only passing through. */
  public Command afterReplay(Command row) {
    return row.doing(
        arguments -> {
          trial.finishReplay();
          return row.action().run(arguments);
        });
  }

  /** Wraps a command so that each use of it goes into the journal. */
  public Command recorded(Command row) {
    return row.doing(
        arguments -> {
          runner.endAction();
          String reply = row.action().run(arguments);
          journal.add(arguments.line());
          return reply;
        });
  }

  public CommandTable commands() {
    return new CommandTable(activities.over(rows));
  }

  /** Returns the milliseconds until {@link #work} has something to do, or {@link Activity#IDLE}. */
  public long millisUntilDue() {
    long own = trial.timeline().replaying() ? 0 : runner.millisUntilDue();
    own = errand == null ? own : Math.min(own, errand.millisUntilDue());
    return Math.min(own, activities.millisUntilDue());
  }

  /** Works for one slice on whatever is under way, and returns the news, if any. */
  public String work(boolean paced) {
    if (trial.timeline().replaying()) {
      return replay();
    }
    if (errand != null && (!paced || !errand.pending())) {
      errand.await(Long.MAX_VALUE);
      String reply = errand.result().or(errand::failure).orElse("That was stopped.");
      dropErrand();
      return reply;
    }
    String news = runner.busy() ? runner.work(paced) : "";
    String more = activities.work(paced);
    return more.isEmpty() ? news : more;
  }

  public String replay() {
    trial.replay(new TimeSlice());
    return trial.timeline().replaying() ? "Replaying…" : "Now at " + position() + ".";
  }

  /** Runs a line to its end, at full speed, and returns the last thing that there was to say. */
  public String complete(String line) {
    return finish(commands().execute(line));
  }

  /** Finishes whatever is under way, and returns the last news, or the reply if there was none. */
  public String finish(String reply) {
    String last = reply;
    while (millisUntilDue() != Activity.IDLE && !Thread.currentThread().isInterrupted()) {
      String news = work(false);
      last = news.isEmpty() ? last : news;
    }
    if (Thread.currentThread().isInterrupted()) {
      abandon();
    }
    return last;
  }

  /** Gives up what is under way, so that the next line does not take it up again. */
  private void abandon() {
    runner.stop();
    dropErrand();
    activities.abandon();
  }

  @Override
  public void close() {
    runner.stop();
    endActivity();
    dropErrand();
    truths.clear();
  }
}
