package gridsweep.lesson.task;

import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.command.Numbers;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.Sandbox;
import gridsweep.lesson.attempt.TaskInput;
import gridsweep.lesson.detour.DetourCells;
import gridsweep.lesson.detour.DetourGenerator;
import gridsweep.lesson.detour.DetourPosition;
import gridsweep.lesson.detour.DetourPuzzle;
import gridsweep.lesson.detour.DetourSearch;
import gridsweep.lesson.detour.DetourText;
import gridsweep.lesson.detour.WorldChange;
import gridsweep.lesson.file.FileKey;
import gridsweep.lesson.file.LessonScript;
import gridsweep.lesson.file.Stage;
import gridsweep.view.board.Viewport;
import gridsweep.view.canvas.Line;
import gridsweep.view.theme.Role;
import gridsweep.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** The player makes a few backups each turn, so that a greedy agent arrives in a changing world. */
final class DetourTask extends PlannedTask {
  private static final long MILLIS_A_MOVE = 200;
  private static final int FRAMES_AT_THE_END = 3;

  /** Keeps the search for par to about a second, and its tables to some tens of megabytes. */
  private static final int MOST_VALUES = 8_000_000;

  private @Nullable DetourPosition best;
  private @Nullable DetourPosition position;

  /** The position on the board, which runs ahead of the player's during a try. */
  private @Nullable DetourCells shown;

  DetourTask(Stage stage) {
    super(stage);
  }

  @Override
  protected Optional<World> generateWorld(String name) {
    best = DetourGenerator.SEARCH.named(name).orElse(null);
    return Optional.ofNullable(best).map(generated -> generated.puzzle().first());
  }

  @Override
  protected void setUp(Sandbox sandbox) {
    if (best == null) {
      best = solve(DetourKeys.read(stage, playable(sandbox.lab().world())));
    } else {
      refuseWithGeneratedWorld(sandbox.lab(), best.puzzle().first(), "changes", "backups", "moves");
    }
    moveTo(best().history().get(0));
  }

  private DetourPosition solve(DetourPuzzle puzzle) {
    FileKey changes = stage.key("changes");
    DetourSearch search =
        new DetourSearch(
            changes.locate(() -> DetourPosition.start(puzzle)),
            MOST_VALUES / puzzle.first().board().cells());
    DetourPosition end = search.fewestBackups().orElse(null);
    if (end == null) {
      throw changes.fault(
          search.gaveUp()
              ? "par is too hard to find. Use a smaller map, fewer moves or a smaller change"
              : "no backups bring the agent to a goal in %s. Allow more backups or moves"
                  .formatted(Numbers.count(puzzle.moves(), "move")));
    }
    if (end.spent() == 0) {
      throw changes.fault("the agent arrives with no backup at all");
    }
    return end;
  }

  private DetourPosition best() {
    return Objects.requireNonNull(best);
  }

  private DetourPosition position() {
    return Objects.requireNonNull(position);
  }

  private DetourCells shown() {
    return Objects.requireNonNull(shown);
  }

  private void moveTo(DetourPosition next) {
    position = next;
    shown = new DetourCells(next);
  }

  @Override
  List<Command> edits(Attempt attempt) {
    return List.of(
        Command.of("backup CELL", "Back a cell up", arguments -> backUp(arguments.word())),
        Command.of("step", "End the turn: the agent takes one step", arguments -> step()),
        Command.of("undo", "Take the last backup or step back", arguments -> undo()));
  }

  private String backUp(String cell) {
    DetourPosition now = unfinished();
    int state = now.world().state(cell);
    if (now.backupsLeft() == 0) {
      throw new CommandException("No backup is left this turn. Press n for the next.");
    }
    if (!now.table().stale().contains(state)) {
      throw new CommandException("A backup changes nothing there. It does where you see a !");
    }
    moveTo(now.backUp(state));
    return DetourText.backup(now.table(), state);
  }

  private String step() {
    moveTo(unfinished().step());
    return position().over() ? ending() : position().bumped() ? "Bump." : "";
  }

