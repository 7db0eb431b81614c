package gridsweep.lesson.attempt;

import gridsweep.formula.MathFunctions;
import gridsweep.formula.Scope;
import gridsweep.lab.runtime.UserContext;
import gridsweep.lesson.file.FileFormula;
import gridsweep.lesson.file.LessonScript;
import gridsweep.lesson.file.Stage;
import gridsweep.world.World;
import java.util.function.Function;

/**
 * A stage with the numbers that one player gets. The lesson's own numbers change with the run, and
 * the stage's with the round.
 */
public record Puzzle(Stage stage, Function<Stage, Task> reader, long seed, int run, int round) {
  /** A lab that is ready for the player, and the names that the stage's formulas can use. */
  record Setup(String world, Sandbox sandbox, Scope scope, RandomPicks picks) {}

  public Task newTask() {
    return reader.apply(stage);
  }

  public World world() {
    return open(newTask(), worldName());
  }

  public String worldName() {
    return stage.world.exact(numbers(picks()));
  }

  Setup setUp(Task task, UserContext user) {
    RandomPicks picks = picks();
    Scope numbers = numbers(picks);
    String world = stage.world.exact(numbers);
    Sandbox sandbox = Sandbox.open(user, open(task, world));
    Scope scope = numbers.with(picks.addTo(sandbox.functions()));
    for (LessonScript script : stage.setup) {
      LessonScript.Execution execution = script.start(() -> scope, sandbox::complete);
      while (execution.next()) {
        // Each line runs to its end.
      }
    }
    task.setUp(sandbox);
    sandbox.endSetup();
    return new Setup(
        world, sandbox, FileFormula.define(stage.let, scope).with(sandbox.functions()), picks);
  }

  private RandomPicks picks() {
    return new RandomPicks(seed + stage.index + 1, round);
  }

  private Scope numbers(RandomPicks picks) {
    Scope ofLesson =
        FileFormula.define(
            stage.lessonVary,
            new Scope(new RandomPicks(seed, run).addTo(MathFunctions.functions())));
    return FileFormula.define(stage.vary, ofLesson.with(picks.addTo(MathFunctions.functions())));
  }

  private World open(Task task, String name) {
    return stage
        .world
        .location()
        .locate(() -> task.generateWorld(name).orElseGet(() -> stage.worlds.open(name)));
  }
}
