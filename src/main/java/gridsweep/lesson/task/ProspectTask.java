package gridsweep.lesson.task;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.command.Numbers;
import gridsweep.formula.Call;
import gridsweep.formula.Scope;
import gridsweep.lab.Lab;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.RandomPicks;
import gridsweep.lesson.attempt.Task;
import gridsweep.lesson.attempt.TaskInput;
import gridsweep.lesson.file.FileFormula;
import gridsweep.lesson.file.FileText;
import gridsweep.lesson.file.LessonScript;
import gridsweep.lesson.file.Stage;
import gridsweep.lesson.generation.GeneratedName;
import gridsweep.lesson.prospect.FogView;
import gridsweep.lesson.prospect.IntervalBars;
import gridsweep.lesson.prospect.ProspectGenerator;
import gridsweep.lesson.prospect.ProspectPuzzle;
import gridsweep.lesson.prospect.ScoutStrategy;
import gridsweep.lesson.prospect.Scouting;
import gridsweep.lesson.prospect.ScoutingReport;
import gridsweep.solver.mc.sampling.Episode;
import gridsweep.view.canvas.Line;
import gridsweep.world.World;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The player spends scouts in fog, until one route's interval clears all the others. */
final class ProspectTask extends Task {
  private static final List<Integer> LUCKS = IntStream.range(0, 999).boxed().toList();
  private static final long MILLIS_A_MOVE = 60;
  private static final long LONGEST_RUN_MILLIS = 1200;
  private static final String HINT =
      "Only two bars matter: the leader's, and the other that reaches furthest right. Scout the one with more ± for each scout so far.";

  private final ProspectStage keys;
  private final Optional<FileFormula> goal;
  private @Nullable ProspectPuzzle puzzle;
  private @Nullable Scouting scouting;
  private @Nullable FogView fog;
  private @Nullable Episode lastRun;
  private long luck;

  ProspectTask(Stage stage) {
    super(stage);
    keys = new ProspectStage(stage);
    goal =
        stage.table.has("goal")
            ? Optional.of(FileFormula.read(stage.table, "goal"))
            : Optional.empty();
  }

  @Override
  protected Optional<World> generateWorld(String name) {
    GeneratedName.parse("prospect", name)
        .ifPresent(named -> puzzle = ProspectGenerator.generate(named.level(), named.seed()));
    return Optional.ofNullable(puzzle).map(ProspectPuzzle::world);
  }

  @Override
  protected void draw(Lab lab, Scope scope, RandomPicks picks) {
    if (puzzle == null) {
      luck = stage.table.has("luck") ? stage.table.integer("luck") : picks.pick(LUCKS);
      puzzle = keys.puzzle(lab, scope, luck);
    }
    scouting = puzzle.begin();
    fog = new FogView(scouting, lab.world().board());
  }

  private ProspectPuzzle puzzle() {
    return Objects.requireNonNull(puzzle);
  }

  private Scouting scouting() {
    return Objects.requireNonNull(scouting);
  }

  private FogView fog() {
    return Objects.requireNonNull(fog);
  }

  @Override
  protected void start(Attempt attempt) {
    World world = attempt.world();
    Function<Call, Integer> cell = call -> world.state(call.text(0));
    attempt.defineFunction("scouts", call -> scouting().sent());
    attempt.defineFunction(
        "routes", call -> scouting().routes().stream().map(world.model()::stateName).toList());
    attempt.defineFunction("leader", call -> world.model().stateName(scouting().leader()));
    attempt.defineFunction(
        "advice", call -> world.model().stateName(ScoutStrategy.reference(scouting())));
    attempt.defineFunction("estimate(s)", call -> scouting().interval(cell.apply(call)).mean());
    attempt.defineFunction("margin(s)", call -> scouting().interval(cell.apply(call)).margin());
    attempt.defineFunction("samples(s)", call -> scouting().samples(cell.apply(call)));
  }

  @Override
  protected List<Command> commands(Attempt attempt) {
    return List.of(
        Command.of(
            "scout CELL…",
            "Drop a scout on a cell",
            arguments -> drop(attempt, attempt.world().state(arguments.rest()))));
  }