  private DetourPosition unfinished() {
    if (position().over()) {
      throw new CommandException(ending());
    }
    return position();
  }

  private String ending() {
    return outcome() + (position().arrived() ? " Enter hands it in." : " u goes back.");
  }

  private String undo() {
    DetourPosition previous = position().previous();
    if (previous == null) {
      throw new CommandException("There is nothing to undo.");
    }
    moveTo(previous);
    return "";
  }

  @Override
  void watch(Attempt attempt, Runnable done) {
    Deque<DetourPosition> frames = new ArrayDeque<>(position().end().history());
    position().history().forEach(past -> frames.remove());
    frames.addAll(Collections.nCopies(FRAMES_AT_THE_END, position().end()));
    attempt.animate(
        () -> {
          shown = new DetourCells(frames.remove());
          return !frames.isEmpty();
        },
        MILLIS_A_MOVE,
        () -> {
          done.run();
          moveTo(attempt.won() ? position().end() : position());
        });
  }

  @Override
  void defineFigures(Attempt attempt) {
    attempt.define("spent", position().spent());
    attempt.define("turn", position().turn());
    attempt.define("arrives", solved(attempt));
  }

  @Override
  public boolean solved(Attempt attempt) {
    return position().end().arrived();
  }

  @Override
  String outcome() {
    return DetourText.outcome(position().end());
  }

  @Override
  protected OptionalDouble computedPar() {
    return OptionalDouble.of(best().spent());
  }

  @Override
  protected double cost(Attempt attempt) {
    return position().spent();
  }

  @Override
  public String unit() {
    return "backups";
  }

  @Override
  public LessonScript solution() {
    return LessonScript.of(
        String.join("; ", DetourText.commands(best())) + "; check", stage.key("task"));
  }

  @Override
  List<String> ownHints() {
    return List.of(DetourText.hint(best()));
  }

  @Override
  public List<Command> keys(Attempt attempt, TaskInput input) {
    List<Command> keys = new ArrayList<>();
    keys.add(
        Command.of("here", "Back this cell up", arguments -> backUpHere(input))
            .key("Space", "back up")
            .key("x", ""));
    keys.add(
        Command.of("onward", "End the turn: the agent takes one step", a -> input.enter("step"))
            .key("n", "next turn"));
    keys.addAll(planKeys(input));
    return keys;
  }

  private String backUpHere(TaskInput input) {
    Viewport at = input.viewport();
    if (position().world().board().stateAt(0, at.row(), at.column()) < 0) {
      throw new CommandException("No move is made from there. Choose another cell.");
    }
    return input.enter("backup " + at.row() + "," + at.column());
  }

  @Override
  public World world(Attempt attempt) {
    return shown().drawn();
  }

  @Override
  public Optional<Display> display(Attempt attempt) {
    return Optional.of(new Display(shown(), "the agent's table"));
  }

  @Override
  List<Line> rules(Attempt attempt, int width) {
    if (attempt.won()) {
      return List.of();
    }
    DetourPosition now = shown().position();
    DetourPuzzle puzzle = now.puzzle();
    List<Line> lines = new ArrayList<>();
    for (WorldChange change : puzzle.changes()) {
      boolean coming = change.turn() > now.turn();
      String past = change.turn() == now.turn() ? "just now" : "earlier";
      String when = coming ? "in turn %1$d (t%1$d)".formatted(change.turn()) : past;
      lines.addAll(
          Line.wrapped(when + ": " + change.say(), coming ? Role.WARNING : Role.DIM, width));
    }
    lines.add(Line.of("ties go ↑, then →, ↓, ←", Role.DIM));
    int left = now.over() ? 0 : now.backupsLeft();
    lines.add(
        Line.of("turn " + Math.min(now.turn(), puzzle.moves()) + "/" + puzzle.moves(), Role.STRONG)
            .then(": room for " + Numbers.count(left, "backup"), Role.STRONG));
    lines.add(Line.of("backups " + now.spent() + ", par " + best().spent(), Role.ACCENT));
    return lines;
  }
}
