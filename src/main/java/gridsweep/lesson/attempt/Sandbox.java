package gridsweep.lesson.attempt;

import gridsweep.command.CommandException;
import gridsweep.command.CommandTable;
import gridsweep.feature.Labs;
import gridsweep.formula.Call;
import gridsweep.formula.FormulaException;
import gridsweep.formula.FunctionTable;
import gridsweep.formula.MathFunctions;
import gridsweep.formula.Scope;
import gridsweep.formula.Values;
import gridsweep.io.Documents;
import gridsweep.lab.Activity;
import gridsweep.lab.Lab;
import gridsweep.lab.runtime.UserContext;
import gridsweep.lesson.file.BuiltInFolder;
import gridsweep.lesson.file.LessonWorlds;
import gridsweep.text.PlainText;
import gridsweep.world.World;
import gridsweep.world.Worlds;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A lesson's lab, which remembers its commands so that it can be copied for a "what if". */
public final class Sandbox {
  private static final int MOST_REPEATS = 3000;
  private static final Duration TIME_LIMIT = Duration.ofSeconds(15);

  /** What a copy costs, in the steps that a formula may spend. */
  private static final int COPY_STEPS = 1000;

  /** A lesson may be someone else's, so it writes no file and opens no other world. */
  private static final Set<String> BARRED = Set.of("save", "world");

  /** Waiting for a turn on a busy server must not count as work, so a slice counts at most this. */
  private static final long LONGEST_SLICE_NANOS = 4_000_000;

  private final UserContext user;
  private final Duration timeLimit;
  private final World world;
  private final Lab lab;
  private final List<String> history = new ArrayList<>();
  private int setupLength;
  private long nanosOnCommand;
  private @Nullable FunctionTable atTheStart;

  /** Opens a lab that gives up a command after working on it for {@code timeLimit}. */
  public Sandbox(UserContext user, World world, Duration timeLimit) {
    this.user = user;
    this.timeLimit = timeLimit;
    this.world = world;
    lab = Labs.open(user, world);
  }

  /** Opens a lab with a lesson's limits, and without the player's files. */
  public static Sandbox open(UserContext player, World world) {
    Documents none = new BuiltInFolder();
    UserContext user =
        new UserContext(
            new Worlds(none, LessonWorlds.LIMITS),
            none,
            null,
            player.background(),
            player.foreground(),
            player.undoBytes(),
            player.loop());
    return new Sandbox(user.waiting(), world, TIME_LIMIT);
  }

  public Lab lab() {
    return lab;
  }

  /** Starts a command, which may leave the lab at work. */
  public String start(String line) {
    if (BARRED.contains(CommandTable.nameIn(line))) {
      throw new CommandException("A lesson cannot use " + CommandTable.nameIn(line) + ".");
    }
    String reply = lab.commands().execute(line);
    history.add(line);
    nanosOnCommand = 0;
    return reply;
  }

  public void complete(String lines) {
    for (String line : lines.split(";", -1)) {
      start(line);
      finish();
    }
  }

  /** Runs the command under way to its end. */
  public void finish() {
    while (lab.millisUntilDue() != Activity.IDLE && !Thread.currentThread().isInterrupted()) {
      work(false);
    }
    // After an interruption, this drops what is left.
    lab.finish("");
  }

  /** Works for one slice; {@code paced} while someone is watching. */
  void work(boolean paced) {
    long began = System.nanoTime();
    lab.work(paced);
    nanosOnCommand += Math.min(LONGEST_SLICE_NANOS, System.nanoTime() - began);
    if (nanosOnCommand > timeLimit.toNanos()) {
      lab.close();
      throw new CommandException(
          PlainText.quote(history.get(history.size() - 1).strip())
              + " takes too long for a lesson.");
    }
  }

  /** Notes that the player's own commands begin here. */
  void endSetup() {
    setupLength = history.size();
    atTheStart = null;
  }

  /** Returns the commands that set the stage up, but for those that only set its luck. */
  List<String> setupCommands() {
    return history.subList(0, setupLength).stream()
        .filter(line -> !CommandTable.nameIn(line).equals("seed"))
        .toList();
  }

  Sandbox copy(UserContext other) {
    return copy(other, history.size());
  }

  private Sandbox copy(UserContext other, int commands) {
    Sandbox copy = new Sandbox(other, world, timeLimit);
    history.subList(0, commands).forEach(copy::complete);
    copy.setupLength = setupLength;
    return copy;
  }

  /** Returns all the functions of formulas, except pick, as they apply to this lab. */
  public FunctionTable functions() {
    FunctionTable functions = MathFunctions.functions();
    WorldFunctions ofWorld = new WorldFunctions(lab);
    ofWorld.addTo(functions);
    new RunFunctions(lab, ofWorld).addTo(functions);
    new WalkFunctions(lab, ofWorld, null).addTo(functions);
    return functions
        .add("before(x)", this::before)
        .add("after(commands, x)", this::after)
        .add("trace(commands, times, x)", this::trace)
        .add("repeats(commands, test)", this::repeats);
  }

  private Object before(Call call) {
    if (atTheStart == null) {
      atTheStart = copy(user, setupLength).functions();
    }
    return call.argument(0).value(call.scope().with(atTheStart));
  }

  private Object after(Call call) {
    call.scope().spend(COPY_STEPS);
    Sandbox copy = copy(user);
    copy.complete(call.text(0));
    return call.argument(1).value(call.scope().with(copy.functions()));
  }

  private Object trace(Call call) {
    Sandbox copy = copy(user);
    Scope there = call.scope().with(copy.functions());
    List<Object> values = new ArrayList<>();
    for (int times = 0; times < call.number(1); times++) {
      call.scope().spend(COPY_STEPS);
      copy.complete(call.text(0));
      values.addAll(Values.list(call.argument(2).value(there)));
    }
    return values;
  }

  private Object repeats(Call call) {
    call.scope().spend(COPY_STEPS);
    Sandbox copy = copy(user);
    Scope there = call.scope().with(copy.functions());
    for (int times = 0; times <= MOST_REPEATS; times++) {
      if (Values.holds(call.argument(1).value(there))) {
        return times;
      }
      copy.complete(call.text(0));
    }
    throw new FormulaException("the test still fails after 3,000 repeats");
  }
}
