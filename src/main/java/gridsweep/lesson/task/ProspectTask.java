package gridsweep.lesson.task;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.command.Numbers;
import gridsweep.formula.Scope;
import gridsweep.lab.Lab;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.RandomPicks;
import gridsweep.lesson.attempt.Task;
import gridsweep.lesson.attempt.TaskInput;
import gridsweep.lesson.file.FileText;
import gridsweep.lesson.file.LessonScript;
import gridsweep.lesson.file.Stage;
import gridsweep.lesson.prospect.FogView;
import gridsweep.lesson.prospect.IntervalBars;
import gridsweep.lesson.prospect.MineField;
import gridsweep.lesson.prospect.ProspectGenerator;
import gridsweep.lesson.prospect.ProspectPuzzle;
import gridsweep.lesson.prospect.ScoutChoice;
import gridsweep.lesson.prospect.ScoutRun;
import gridsweep.lesson.prospect.ScoutStrategy;
import gridsweep.lesson.prospect.Scouting;
import gridsweep.lesson.prospect.ScoutingReport;
import gridsweep.view.canvas.Line;
import gridsweep.view.theme.Role;
import gridsweep.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The player sends scouts to sample mines, until one route's interval clears all the others. */
final class ProspectTask extends Task {
  private static final List<Integer> LUCKS = IntStream.range(0, 999).boxed().toList();
  private static final long RUN_MILLIS = 1200;
  private static final String HINT =
      "Ignore routes that are out. Link the largest ± of the others. A second visit cuts less.";

  private final List<ScoutChoice> choices = new ArrayList<>();
  private @Nullable ProspectPuzzle puzzle;
  private @Nullable Scouting scouting;
  private @Nullable FogView fog;
  private @Nullable ScoutPlan plan;

  ProspectTask(Stage stage) {
    super(stage);
    refuseOwnPar();
  }

  @Override
  protected Optional<World> generateWorld(String name) {
    puzzle = ProspectGenerator.SEARCH.named(name).orElse(null);
    return Optional.ofNullable(puzzle).map(generated -> generated.field().world());
  }

  @Override
  protected void draw(Lab lab, Scope scope, RandomPicks picks) {
    if (puzzle == null) {
      puzzle =
          ProspectKeys.read(stage, lab.world(), stage.table.has("luck") ? 0 : picks.pick(LUCKS));
    } else {
      refuseWithGeneratedWorld(lab, field().world(), "mines", "battery", "digs", "luck");
    }
    scouting = puzzle.begin();
    fog = new FogView(scouting);
    plan = new ScoutPlan(field(), fog);
  }

  private ProspectPuzzle puzzle() {
    return Objects.requireNonNull(puzzle);
  }

  private MineField field() {
    return puzzle().field();
  }

  private Scouting scouting() {
    return Objects.requireNonNull(scouting);
  }

  private FogView fog() {
    return Objects.requireNonNull(fog);
  }

  private ScoutPlan plan() {
    return Objects.requireNonNull(plan);
  }

  @Override
  protected void start(Attempt attempt) {
    attempt.defineFunction("scouts", call -> scouting().sent());
    attempt.defineFunction("leader", call -> MineField.routeName(scouting().routes().leader()));
    attempt.defineFunction(
        "advice",
        call ->
            ScoutStrategy.REFERENCE.next(scouting()).cells().stream()
                .map(attempt.world().model()::stateName)
                .toList());
  }

  @Override
  protected List<Command> commands(Attempt attempt) {
    return List.of(
        Command.of(
            "scout CELL…",
            "Send a scout along these cells",
            arguments -> send(attempt, path(attempt.world(), arguments))));
  }

  private List<Integer> path(World world, Arguments names) {
    List<Integer> cells = new ArrayList<>(List.of(world.state(names.word())));
    while (names.hasNext()) {
      int next = world.state(names.word());
      if (!field().moves().onward(cells).contains(next)) {
        throw new CommandException(
            "A path has up to %s, each next to the last and none twice."
                .formatted(Numbers.count(field().moves().battery(), "cell")));
      }
      cells.add(next);
    }
    return cells;
  }

