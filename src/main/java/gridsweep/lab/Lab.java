package gridsweep.lab;

import gridsweep.command.Command;
import gridsweep.command.CommandTable;
import gridsweep.lab.experiment.Experiment;
import gridsweep.lab.experiment.TrueValuesCache;
import gridsweep.lab.history.Journal;
import gridsweep.lab.history.Recording;
import gridsweep.lab.history.Revisions;
import gridsweep.lab.history.Timeline;
import gridsweep.lab.history.UserChange;
import gridsweep.lab.history.UserChange.Cost;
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

/**
 * One user's lab: the experiment with its history, any activity on top of it, and the commands of
 * both.
 */
public final class Lab implements AutoCloseable {
  /** These do not wait for a replay to end, so that holding the key down stays fast. */
  private static final Set<String> UNDO_AND_REDO = Set.of("undo", "redo");

  private static final RunSettings DEFAULT_SETTINGS = RunSettings.of(Methods.VALUE_ITERATION);

  private final UserContext context;
  private final TrueValuesCache trueValues;
  private final Journal journal = new Journal();
  private final RunSpeed speed = new RunSpeed();
  private final Views views = new Views(this::experiment);
  private final Revisions revisions = new Revisions();
  private final Activities activities = new Activities(this::journal);
  private final Map<String, PolicyChoice> savedPolicies = new HashMap<>();
  private final List<Command> rows;
  private Recording recording;
  private Runner runner;

  private @Nullable BackgroundTask<String> pendingReply;
  private String shownProgress = "";

  /** Opens a world at all zeros, on synchronous value iteration. */
  public Lab(UserContext context, World world, Function<Lab, List<Command>> commands) {
    this.context = context;
    trueValues = new TrueValuesCache(context);
    recording = new Recording(Experiment.start(world, DEFAULT_SETTINGS, trueValues), context);
    runner = new Runner(recording, speed, journal);
    journal.begin(world);
    revisions.open(world.name());
    rows =
        commands.apply(this).stream()
            .map(row -> UNDO_AND_REDO.contains(row.name()) ? row : afterReplay(row))
            .toList();
  }

