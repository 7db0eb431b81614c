package gridsweep.lesson.attempt;

import gridsweep.command.Command;
import gridsweep.formula.Scope;
import gridsweep.formula.Values;
import gridsweep.lab.Lab;
import gridsweep.lesson.file.FileText;
import gridsweep.lesson.file.Layer;
import gridsweep.lesson.file.LessonScript;
import gridsweep.lesson.file.Stage;
import gridsweep.view.board.Cells;
import gridsweep.view.canvas.Line;
import gridsweep.world.World;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * The rules, keys and display of one mechanic, with their state during one attempt. A subclass
 * reads and checks its own keys of the stage in its constructor.
 */
public abstract class Task {
  /** What a task puts on the board in place of the lab's values, and the board's title. */
  public record Display(Cells cells, String title) {}

  protected final Stage stage;

  protected Task(Stage stage) {
    this.stage = stage;
  }

  /** Returns the world of a name that this task generates, such as {@code lure-3-7}. */
  protected Optional<World> generateWorld(String name) {
    return Optional.empty();
  }

  /** Refuses the keys that would give par, in a task that works it out. */
  protected final void refuseOwnPar() {
    for (String key : List.of("cost", "solution", "ends", "try")) {
      if (stage.table.has(key)) {
        throw stage.table.error(key, "this task works out its own par, and takes no " + key);
      }
    }
  }

  /** Refuses the keys that a generated puzzle brings along. */
  protected final void refuseWithGeneratedWorld(Lab lab, World generated, String... keys) {
    if (!lab.world().level().equals(generated.level())) {
      throw stage.key("setup").fault("a generated puzzle's world cannot be changed");
    }
    for (String key : keys) {
      if (stage.table.has(key)) {
        throw stage.table.error(key, "a generated puzzle has its own " + key);
      }
    }
  }

  /** Prepares the lab, after the file's setup. */
  protected void setUp(Sandbox sandbox) {}

  /** Works out the task's own numbers, once the lab and the stage's names are ready. */
  protected void draw(Lab lab, Scope scope, RandomPicks picks) {}

  /** Defines the task's own names for formulas, before any text is filled in. */
  protected void start(Attempt attempt) {}

  /** Returns the first words of the lab's commands that the player may use. */
  protected List<String> labCommands() {
    return List.of();
  }

  /** Returns one of the lab's commands as this task offers it. */
  protected Command adapt(Command labCommand) {
    return labCommand;
  }

  /** Returns the task's own commands, which solutions and keys both enter. */
  protected List<Command> commands(Attempt attempt) {
    return List.of();
  }

  /** Runs before each of the lab's commands. */
  protected void beforeCommand(Attempt attempt) {}

  /** Runs after each of the lab's commands. */
  protected void afterCommand(Attempt attempt) {
    attempt.clearJudgement();
  }

  /** Tells whether the attempt is to be judged now, for the last time. */
  public boolean ended(Attempt attempt) {
    return stage.ends.filter(attempt::holds).isPresent();
  }

  /** Tells whether the lab, as it stands, wins. */
  public abstract boolean solved(Attempt attempt);

  /** Returns the commands that win. Their cost is par. */
  public LessonScript solution() {
    return stage.solution;
  }

  /** Returns par, if the task has computed it in {@link #setUp}. */
  protected OptionalDouble computedPar() {
    return OptionalDouble.empty();
  }

  /** Returns what is counted against par. */
  protected double cost(Attempt attempt) {
    return stage.cost.map(formula -> formula.as(attempt.scope(), Values::finite)).orElse(0.0);
  }

  /** Returns the name of the cost, or "" if nothing is counted. */
  public String unit() {
    return stage.unit;
  }

  /** Returns the hints, mildest first. */
  public List<FileText> hints() {
    return stage.hints;
  }

  /** Says why the attempt has missed, where none of the stage's mistakes does. */
  protected String explainMiss() {
    return "That is not it yet.";
  }

  /** Returns a tempting attempt that must fail, which may be empty. */
  public LessonScript wrongAttempt() {
    return stage.wrong;
  }

  /** Returns lines that someone might enter blindly, each with a name for that way of guessing. */
  public Map<String, String> guesses() {
    return Map.of();
  }

  /** Returns its replies other than the stage's mistakes, so that their length can be checked. */
  public List<FileText> replies() {
    return List.of();
  }

  /** Returns what tells this puzzle from others with the same world, setup, text and marks. */
  protected List<?> identity() {
    return List.of();
  }

  /** Returns what the player has just handed in, for an instructor to read. */
  public String given(Attempt attempt, Judgement judgement) {
    if (!judgement.won()) {
      return judgement.reply();
    }
    return unit().isEmpty() ? "" : unit() + " " + Values.shown(judgement.cost());
  }

  /** Tells whether the player gives one answer, and does not work towards a goal. */
  public boolean isQuestion() {
    return false;
  }

  /** Tells whether par, which a win shows, gives the solution away. */
  public boolean parIsTheAnswer() {
    return false;
  }

  /** Returns the task's keys. Each only enters a command that the player could have typed. */
  public abstract List<Command> keys(Attempt attempt, TaskInput input);

  /** Tells whether it is played with the cursor. A click then runs the key named "here". */
  public boolean usesCursor() {
    return false;
  }

  /** Tells whether it shows its own wins and misses, so that the screen need add nothing. */
  public boolean playsOutItself() {
    return false;
  }

  /** Tells whether a miss is an answer that the player gave, and not just running out of moves. */
  public boolean missIsAnAnswer() {
    return true;
  }

  /** Tells whether a key may cut its animation short, and then act. */
  public boolean interruptible() {
    return false;
  }

  /** Tells whether leaving an unfinished attempt needs confirming. */
  public boolean asksBeforeLeaving() {
    return false;
  }

  /** Tells whether the board shows a layer. */
  protected boolean shows(Layer layer) {
    return stage.layers.contains(layer);
  }

  /** Returns the world to draw. */
  public World world(Attempt attempt) {
    return attempt.lab().world();
  }

  public Optional<Display> display(Attempt attempt) {
    return Optional.empty();
  }

  /** Returns the lines of a chart to show under the board. */
  public List<Line> chart(int width) {
    return List.of();
  }

  /** Returns the lines to show under the stage's text. */
  public List<Line> panel(Attempt attempt, int width) {
    return List.of();
  }
}
