package gridsweep.lesson.attempt;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.command.CommandTable;
import gridsweep.feature.play.Play;
import gridsweep.feature.play.Visibility;
import gridsweep.formula.Call;
import gridsweep.formula.FunctionTable;
import gridsweep.formula.Scope;
import gridsweep.formula.Values;
import gridsweep.lab.Activity;
import gridsweep.lab.Lab;
import gridsweep.lab.runtime.UserContext;
import gridsweep.lesson.file.FileFormula;
import gridsweep.lesson.file.FileText;
import gridsweep.lesson.file.Layer;
import gridsweep.lesson.file.LessonScript;
import gridsweep.lesson.file.Stage;
import gridsweep.world.World;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One attempt at a puzzle: what all mechanics share. Its {@link Task} has the rest. */
public final class Attempt {
  /** The lab's replies to these commands give no answer away. */
  private static final Set<String> HARMLESS_REPLIES =
      Set.of("go", "next", "backup", "paint", "value", "undo", "chance");

  private final Stage stage;
  private final Task task;
  private final Sandbox sandbox;
  private final RandomPicks picks;
  private final FunctionTable functions;
  private final List<String> allowed;
  private final ScriptRunner runner = new ScriptRunner();
  private final Consumer<Judgement> listener;
  private final double par;
  private final String text;
  private final String fingerprint;
  private Runnable revealed = () -> {};
  private Set<Integer> marks;
  private Scope scope;
  private String gauge;
  private @Nullable Judgement judgement;
  private int judgements;
  private boolean judgedAsItStands;
  private boolean over;

  /** Sets a puzzle up, and tells the listener of each win or miss. */
  public Attempt(Puzzle puzzle, UserContext user, Consumer<Judgement> listener) {
    this(puzzle, user, listener, parOf(puzzle, user));
  }

  private Attempt(Puzzle puzzle, UserContext user, Consumer<Judgement> listener, double par) {
    this.listener = listener;
    stage = puzzle.stage();
    task = puzzle.newTask();
    allowed = Stream.concat(task.labCommands().stream(), stage.allow.stream()).toList();
    Puzzle.Setup setup = puzzle.setUp(task, user);
    sandbox = setup.sandbox();
    picks = setup.picks();
    task.draw(sandbox.lab(), setup.scope(), picks);
    functions = sandbox.functions();
    this.par = task.computedPar().orElse(par);
    scope = setup.scope().with("par", this.par).with("repainted", 0);
    task.start(this);
    text = say(stage.text);
    marks = states(stage.mark);
    gauge = say(stage.gauge);
    String numbers =
        Stream.of(
                stage.index,
                setup.world(),
                sandbox.setupCommands(),
                stage.text.values(scope),
                marks.stream().sorted().toList(),
                task.identity())
            .flatMap(part -> Values.list(part).stream())
            .map(Values::shown)
            .collect(Collectors.joining("\n"));
    fingerprint = UUID.nameUUIDFromBytes(numbers.getBytes(StandardCharsets.UTF_8)).toString();
  }

  /** Returns another attempt at the same puzzle, whose par need not be found again. */
  public Attempt another(Puzzle same, UserContext user) {
    return new Attempt(same, user, listener, par);
  }

  /** Par is what the task's own solution costs. */
  private static double parOf(Puzzle puzzle, UserContext user) {
    if (puzzle.stage().cost.isEmpty()) {
      return 0;
    }
    Attempt solved = new Attempt(puzzle, user, unheard -> {}, Double.POSITIVE_INFINITY);
    solved.play(solved.task.solution());
    while (!solved.over && solved.busy()) {
      solved.work(false);
    }
    return solved.requireWin().cost();
  }

  /** Returns the win that the solution has just earned, or else says what it did instead. */
  public Judgement requireWin() {
    return judgement()
        .filter(Judgement::won)
        .orElseThrow(() -> stage.key("solution").fault("it does not win" + describeOutcome()));
  }

