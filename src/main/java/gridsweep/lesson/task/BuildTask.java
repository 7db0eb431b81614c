package gridsweep.lesson.task;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.Sandbox;
import gridsweep.lesson.attempt.TaskInput;
import gridsweep.lesson.file.Stage;
import gridsweep.solver.Model;
import gridsweep.view.board.Viewport;
import gridsweep.world.board.Board;
import gridsweep.world.board.Terrain;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The player builds on the map: with the stage's brush, or else walls, up and down. */
final class BuildTask extends CheckedTask {
  /** A tile and perhaps its reward, such as {@code hole -10}; empty for walls, up and down. */
  private final String brush;

  private final Set<String> built = new LinkedHashSet<>();
  private final Map<String, Terrain> plots = new HashMap<>();
  private @Nullable Sandbox sandbox;

  BuildTask(Stage stage) {
    super(stage);
    brush = stage.table.text("brush", "").strip();
  }

  @Override
  protected void setUp(Sandbox ready) {
    sandbox = ready;
  }

  @Override
  protected void start(Attempt attempt) {
    Board board = attempt.lab().world().board();
    for (int row = 0; row < board.rows(); row++) {
      for (int column = 0; column < board.columns(); column++) {
        plots.put(row + "," + column, board.terrain(0, row, column));
      }
    }
    attempt.define("built", List.of());
  }

  @Override
  protected List<String> labCommands() {
    return brush.isEmpty() ? List.of("paint wall", "paint floor") : List.of();
  }

  @Override
  protected List<Command> commands(Attempt attempt) {
    List<Command> rows = new ArrayList<>(super.commands(attempt));
    rows.add(
        Command.of(
            "build CELL…",
            "Build on cells, or take back what you built there",
            arguments -> build(attempt, arguments)));
    return rows;
  }

  private String build(Attempt attempt, Arguments cells) {
    do {
      String cell = cells.word();
      toggle(cell, attempt);
      if (!brush.isEmpty() && !allCanEnd(attempt.lab().world().model())) {
        toggle(cell, attempt);
        throw new CommandException("That would shut a cell in. Every cell needs a way out.");
      }
      attempt.define("built", List.copyOf(built));
      attempt.clearJudgement();
      attempt.updateGauge();
    } while (cells.hasNext());
    return "";
  }

  private void toggle(String cell, Attempt attempt) {
    Terrain was = plots.getOrDefault(cell, Terrain.VOID);
    boolean marked = !brush.isEmpty() && stage.mark.isPresent() && marks(attempt).contains(cell);
    boolean free =
        was == Terrain.WALL
            ? brush.isEmpty() || brush.equals("floor")
            : was == Terrain.FLOOR && !brush.equals("floor");
    if (!free || marked) {
      throw new CommandException("That cell stays as it is.");
    }
    String tile = was == Terrain.WALL ? "floor" : StringUtils.defaultIfEmpty(brush, "wall");
    if (built.contains(cell)) {
      tile = was == Terrain.WALL ? "wall" : "floor";
    }
    Objects.requireNonNull(sandbox)
        .complete("paint " + (tile + " ").replaceFirst(" ", " " + cell + " "));
    if (!built.remove(cell)) {
      built.add(cell);
    }
    attempt.updateMarks();
  }

  private static List<String> marks(Attempt attempt) {
    return attempt.marks().stream().map(attempt.lab().world().model()::stateName).toList();
  }

  private static boolean allCanEnd(Model model) {
    BitSet ends = new BitSet();
    for (int known = -1; known < ends.cardinality(); ) {
      known = ends.cardinality();
      IntStream.range(0, model.states())
          .filter(state -> model.terminal(state) || leadsTo(model, state, ends))
          .forEach(ends::set);
    }
    return ends.isEmpty() || ends.cardinality() == model.states();
  }

  private static boolean leadsTo(Model model, int state, BitSet ends) {
    return IntStream.range(0, model.actions(state))
        .flatMap(
            action ->
                IntStream.range(0, model.outcomes(state, action))
                    .map(outcome -> model.next(state, action, outcome)))
        .anyMatch(next -> next == Model.END || ends.get(next));
  }

  @Override
  public boolean usesCursor() {
    return true;
  }

  @Override
  public List<Command> keys(Attempt attempt, TaskInput input) {
    String tile = StringUtils.substringBefore(StringUtils.defaultIfEmpty(brush, "wall"), ' ');
    return List.of(
        Command.of("here", "Build here, or take it back", arguments -> buildHere(input))
            .key("Space", tile.equals("floor") ? "knock down" : tile)
            .key("x", ""),
        TaskKeys.submit(input, "hand in"));
  }

  private static String buildHere(TaskInput input) {
    Viewport at = input.viewport();
    return input.enter("build " + at.row() + "," + at.column());
  }

  @Override
  public Optional<Display> display(Attempt attempt) {
    return board(attempt, state -> Double.NaN);
  }
}
