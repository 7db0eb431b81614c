package gridsweep.lesson.task;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.Task;
import gridsweep.lesson.attempt.TaskInput;
import gridsweep.lesson.file.FileText;
import gridsweep.lesson.file.Layer;
import gridsweep.lesson.file.Stage;
import gridsweep.lesson.generation.GridMoves;
import gridsweep.view.canvas.Line;
import gridsweep.view.theme.Role;
import gridsweep.world.World;
import java.util.ArrayList;
import java.util.List;

/**
 * A game in which the player makes a plan and watches an agent act on it. Watching is free, and
 * only a plan that is handed in is judged. Par comes from a search.
 */
abstract class PlannedTask extends Task {
  /** Whether the plan on show has been watched but not handed in. */
  private boolean tried;

  PlannedTask(Stage stage) {
    super(stage);
    refuseOwnPar();
  }

  /** Shows the agent acting on the plan, and then does something. */
  abstract void watch(Attempt attempt, Runnable done);

  /** Says what came of the plan when it was last watched. */
  abstract String outcome();

  /** Returns the commands that change the plan. */
  abstract List<Command> edits(Attempt attempt);

  /** Gives the stage's formulas the plan's figures. */
  abstract void defineFigures(Attempt attempt);

  /** Returns the lines that state the rules and the plan. */
  abstract List<Line> rules(Attempt attempt, int width);

  /** Returns the hints to give where the stage has none. */
  abstract List<String> ownHints();

  @Override
  protected void start(Attempt attempt) {
    defineFigures(attempt);
  }

  @Override
  protected List<Command> commands(Attempt attempt) {
    List<Command> rows = new ArrayList<>();
    for (Command edit : edits(attempt)) {
      rows.add(edit.doing(arguments -> edit(attempt, edit, arguments)));
    }
    rows.add(
        Command.of("try", "Watch what the agent would do, for free", a -> play(attempt, false)));
    rows.add(Command.of("check", "Have your work judged", a -> play(attempt, true)));
    return rows;
  }

  private String edit(Attempt attempt, Command edit, Arguments arguments) {
    String reply = edit.action().run(arguments);
    forgetOutcome(attempt);
    defineFigures(attempt);
    attempt.updateGauge();
    return reply;
  }

  private void forgetOutcome(Attempt attempt) {
    tried = false;
    attempt.clearJudgement();
  }

  private String play(Attempt attempt, boolean handedIn) {
    forgetOutcome(attempt);
    watch(
        attempt,
        () -> {
          defineFigures(attempt);
          tried = !handedIn;
          if (handedIn) {
            attempt.judge(solved(attempt), false);
          }
        });
    return "";
  }

  @Override
  protected String explainMiss() {
    return outcome();
  }

  @Override
  public List<FileText> hints() {
    return stage.hints.isEmpty()
        ? ownHints().stream().map(hint -> FileText.parse(hint, stage.key("hints"))).toList()
        : stage.hints;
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
  public boolean usesCursor() {
    return true;
  }

  @Override
  protected boolean shows(Layer layer) {
    return layer == Layer.VALUES || layer == Layer.ARROWS;
  }

  /** Returns the keys that try the plan, hand it in, and take a change back. */
  static List<Command> planKeys(TaskInput input) {
    return List.of(
        Command.of("preview", "Watch what the agent would do, for free", a -> input.enter("try"))
            .key("p", "try it"),
        TaskKeys.submit(input, "hand in"),
        Command.of("revert", "Take the last change back", a -> input.enter("undo"))
            .key("u", "undo"));
  }

  @Override
  public List<Line> panel(Attempt attempt, int width) {
    List<Line> lines = new ArrayList<>(rules(attempt, width));
    if (tried) {
      lines.add(Line.EMPTY);
      lines.addAll(
          solved(attempt)
              ? Line.wrapped(outcome() + advice(attempt), Role.GOOD, width)
              : Line.wrapped(outcome(), Role.WARNING, width));
    }
    return lines;
  }

  private String advice(Attempt attempt) {
    return cost(attempt) > attempt.par()
        ? " Fewer " + unit() + " can do it."
        : " Enter hands it in.";
  }

  /** Refuses a world that the games cannot be played in. */
  World playable(World world) {
    GridMoves.fault(world)
        .ifPresent(
            fault -> {
              throw stage.world.location().fault(fault);
            });
    return world;
  }
}