  /** Says how it went, for an author whose script did not do what it should. */
  public String describeOutcome() {
    return judgement != null
        ? "; the reply is: " + judgement.reply()
        : "; it is never judged" + (offers("check") ? ", so end it with check" : "");
  }

  public Stage stage() {
    return stage;
  }

  public Task task() {
    return task;
  }

  public Lab lab() {
    return sandbox.lab();
  }

  /** Returns the world that the board shows. */
  public World world() {
    return task.world(this);
  }

  /** Returns another lab in the same state, to do with as one likes. */
  public Lab copyOfLab(UserContext user) {
    return sandbox.copy(user).lab();
  }

  public RandomPicks picks() {
    return picks;
  }

  /** Names the puzzle by its numbers, so that luck or new wording does not make it another. */
  public String fingerprint() {
    return fingerprint;
  }

  public double par() {
    return par;
  }

  public String text() {
    return text;
  }

  /** Returns a line of live figures, or "". */
  public String gauge() {
    return gauge;
  }

  /** Returns the states that the text speaks of. */
  public Set<Integer> marks() {
    return marks;
  }

  public boolean shows(Layer layer) {
    return task.shows(layer) || (won() && layer == Layer.VALUES);
  }

  /** Returns the latest judgement. */
  public Optional<Judgement> judgement() {
    return Optional.ofNullable(judgement);
  }

  /** Returns how often it has been judged. */
  public int judgements() {
    return judgements;
  }

  /** Tells whether the attempt has ended, won or not. */
  public boolean over() {
    return over;
  }

  public boolean won() {
    return judgement != null && judgement.won();
  }

  public Scope scope() {
    return scope;
  }

  /** Gives a name a value in the stage's formulas. */
  public void define(String name, Object value) {
    scope = scope.with(name, value);
  }

  /** Adds a function, such as {@code near(x)}, to the stage's formulas. */
  public void defineFunction(String usage, Function<Call, Object> body) {
    scope = scope.with(functions.add(usage, body));
  }

  public String say(FileText words) {
    return words.shown(scope);
  }

  public boolean holds(FileFormula test) {
    return test.holds(scope);
  }

  /** Returns the states that a formula names. */
  Set<Integer> states(Optional<FileFormula> names) {
    Function<Object, Set<Integer>> read =
        value ->
            Values.list(value).stream()
                .map(name -> lab().world().state(Values.exact(name)))
                .collect(Collectors.toSet());
    return names.map(formula -> formula.as(scope, read)).orElse(Set.of());
  }

  public void updateMarks() {
    marks = states(stage.mark);
  }

  public void updateGauge() {
    gauge = say(stage.gauge);
    judgedAsItStands = false;
  }

  /** Tells whether the player has changed nothing since the latest judgement. */
  public boolean judgedAsItStands() {
    return judgedAsItStands;
  }

  /** Returns the task's commands and the lab's; those that the stage bars are never available. */
  public CommandTable commands() {
    List<Command> rows = new ArrayList<>(task.commands(this));
    for (Command row : lab().commands().rows()) {
      boolean open =
          allowed.stream().anyMatch(start -> CommandTable.nameIn(start).equals(row.name()));
      Command.Action use =
          row.name().equals("go") ? this::walk : arguments -> useLab(arguments.line());
      rows.add(task.adapt(row).doing(use).when(() -> open));
    }
    return new CommandTable(rows.stream().map(row -> row.when(() -> !over)).toList());
  }

  public boolean offers(String command) {
    return commands().find(command).isPresent();
  }

  /** Makes the moves one by one, since any of them may end the attempt. */
  private String walk(Arguments moves) {
    String reply;
    do {
      reply = useLab("go " + Arguments.quote(moves.word()));
    } while (moves.hasNext() && !over && Play.in(lab()).filter(Play::over).isEmpty());
    return reply;
  }

