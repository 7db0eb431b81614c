package gridsweep.lesson.task;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.feature.editor.PolicyValue;
import gridsweep.feature.play.Play;
import gridsweep.lab.Lab;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.TaskInput;
import gridsweep.lesson.file.Layer;
import gridsweep.lesson.file.Stage;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.view.board.Cells;
import gridsweep.world.World;
import gridsweep.world.board.Direction;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The player draws a policy's arrows. */
final class PaintTask extends CheckedTask {
  private @Nullable Policy atTheStart;
  private @Nullable Policy before;
  private boolean repainted;

  PaintTask(Stage stage) {
    super(stage);
  }

  @Override
  protected void start(Attempt attempt) {
    atTheStart = attempt.lab().experiment().policy();
    repainted = false;
    attempt.define("changed", List.of());
  }

  @Override
  protected void beforeCommand(Attempt attempt) {
    before = attempt.lab().experiment().policy();
  }

  @Override
  protected List<String> labCommands() {
    return List.of("arrow");
  }

  /** The reply to a miss stays on show while the player mends what it points at. */
  @Override
  protected void afterCommand(Attempt attempt) {
    Model model = attempt.lab().world().model();
    Policy now = attempt.lab().experiment().policy();
    differences(model, Objects.requireNonNull(before), now).forEach(attempt::unmark);
    List<String> changed =
        differences(model, Objects.requireNonNull(atTheStart), now)
            .mapToObj(model::stateName)
            .toList();
    repainted = !changed.isEmpty();
    attempt.define("changed", changed);
    attempt.define("repainted", changed.size());
  }

  private static IntStream differences(Model model, Policy one, Policy other) {
    return IntStream.range(0, model.states())
        .filter(
            state ->
                IntStream.range(0, model.actions(state))
                    .anyMatch(a -> one.probability(state, a) != other.probability(state, a)));
  }

  @Override
  public boolean usesCursor() {
    return true;
  }

  @Override
  public boolean asksBeforeLeaving() {
    return repainted;
  }

  @Override
  public List<Command> keys(Attempt attempt, TaskInput input) {
    return List.of(
        drawKeys(attempt.lab().world(), input),
        Command.of("here", "Turn this cell's arrow", arguments -> turn(attempt, input))
            .key("Space", "turn")
            .key("x", ""),
        Command.of("restore", "Put this cell back as it was", arguments -> restore(attempt, input))
            .key("Backspace", "put back")
            .key("Delete", ""),
        TaskKeys.prompt(input, "arrow").key("F", ""),
        TaskKeys.submit(input, "hand in"));
  }

  private static Command drawKeys(World world, TaskInput input) {
    Command draw =
        Command.of(
            "draw WAY",
            "Point this cell's arrow, and follow it",
            arguments -> draw(world, input, TaskKeys.direction(arguments)));
    for (Direction way : List.of(Direction.LEFT, Direction.UP, Direction.DOWN, Direction.RIGHT)) {
      draw = draw.key("Shift-" + StringUtils.capitalize(way.label()), way.label(), "draw");
    }
    return draw.when(() -> !world.board().directions().isEmpty());
  }

  private static String draw(World world, TaskInput input, Direction way) {
    int state = input.state();
    if (state >= 0 && world.model().action(state, way.label()) >= 0) {
      input.enter("arrow " + way.label() + " " + world.model().stateName(state));
    }
    input.viewport().moveCursor(world.board(), way.rowStep(), way.columnStep());
    return "";
  }

  private String restore(Attempt attempt, TaskInput input) {
    String cell = TaskKeys.cellHere(attempt, input);
    Model model = attempt.lab().world().model();
    int state = input.state();
    String action =
        IntStream.range(0, model.actions(state))
            .filter(a -> Objects.requireNonNull(atTheStart).probability(state, a) == 1)
            .mapToObj(a -> Arguments.quote(model.actionName(state, a)))
            .findFirst()
            .orElse("none");
    return input.enter("arrow " + action + " " + cell);
  }

  private static String turn(Attempt attempt, TaskInput input) {
    String cell = TaskKeys.cellHere(attempt, input);
    Model model = attempt.lab().world().model();
    int state = input.state();
    if (model.actions(state) == 1) {
      return "There is no other choice here.";
    }
    int shown = IntStream.of(input.cells().actions(state)).findFirst().orElse(-1);
    String next = model.actionName(state, (shown + 1) % model.actions(state));
    return input.enter("arrow " + Arguments.quote(next) + " " + cell);
  }

  @Override
  protected boolean shows(Layer layer) {
    return layer == Layer.ARROWS || super.shows(layer);
  }

  /** Shows the painted policy, unless the lab has a run or an episode to show. */
  @Override
  public Optional<Display> display(Attempt attempt) {
    Lab lab = attempt.lab();
    if (lab.experiment().rounds() > 0 || Play.in(lab).isPresent()) {
      return Optional.empty();
    }
    String title =
        attempt.shows(Layer.VALUES) ? "your arrows and their exact values" : "your arrows";
    Cells painted = new PaintedCells(PolicyValue.of(lab));
    return board(attempt, painted).or(() -> Optional.of(new Display(painted, title)));
  }

  private record PaintedCells(PolicyValue painted) implements Cells {
    @Override
    public double value(int state) {
      return painted.policy().solution().map(values -> values.value(state)).orElse(Double.NaN);
    }

    @Override
    public int[] actions(int state) {
      return IntStream.range(0, painted.model().actions(state))
          .filter(action -> painted.chosen().probability(state, action) == 1)
          .toArray();
    }
  }
}
