package gridsweep.lesson.attempt;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.command.CommandTable;
import gridsweep.lab.Activity;
import gridsweep.lab.Lab;
import gridsweep.lab.play.Play;
import gridsweep.lab.play.Sight;
import gridsweep.lab.runtime.UserContext;
import gridsweep.lesson.Dial;
import gridsweep.lesson.file.FileFormula;
import gridsweep.lesson.file.FileText;
import gridsweep.lesson.file.Layer;
import gridsweep.lesson.file.LessonScript;
import gridsweep.lesson.file.Stage;
import gridsweep.lesson.formula.Scope;
import gridsweep.lesson.formula.Values;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One go at a stage: the commands that it allows, and how it is judged. */
public final class Attempt {
  /** The lab's replies to these give no answer away. */
  private static final Set<String> TOLD =
      Set.of("go", "next", "backup", "paint", "value", "undo", "chance");

  private final Puzzle puzzle;
  private final Stage stage;
  private final List<Dial> dials;
  private final ScriptRunner runner = new ScriptRunner();
  private final Consumer<Judgement> judged;
  private final double par;
  private final String text;
  private final List<String> choices;
  private final String fingerprint;
  private final Set<Integer> repainted = new HashSet<>();
  private Set<Integer> marks;
  private Scope scope;
  private String gauge;
  private @Nullable Judgement judgement;
  private boolean over;

  /** Sets a stage up, and tells {@code judged} of each win or miss. */
  public Attempt(Puzzle.Deal deal, UserContext host, Consumer<Judgement> judged) {
    this(deal, host, judged, parOf(deal, host));
  }

  private Attempt(Puzzle.Deal deal, UserContext host, Consumer<Judgement> judged, double par) {
    this.judged = judged;
    this.par = par;
    puzzle = new Puzzle(deal, host);
    stage = puzzle.stage;
    dials = new ArrayList<>(stage.dials);
    scope = puzzle.scope.with("par", par).with("repainted", 0.0);
    dials.forEach(dial -> scope = scope.with(dial.name(), dial.value()));
    text = stage.text.shown(scope);
    choices = puzzle.choices.stream().map(choice -> choice.text().shown(scope)).toList();
    marks = puzzle.states(stage.mark, scope);
    gauge = stage.gauge.shown(scope);
    // Choices are shuffled, so the place of the right one does not make another puzzle.
    List<Object> numbers =
        List.of(
            deal.stage(),
            puzzle.world,
            puzzle.sandbox.setUp(),
            stage.text.template().values(scope),
            marks.stream().sorted().toList(),
            choices.isEmpty() ? puzzle.answers : choices.stream().sorted().toList());
    String shown =
        numbers.stream()
            .flatMap(part -> Values.list(part).stream())
            .map(Values::shown)
            .collect(Collectors.joining("\n"));
    fingerprint = UUID.nameUUIDFromBytes(shown.getBytes(StandardCharsets.UTF_8)).toString();
  }

  /** Names the puzzle by its numbers, so that luck or new wording does not make it another. */
  public String fingerprint() {
    return fingerprint;
  }

  /** Par is what the lesson's own solution costs. */
  private static double parOf(Puzzle.Deal deal, UserContext host) {
    Stage stage = deal.lesson().stage(deal.stage());
    if (stage.cost.isEmpty()) {
      return 0;
    }
    Attempt rehearsal = new Attempt(deal, host, judgement -> {}, Double.POSITIVE_INFINITY);
    rehearsal.follow(stage.solution);
    while (!rehearsal.over && rehearsal.busy()) {
      rehearsal.work(false);
    }
    return rehearsal
        .judgement()
        .filter(Judgement::won)
        .orElseThrow(() -> stage.solution.place().fault("it does not win" + rehearsal.outcome()))
        .cost();
  }

  public Lab lab() {
    return puzzle.sandbox.lab();
  }

  /** Returns another lab in the same state, to do with as one likes. */
  public Lab copyOfLab(UserContext host) {
    return puzzle.sandbox.copy(host).lab();
  }

  public Task task() {
    return stage.task;
  }

  public String text() {
    return text;
  }

  /** Returns a line of live figures, or "". */
  public String gauge() {
    return gauge;
  }

  public List<String> choices() {
    return choices;
  }

  public List<Dial> dials() {
    return List.copyOf(dials);
  }

  /** Returns the states that the text speaks of. */
  public Set<Integer> marks() {
    return marks;
  }

  public boolean shows(Layer layer) {
    return stage.layers.contains(layer) || (won() && layer == Layer.VALUES);
  }

  /** Returns the latest judgement. */
  public Optional<Judgement> judgement() {
    return Optional.ofNullable(judgement);
  }

  /** Tells whether this go has ended, won or not. */
  public boolean over() {
    return over;
  }

  public boolean won() {
    return judgement != null && judgement.won();
  }

  public double par() {
    return par;
  }

  /** Returns what par counts, or "" if the stage has none. */
  public String unit() {
    return stage.unit;
  }

  /** Says how it went, for an author whose script did not do what it should. */
  public String outcome() {
    return judgement != null
        ? "; the reply is: " + judgement.reply()
        : "; it is never judged" + (task().isChecked() ? ", so end it with check" : "");
  }