  private String useLab(String line) {
    if (allowed.stream().noneMatch(start -> (line + " ").startsWith(start + " "))) {
      throw new CommandException("Here you can use: " + String.join(", ", allowed) + ".");
    }
    task.beforeCommand(this);
    String reply = sandbox.start(line);
    // A return that flows into the estimates is worth watching, and is judged when it is there.
    if (Play.in(lab())
        .filter(play -> play.animating() && play.visibility() == Visibility.ESTIMATES)
        .isPresent()) {
      runner.await(this::review);
    } else {
      sandbox.finish();
      review();
    }
    String name = CommandTable.nameIn(line);
    if (name.equals("sweep")) {
      return lab().experiment().run().afterRound(lab().experiment().rounds());
    }
    return HARMLESS_REPLIES.contains(name) ? reply : "";
  }

  private void review() {
    task.afterCommand(this);
    updateGauge();
    if (task.ended(this)) {
      judge(task.solved(this), true);
    }
  }

  /** Judges by the stage's praise or mistakes. A win ends the attempt, as does a last miss. */
  public void judge(boolean won, boolean last) {
    conclude(won ? Judgement.win(this) : Judgement.miss(this), won || last);
  }

  public void conclude(Judgement reached, boolean last) {
    judgement = reached;
    judgements++;
    over = last;
    updateGauge();
    judgedAsItStands = true;
    if (last) {
      runner.clear();
    }
    if (reached.won() && !stage.afterWin.steps().isEmpty()) {
      runner.show(stage.afterWin.start(this::scope, sandbox::start));
    }
    listener.accept(reached);
  }

  /** Says what to do when play is about to show something that a replay could use. */
  public void onReveal(Runnable action) {
    revealed = action;
  }

  public void reveal() {
    revealed.run();
  }

  /** Replaces a miss's reply, and takes its marks away. */
  public void withholdReply(String instead) {
    judgement = new Judgement(false, instead, false, Set.of(), 0);
  }

  public void clearJudgement() {
    judgement = null;
  }

  /** Takes the latest judgement's mark off a state that the player has changed since. */
  public void unmark(int state) {
    judgement = judgement == null ? null : judgement.withoutMark(state);
  }

  /** Begins to enter a script's lines as a player would. */
  public void play(LessonScript script) {
    runner.show(script.start(this::scope, line -> commands().execute(line)));
  }

  /** Begins to run a script in the lab, where no command is barred, and then does something. */
  public void run(LessonScript script, Runnable done) {
    runner.run(script.start(this::scope, sandbox::start), done);
  }

  /** Begins to show frames, for as long as {@code next} has one, and then does something. */
  public void animate(BooleanSupplier next, long millisPerFrame, Runnable done) {
    runner.animate(next, millisPerFrame, done);
  }

  /** Tells whether something is still running or being shown. */
  public boolean busy() {
    return millisUntilDue() != Activity.IDLE;
  }

  /** Returns the milliseconds until {@link #work} has something to do, or {@link Activity#IDLE}. */
  public long millisUntilDue() {
    long due = lab().millisUntilDue();
    return due == Activity.IDLE ? runner.millisUntilDue() : due;
  }

  /** Works for a moment; {@code paced} while someone is watching. */
  public void work(boolean paced) {
    if (lab().millisUntilDue() != Activity.IDLE) {
      workInLab(paced);
    } else if (!runner.isEmpty() && (!paced || runner.millisUntilDue() == 0)) {
      runner.step();
    }
  }

  private void workInLab(boolean paced) {
    try {
      sandbox.work(paced);
    } catch (CommandException e) {
      runner.clear();
      throw stage.table.error("task", String.valueOf(e.getMessage()));
    }
  }

  /** Finishes whatever is under way. */
  public void settle() {
    while (busy() && !Thread.currentThread().isInterrupted()) {
      work(false);
    }
  }
}