  /** Starts again in another world. */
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
    journal.invalidate("A history cannot begin with a draft. Save it, and open the file.");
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
    Supplier<Recording> start =
        () -> new Recording(Experiment.start(world, settings, initial, trueValues), context);
    Recording fresh =
        Experiment.isQuick(world.model())
            ? start.get()
            : context.loop().awaitUninterruptibly("starting the run", start);
    stopWork();
    revisions.restartFrom(experiment().revision());
    recording = fresh;
    runner = new Runner(recording, speed, journal);
    views.reset();
  }

  public UserContext context() {
    return context;
  }

  public TrueValuesCache trueValues() {
    return trueValues;
  }

  public Recording recording() {
    return recording;
  }

  public Experiment experiment() {
    return recording.experiment();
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

  /** Returns the commands that reproduce the present state. It pauses a race or an autopilot. */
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
    change(new UserChange("setting up the run", change, Cost.BY_SIZE));
  }

  public void change(UserChange change) {
    runner.endAction();
    recording.change(change);
    trueValues.stopAllBut(experiment().model());
  }

  /** Changes the world itself, which then counts as unsaved. */
  public void edit(UnaryOperator<World> edit, Cost cost) {
    long revision = revisions.next();
    change(UserChange.ofWorld(e -> e.edited(edit.apply(e.world()), revision), cost));
  }

  /** Goes back to just before the last change, however much has been run since. */
  public String undoChange() {
    runner.stop();
    recording.finishReplay();
    Timeline timeline = recording.timeline();
    long changed = timeline.lastChange();
    if (changed == 0) {
      return "There is no edit to undo.";
    }
    while (timeline.now() >= changed && timeline.undo()) {
      recording.finishReplay();
    }
    journal.add("undo");
    return "Took that back. U does it again.";
  }

  /** Returns a number that grows with each change, and falls back when one is undone. */
  public long lastChange() {
    return recording.timeline().lastChange();
  }

  /** Makes the last two changes one step for undo and redo. */
  public String joinChanges() {
    recording.finishReplay();
    recording.timeline().joinChanges();
    return "";
  }

  public void markSaved(String file) {
    revisions.saved(file, experiment().revision());
    if (file.equals(world().name())) {
      journal.invalidate(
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

  /** Tells whether there are unsaved edits once any undo under way has finished. */
  public boolean wouldLoseEdits() {
    recording.finishReplay();
    return hasUnsavedEdits();
  }

  /** Estimates the memory that the lab holds. */
  public long bytes() {
    Stream<Model> models =
        Stream.concat(
            recording.timeline().experiments().map(Experiment::model), trueValues.models());
    return ModelMemory.bytes(models)
        + recording.bytes()
        + trueValues.bytes()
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

  /** Begins an activity without pausing the run. */
  public void overlay(Activity next) {
    activities.begin(next);
  }

  public void endActivity() {
    activities.end();
  }

  /** Computes a slow reply: at once in a small world, and in the background in a large one. */
  public String reply(Supplier<String> slow) {
    if (experiment().isSmall()) {
      return slow.get();
    }
    cancelPendingReply();
    pendingReply = new BackgroundTask<>(context, "working that out", slow);
    shownProgress = "";
    return newProgress();
  }

  /** Returns a result that is slow in a large world; see {@link UserLoop#await}. */
  public <T> T prepared(String purpose, Supplier<T> slow) {
    return Experiment.isQuick(world().model()) ? slow.get() : context.loop().await(purpose, slow);
  }

  private void cancelPendingReply() {
    if (pendingReply != null) {
      pendingReply.cancel();
      pendingReply = null;
    }
  }

  /** Wraps a command so that it waits for any undo or seek to finish. */
  public Command afterReplay(Command row) {
    return row.doing(
        arguments -> {
          recording.finishReplay();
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

  private boolean planning() {
    return experiment().solver().planning();
  }

  /** Returns the milliseconds until {@link #work} has something to do, or {@link Activity#IDLE}. */
  public long millisUntilDue() {
    if (planning()) {
      return Recording.PLAN_POLL_MILLIS;
    }
    long own = recording.timeline().replaying() ? 0 : runner.millisUntilDue();
    own = pendingReply == null ? own : Math.min(own, pendingReply.millisUntilDue());
    return Math.min(own, activities.millisUntilDue());
  }

  /** Works for one slice on whatever is under way, and returns a message, or "". */
  public String work(boolean paced) {
    if (planning()) {
      experiment().solver().awaitPlan(!paced);
      return "";
    }
    if (recording.timeline().replaying()) {
      return replay();
    }
    if (pendingReply != null && (!paced || !pendingReply.pending())) {
      pendingReply.await(Long.MAX_VALUE);
      String reply = pendingReply.result().or(pendingReply::failure).orElse("That was stopped.");
      cancelPendingReply();
      return reply;
    }
    String message = runner.busy() ? runner.work(paced) : "";
    String more = activities.work(paced);
    String news = more.isEmpty() ? message : more;
    return news.isEmpty() ? newProgress() : news;
  }

  /** Returns a slow reply's progress if that has changed, so that other messages can be read. */
  private String newProgress() {
    String before = shownProgress;
    shownProgress = pendingReply == null ? "" : pendingReply.progress();
    return shownProgress.equals(before) ? "" : shownProgress;
  }

  public String replay() {
    recording.replay(new TimeSlice());
    return recording.timeline().replaying() ? "Replaying…" : "Now at " + position() + ".";
  }

  /** Runs a line to its end, at full speed, and returns its last message. */
  public String complete(String line) {
    return finish(commands().execute(line));
  }

  /**
   * Finishes whatever is under way, and returns the last message, or the reply if there was none.
   */
  public String finish(String reply) {
    String last = reply;
    while (millisUntilDue() != Activity.IDLE && !Thread.currentThread().isInterrupted()) {
      String message = work(false);
      last = message.isEmpty() ? last : message;
    }
    if (Thread.currentThread().isInterrupted()) {
      abandon();
    }
    return last;
  }

  /** Gives up what is under way, so that the next line does not take it up again. */
  private void abandon() {
    runner.stop();
    cancelPendingReply();
    activities.abandon();
  }

  @Override
  public void close() {
    stopWork();
  }

  private void stopWork() {
    runner.stop();
    endActivity();
    cancelPendingReply();
    trueValues.clear();
  }
}
