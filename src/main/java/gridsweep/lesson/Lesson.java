package gridsweep.lesson;

import gridsweep.io.BadInputException;
import gridsweep.io.Documents;
import gridsweep.io.Limits;
import gridsweep.lab.experiment.TrueValuesCache;
import gridsweep.lesson.attempt.RandomPicks;
import gridsweep.lesson.attempt.Task;
import gridsweep.lesson.file.BuiltInFolder;
import gridsweep.lesson.file.FileFormula;
import gridsweep.lesson.file.FileKey;
import gridsweep.lesson.file.FileText;
import gridsweep.lesson.file.Stage;
import gridsweep.lesson.formula.MathFunctions;
import gridsweep.lesson.formula.Scope;
import gridsweep.progress.Subject;
import gridsweep.table.TomlTable;
import gridsweep.text.PlainText;
import gridsweep.text.Spelling;
import gridsweep.world.World;
import gridsweep.world.Worlds;
import gridsweep.world.grid.Level;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A few puzzles that lead to one idea. Immutable. */
public final class Lesson {
  private static final List<String> KEYS =
      List.of("title", "idea", "equation", "world", "levels", "vary", "setup", "stage");

  /** Every measure reads the whole world, after each key. */
  public static final Limits LIMITS = Limits.DEFAULT.withStates(TrueValuesCache.SMALL_WORLD);

  private final Subject subject;
  private final String title;
  private final String idea;
  private final String equation;
  private final Map<String, World> levels = new HashMap<>();
  private final Worlds worlds;
  private final List<FileFormula> vary;
  private final List<Stage> stages;

  Lesson(String id, TomlTable table, Documents folder) {
    this(Subject.lesson(id), table, folder);
  }

  private Lesson(Subject subject, TomlTable table, Documents folder) {
    table.allowOnly(KEYS);
    this.subject = subject;
    title = FileText.flowing(table.text("title"));
    idea = FileText.flowing(table.text("idea", ""));
    equation =
        Stream.of(table.text("equation", "").strip().split("\\s{3,}|\\R", -1))
            .map(FileText::flowing)
            .collect(Collectors.joining("\n"));
    if (title.isEmpty()) {
      throw table.error("title", "the title is empty");
    }
    worlds = new Worlds(folder, LIMITS);
    TomlTable own = table.table("levels");
    for (String name : own.keys()) {
      levels.put(
          name,
          new FileKey(own, name)
              .blamed(() -> World.of(name, Level.from(own.table(name), LIMITS), LIMITS)));
    }
    vary = FileFormula.definitions(table.table("vary"));
    stages = table.tables("stage").stream().map(stage -> new Stage(stage, table)).toList();
    if (stages.isEmpty()) {
      throw table.error("stage", "a lesson needs at least one [[stage]]");
    }
  }

  /**
   * Reads a lesson that uses only its own levels and built-in worlds.
   *
   * @throws BadInputException with the id and the line
   */
  public static Lesson parse(Subject subject, String toml) {
    return new Lesson(subject, TomlTable.parse(toml, subject.id()), new BuiltInFolder());
  }

  /** Returns what its progress is kept under. */
  public Subject subject() {
    return subject;
  }

  /** Returns the name that selects it. */
  public String id() {
    return subject.id();
  }

  public String title() {
    return title;
  }

  /** Returns what a win has shown, or "". */
  public String idea() {
    return idea;
  }

  /** Returns the idea in symbols, on one line or several, or "". */
  public String equation() {
    return equation;
  }

  /** Returns the task of each stage. */
  public List<Task> tasks() {
    return stages.stream().map(stage -> stage.task).toList();
  }

  /**
   * Returns a world in which the lesson may begin, for a preview.
   *
   * @throws BadInputException if there is no such world
   */
  public World picture() {
    Stage first = stage(0);
    Scope chance = new Scope(new RandomPicks(0, 0).addTo(MathFunctions.words()));
    String name =
        first.world.exact(FileFormula.define(first.vary, FileFormula.define(vary, chance)));
    return first.world.place().blamed(() -> world(name));
  }

  public Stage stage(int index) {
    return stages.get(index);
  }

  public List<FileFormula> vary() {
    return vary;
  }

  public World world(String name) {
    World own = levels.get(name);
    if (own != null) {
      return own;
    }
    try {
      return worlds.open(name);
    } catch (BadInputException e) {
      throw Spelling.nearest(name, levels.keySet().stream().sorted().toList())
          .map(
              near ->
                  new BadInputException(
                      "there is no world "
                          + PlainText.quote(name)
                          + "; did you mean "
                          + near
                          + "?"))
          .orElse(e);
    }
  }
}
