package gridsweep.lesson.task;

import gridsweep.command.Command;
import gridsweep.feature.play.Play;
import gridsweep.feature.play.PlayerView;
import gridsweep.feature.play.widget.ActionBar;
import gridsweep.feature.play.widget.PlayCells;
import gridsweep.formula.Values;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.Sandbox;
import gridsweep.lesson.attempt.TaskInput;
import gridsweep.lesson.file.FileFormula;
import gridsweep.lesson.file.LessonScript;
import gridsweep.lesson.file.Stage;
import gridsweep.solver.Model;
import gridsweep.solver.mc.sampling.Episode;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.theme.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The player steers the agent, for one episode or several, and a table may learn from each move.
 */
final class WalkTask extends GoalTask {
  private final FileFormula ends;
  private final LessonScript nextEpisode;
  private final Optional<FileFormula> learn;
  private final Map<String, Double> table = new HashMap<>();
  private @Nullable ActionBar bar;

  WalkTask(Stage stage) {
    super(stage);
    ends = stage.ends.orElseGet(() -> FileFormula.parse("over", stage.key("ends")));
    nextEpisode = LessonScript.read(stage.table, "next").orElse("next");
    learn = FileFormula.optional(stage.table, "learn");
  }

  @Override
  protected void setUp(Sandbox sandbox) {
    if (Play.in(sandbox.lab()).isEmpty()) {
      stage.world.location().locate(() -> sandbox.start("play nothing"));
    }
  }

  @Override
  protected void start(Attempt attempt) {
    attempt.defineFunction("table(s)", call -> table.getOrDefault(call.text(0), 0.0));
    if (attempt.lab().world().board().directions().isEmpty()) {
      bar = new ActionBar(play(attempt));
    }
  }

  private static Play play(Attempt attempt) {
    return Play.in(attempt.lab()).orElseThrow();
  }

  @Override
  protected List<String> labCommands() {
    return List.of("go");
  }

  @Override
  protected List<Command> commands(Attempt attempt) {
    Command.Action begin =
        arguments -> {
          attempt.run(nextEpisode, attempt::updateGauge);
          return "";
        };
    return List.of(
        Command.of("next", "Begin the next episode", begin)
            .when(() -> Play.in(attempt.lab()).filter(Play::over).isPresent()));
  }

  @Override
  protected void afterCommand(Attempt attempt) {
    super.afterCommand(attempt);
    Model model = attempt.lab().world().model();
    Episode episode = play(attempt).episode();
    int last = episode.length() - 1;
    if (last >= 0) {
      String left = model.stateName(episode.state(last));
      attempt.define("left", left);
      attempt.define("paid", episode.reward(last));
      learn.ifPresent(rule -> table.put(left, rule.as(attempt.scope(), Values::finite)));
    }
  }

  @Override
  public boolean ended(Attempt attempt) {
    return attempt.holds(ends);
  }

  /** Enter after an episode's last move should begin the next, and not just end the animation. */
  @Override
  public boolean interruptible() {
    return true;
  }

  /** Where actions are directions, the lab's own arrow keys steer. */
  @Override
  public List<Command> keys(Attempt attempt, TaskInput input) {
    if (Play.in(attempt.lab()).filter(Play::over).isPresent()) {
      return List.of(
          Command.of("onward", "Begin the next episode", arguments -> input.enter("next"))
              .key("Enter", "next episode")
              .key("Space", ""));
    }
    return bar == null ? List.of() : bar.commands(input::enter);
  }

  @Override
  public List<Line> panel(Attempt attempt, int width) {
    if (bar == null || attempt.over() || play(attempt).over()) {
      return List.of();
    }
    List<Line> lines = new ArrayList<>();
    Canvas.wrap(new PlayerView(play(attempt)).place(play(attempt).agent()), width)
        .forEach(part -> lines.add(Line.of(part, Role.STRONG)));
    lines.add(bar.row(width - 2));
    return lines;
  }

  @Override
  public Optional<Display> display(Attempt attempt) {
    return Play.in(attempt.lab())
        .flatMap(play -> board(attempt, new PlayCells(play, new PlayerView(play), -1)));
  }
}
