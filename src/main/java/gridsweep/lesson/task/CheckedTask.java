package gridsweep.lesson.task;

import gridsweep.command.Command;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.file.LessonScript;
import gridsweep.lesson.file.Stage;
import java.util.List;

/** A task whose player decides when it is judged. A miss leaves the attempt open. */
abstract class CheckedTask extends GoalTask {
  private final LessonScript beforeJudging;

  CheckedTask(Stage stage) {
    super(stage);
    beforeJudging = LessonScript.read(stage.table, "try");
  }

  @Override
  protected List<Command> commands(Attempt attempt) {
    return List.of(Command.of("check", "Have your work judged", arguments -> check(attempt)));
  }

  private String check(Attempt attempt) {
    attempt.clearJudgement();
    attempt.run(beforeJudging, () -> attempt.judge(solved(attempt), false));
    return "";
  }
}