  private String drop(Attempt attempt, int state) {
    if (attempt.world().model().terminal(state)
        || !Double.isFinite(puzzle().rules().trueValue(state))) {
      throw new CommandException("No scout can run from there to an end. Choose another cell.");
    }
    Episode run = scouting().drop(state);
    fog().begin(run);
    attempt.animate(() -> fog().advance(run), millisAMove(run), () -> arrive(attempt, run));
    return "";
  }

  private static long millisAMove(Episode run) {
    return Math.min(MILLIS_A_MOVE, LONGEST_RUN_MILLIS / run.length());
  }

  private void arrive(Attempt attempt, Episode run) {
    scouting().add(run);
    lastRun = run;
    attempt.updateGauge();
    boolean won = solved(attempt);
    if (won || ended(attempt) || scouting().sent() >= puzzle().scouts()) {
      attempt.judge(won, true);
    }
    if (won) {
      celebrate(attempt);
    }
  }

  /** The true values flood back from the routes' ends, and an agent takes the best route. */
  private void celebrate(Attempt attempt) {
    Episode lap = scouting().drop(scouting().leader());
    int columns = attempt.world().board().columns();
    attempt.animate(
        fog()::liftColumn,
        LONGEST_RUN_MILLIS / 2 / columns,
        () -> attempt.animate(() -> fog().advance(lap), 2 * millisAMove(lap), () -> {}));
  }

  @Override
  public boolean solved(Attempt attempt) {
    return goal.map(attempt::holds).orElseGet(scouting()::proved);
  }

  @Override
  public LessonScript solution() {
    return stage.solution.orElse("until scouts < 0: scout {advice}");
  }

  @Override
  protected OptionalDouble computedPar() {
    return goal.isPresent() ? OptionalDouble.empty() : OptionalDouble.of(puzzle().par());
  }

  @Override
  protected double cost(Attempt attempt) {
    return goal.isPresent() ? super.cost(attempt) : scouting().sent();
  }

  @Override
  public String unit() {
    return goal.isPresent() ? super.unit() : "scouts";
  }

  @Override
  public List<FileText> hints() {
    return stage.hints.isEmpty() && goal.isEmpty()
        ? List.of(FileText.parse(HINT, stage.key("hints")))
        : stage.hints;
  }

  @Override
  protected String explainMiss() {
    return goal.isPresent()
        ? "No scouts are left."
        : "No scouts are left, and nothing is proved. Spend them on the bars that still overlap.";
  }

  @Override
  protected List<?> identity() {
    return List.of(luck);
  }

  @Override
  public List<Command> keys(Attempt attempt, TaskInput input) {
    List<Integer> cells = fog().numbered();
    Command send =
        Command.of(
            "send N",
            "Send a scout from the cell with this number",
            arguments -> {
              int cell = cells.get((int) arguments.whole(1, cells.size()) - 1);
              return input.enter(
                  "scout " + Arguments.quote(attempt.world().model().stateName(cell)));
            });
    for (int key = 1; key <= cells.size(); key++) {
      send = send.key(String.valueOf(key), String.valueOf(key), "scout");
    }
    return List.of(
        send,
        Command.of(
                "here",
                "Drop a scout on this cell",
                arguments -> input.enter("scout " + TaskKeys.cellHere(attempt, input)))
            .key("Space", "scout here")
            .key("x", ""));
  }

  @Override
  public boolean missIsAnAnswer() {
    return false;
  }

  @Override
  public boolean usesCursor() {
    return true;
  }

  @Override
  public boolean playsOutItself() {
    return true;
  }

  @Override
  public boolean interruptible() {
    return true;
  }

  @Override
  public Optional<Display> display(Attempt attempt) {
    return Optional.of(
        new Display(
            fog(), attempt.won() ? "the true values" : "what scouts brought back from each cell"));
  }

  @Override
  public List<Line> chart(int width) {
    return new IntervalBars(scouting(), width).lines();
  }

  @Override
  public List<Line> panel(Attempt attempt, int width) {
    ScoutingReport report = new ScoutingReport(scouting(), fog().numbered(), width);
    if (attempt.over()) {
      return attempt.won() && goal.isEmpty() ? report.verdict() : List.of();
    }
    String par = attempt.par() > 0 ? ", par " + Numbers.brief(attempt.par()) : "";
    String limit = goal.isEmpty() || stage.table.has("scouts") ? " of " + puzzle().scouts() : "";
    return report.progress("scouts " + scouting().sent() + limit + par, lastRun, goal.isEmpty());
  }
}