  private String send(Attempt attempt, List<Integer> cells) {
    if (scouting().sent() == 0) {
      attempt.reveal();
    }
    choices.add(ScoutChoice.of(scouting(), cells));
    plan().clear();
    ScoutRun run = new ScoutRun(scouting(), fog(), cells);
    attempt.animate(run::advance, RUN_MILLIS / run.frames(), () -> arrive(attempt));
    return "";
  }

  private void arrive(Attempt attempt) {
    attempt.updateGauge();
    boolean won = scouting().proved();
    if (won || scouting().sent() >= puzzle().scouts()) {
      attempt.judge(won, true);
    }
    if (won) {
      celebrate(attempt);
    }
  }

  /** The true means flood the field, and an agent takes the best route. */
  private void celebrate(Attempt attempt) {
    int columns = attempt.world().board().columns();
    attempt.animate(
        fog()::liftColumn,
        RUN_MILLIS / 2 / columns,
        () ->
            attempt.animate(
                fog().walk(scouting().routes().leader()), RUN_MILLIS / columns, () -> {}));
  }

  @Override
  public boolean solved(Attempt attempt) {
    return scouting().proved();
  }

  @Override
  public LessonScript solution() {
    return LessonScript.of("until scouts < 0: scout {advice}", stage.key("task"));
  }

  @Override
  protected OptionalDouble computedPar() {
    return OptionalDouble.of(puzzle().par());
  }

  @Override
  protected double cost(Attempt attempt) {
    return unlucky() ? puzzle().par() : scouting().sent();
  }

  /** Other paths than par's meet other luck, which is no fault of the player's. */
  private boolean unlucky() {
    return scouting().sent() > puzzle().par() && choices.stream().allMatch(ScoutChoice::good);
  }

  @Override
  public String unit() {
    return "scouts";
  }

  @Override
  public List<FileText> hints() {
    return stage.hints.isEmpty() ? List.of(FileText.parse(HINT, stage.key("hints"))) : stage.hints;
  }

  @Override
  protected String explainMiss() {
    return "No scouts are left. " + new ScoutingReport(scouting()).review(choices);
  }

  @Override
  protected List<?> identity() {
    return List.of(puzzle().luck());
  }

  @Override
  public List<Command> keys(Attempt attempt, TaskInput input) {
    return plan().keys(input);
  }

  @Override
  public boolean missIsAnAnswer() {
    return false;
  }

  @Override
  public boolean asksBeforeLeaving() {
    return scouting().sent() > 0;
  }

  @Override
  public boolean usesCursor() {
    return plan().cells().isEmpty();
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
            fog(), attempt.won() ? "the mines' true means" : "mean pay, ± doubt; colour is doubt"));
  }

  @Override
  public List<Line> chart(int width) {
    return new IntervalBars(
            puzzle().begin().routes(),
            scouting().routes(),
            scouting().routesAfter(field().path(plan().cells())),
            width)
        .lines();
  }

  @Override
  public List<Line> panel(Attempt attempt, int width) {
    ScoutingReport report = new ScoutingReport(scouting());
    if (attempt.won()) {
      String review = scouting().sent() > puzzle().par() ? " " + report.review(choices) : "";
      String pardon = unlucky() ? " That counts as par." : "";
      return Line.wrapped(report.verdict() + review + pardon, Role.STRONG, width);
    }
    if (attempt.over()) {
      return List.of();
    }
    String count =
        "scouts %d of %d, par %d".formatted(scouting().sent(), puzzle().scouts(), puzzle().par());
    List<Line> lines = new ArrayList<>(Line.wrapped(count, Role.ACCENT, width));
    if (!attempt.busy()) {
      lines.addAll(Line.wrapped(report.lack(), Role.STRONG, width));
      lines.addAll(Line.wrapped(report.plan(plan().cells()), Role.PLAIN, width));
    }
    return lines;
  }
}