  public String say(FileText words) {
    return words.shown(scope);
  }

  public boolean holds(FileFormula test) {
    return test.holds(scope);
  }

  /** Tells whether a retry would bring other numbers. */
  public boolean varies() {
    return puzzle.varies;
  }

  /** Returns the stage's own commands and the lab's; those that it bars are never available. */
  public CommandTable commands() {
    List<Command> rows = new ArrayList<>();
    rows.add(
        Command.of("answer ANSWER…", "Answer the question", this::answer).when(task()::isQuestion));
    rows.add(
        Command.of("check", "Have your work judged", arguments -> check()).when(task()::isChecked));
    rows.add(
        Command.of("turn DIAL STOP", "Set a dial, or turn it up or down", this::turn)
            .when(() -> !dials.isEmpty()));
    for (Command row : lab().commands().rows()) {
      boolean allowed =
          stage.allowed.stream().anyMatch(start -> CommandTable.nameIn(start).equals(row.name()));
      Command.Action use =
          row.name().equals("go") ? this::walk : arguments -> useLab(arguments.line());
      rows.add(row.doing(use).when(() -> allowed));
    }
    return new CommandTable(rows.stream().map(row -> row.when(() -> !over)).toList());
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
    if (stage.allowed.stream().noneMatch(start -> (line + " ").startsWith(start + " "))) {
      throw new CommandException("Here you can use: " + String.join(", ", stage.allowed) + ".");
    }
    Policy before = task() == Task.PAINT ? lab().experiment().policy() : null;
    String reply = puzzle.sandbox.start(line);
    if (before != null) {
      countRepainted(before);
    } else {
      judgement = null;
    }
    if (returnFlowsBack()) {
      runner.await(this::review);
    } else {
      puzzle.sandbox.finish();
      review();
    }
    String name = CommandTable.nameIn(line);
    if (name.equals("sweep")) {
      return lab().experiment().run().afterRound(lab().experiment().rounds());
    }
    return TOLD.contains(name) ? reply : "";
  }

  /** A return that flows into the estimates is worth watching, and is judged when it is there. */
  private boolean returnFlowsBack() {
    return Play.in(lab())
        .filter(play -> play.animating() && play.sight() == Sight.ESTIMATES)
        .isPresent();
  }

  private void review() {

    marks = task() == Task.SCHEDULE ? puzzle.states(stage.mark, scope) : marks;
    gauge = stage.gauge.shown(scope);
    boolean ended = stage.ends.filter(test -> test.holds(scope)).isPresent();
    if (ended || (task() == Task.SCHEDULE && stage.goal.holds(scope))) {
      judge(stage.goal.holds(scope), true);
    }
  }

  private void countRepainted(Policy before) {
    Model model = lab().world().model();
    Policy after = lab().experiment().policy();
    for (int state = 0; state < model.states(); state++) {
      for (int action = 0; action < model.actions(state); action++) {
        if (before.probability(state, action) != after.probability(state, action)) {
          repainted.add(state);
          judgement = judgement == null ? null : judgement.unmarking(state);
        }
      }
    }
    scope = scope.with("repainted", (double) repainted.size());
  }

  private String turn(Arguments arguments) {
    Dial dial = arguments.choice(dials, Dial::name);
    Dial turned = dial.turned(arguments.word());
    dials.set(dials.indexOf(dial), turned);
    scope = scope.with(dial.name(), turned.value());
    gauge = stage.gauge.shown(scope);
    return "";
  }

  private String check() {
    judgement = null;
    runner.run(
        commandsOf(stage.trial, puzzle.sandbox::start),
        () -> judge(stage.goal.holds(scope), false));
    return "";
  }

  private String answer(Arguments arguments) {
    Answers answers = new Answers(puzzle);
    Object given = answers.read(arguments);
    scope = answers.knowing(given, scope);
    Optional<FileText> reply =
        task() == Task.CHOICE
            ? puzzle.choices.get((int) Values.number(given) - 1).reply()
            : Optional.empty();
    if (reply.isPresent()) {
      conclude(new Judgement(false, say(reply.get()), true, Set.of(), 0), puzzle.varies);
    } else {
      judge(answers.right(given), puzzle.varies);
    }
    return "";
  }

  private void judge(boolean won, boolean last) {
    conclude(won ? Judgement.win(puzzle, scope) : Judgement.miss(puzzle, scope), won || last);
  }

  private void conclude(Judgement reached, boolean last) {
    judgement = reached;
    over = last;
    gauge = stage.gauge.shown(scope);
    if (last) {
      runner.clear();
    }
    if (reached.won() && !stage.reveal.steps().isEmpty()) {
      runner.show(commandsOf(stage.reveal, puzzle.sandbox::start));
    }
    judged.accept(reached);
  }

  /** Begins to enter a script's lines as a player would. */
  public void follow(LessonScript script) {
    runner.show(commandsOf(script, line -> commands().execute(line)));
  }

  private LessonScript.Reading commandsOf(LessonScript script, Consumer<String> execute) {
    return script.reading(() -> scope, execute);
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
      puzzle.sandbox.work(paced);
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
