package gridsweep.lesson.task;

import gridsweep.lesson.attempt.Task;
import gridsweep.lesson.file.Stage;
import gridsweep.table.TomlTable;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A kind of task.
 *
 * @param name the value of {@code task} in a lesson file
 * @param keys those of a stage that belong to this mechanic
 */
public record Mechanic(String name, Function<Stage, Task> reader, List<String> keys) {
  private static final List<Mechanic> ALL =
      List.of(
          row("walk", WalkTask::new, "goal", "board", "next", "learn"),
          row("paint", PaintTask::new, "goal", "board"),
          row("schedule", ScheduleTask::new, "goal"),
          row("prospect", ProspectTask::new, "mines", "battery", "digs", "luck"),
          row("tune", TuneTask::new, "goal", "dials"),
          row("build", BuildTask::new, "goal", "board", "brush"),
          row("run", RunTask::new, "goal"),
          row("lure", LureTask::new, "tokens", "agents"),
          row("detour", DetourTask::new, "changes", "backups", "moves"),
          row("number", NumberQuestion::new, "answer"),
          row("numbers", NumberSetQuestion::new, "answer"),
          row("arrow", ArrowQuestion::new, "answer"),
          row("cell", CellQuestion::new, "answer"),
          row("choice", ChoiceQuestion::new, "answer", "choices"));

  private static Mechanic row(String name, Function<Stage, Task> reader, String... keys) {
    return new Mechanic(name, reader, List.of(keys));
  }

  /** Returns a stage's mechanic, and refuses keys that are unknown or belong to another. */
  public static Mechanic of(TomlTable stage) {
    List<String> special = ALL.stream().flatMap(each -> each.keys.stream()).distinct().toList();
    stage.allowOnly(Stream.concat(Stage.KEYS.stream(), special.stream()).toList());
    List<String> names = ALL.stream().map(Mechanic::name).toList();
    Mechanic mechanic = ALL.get(names.indexOf(stage.choice("task", names)));
    for (String key : special) {
      if (!mechanic.keys.contains(key)
          && stage.has(key)
          && !(stage.isList(key) && stage.tables(key).isEmpty())) {
        throw stage.error(key, "the task " + mechanic.name + " takes no " + key);
      }
    }
    return mechanic;
  }
}
