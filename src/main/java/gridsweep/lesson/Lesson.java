package gridsweep.lesson;

import gridsweep.io.BadInputException;
import gridsweep.io.Documents;
import gridsweep.lab.runtime.UserContext;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.Puzzle;
import gridsweep.lesson.file.BuiltInFolder;
import gridsweep.lesson.file.FileText;
import gridsweep.lesson.file.LessonWorlds;
import gridsweep.lesson.file.Stage;
import gridsweep.lesson.task.Mechanic;
import gridsweep.progress.Subject;
import gridsweep.table.TomlTable;
import gridsweep.world.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A few puzzles that lead to one idea. Immutable. */
public final class Lesson {
  private static final List<String> KEYS =
      List.of("title", "edition", "idea", "equation", "world", "levels", "vary", "setup", "stage");

  /** Enough draws of the numbers to meet every world of a stage, unless it has very many. */
  private static final int DRAWS = 200;

  private final Subject subject;
  private final int edition;
  private final String title;
  private final String idea;
  private final String equation;
  private final List<Mechanic> mechanics;
  private final List<Stage> stages;
  private final @Nullable Homework homework;

  private Lesson(Lesson original, Homework homework) {
    this.homework = homework;
    subject = homework.subject();
    edition = original.edition;
    title = original.title;
    idea = original.idea;
    equation = original.equation;
    mechanics = original.mechanics;
    stages = original.stages;
  }

  Lesson(String id, TomlTable table, Documents folder) {
    this(Subject.lesson(id), table, folder);
  }

  private Lesson(Subject subject, TomlTable table, Documents folder) {
    table.allowOnly(KEYS);
    homework = null;
    this.subject = subject;
    edition = table.integer("edition", 1);
    title = FileText.paragraph(table.text("title"));
    idea = FileText.paragraph(table.text("idea", ""));
    equation =
        Stream.of(table.text("equation", "").strip().split("\\s{3,}|\\R", -1))
            .map(FileText::paragraph)
            .collect(Collectors.joining("\n"));
    if (title.isEmpty()) {
      throw table.error("title", "the title is empty");
    }
    LessonWorlds worlds = new LessonWorlds(table.table("levels"), folder);
    List<TomlTable> tables = table.tables("stage");
    mechanics = tables.stream().map(Mechanic::of).toList();
    stages =
        IntStream.range(0, tables.size())
            .mapToObj(index -> new Stage(tables.get(index), index, table, worlds))
            .toList();
    // A task checks its own keys, and their faults should show now and not in the middle of play.
    stages.forEach(stage -> puzzle(stage.index, 0, 0, 0).newTask());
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

  /** Returns this lesson under an assignment's rules, with other numbers and its own progress. */
  public Lesson as(Homework rules) {
    return new Lesson(this, rules);
  }

  Optional<Homework> homework() {
    return Optional.ofNullable(homework);
  }

  /** Returns what its progress is kept under. */
  public Subject subject() {
    return subject;
  }

  /** Returns what a run's checkpoint is kept under: another edition has other stages. */
  public Subject edition() {
    return edition == 1 ? subject : Subject.lesson(id() + " edition " + edition);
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

  public int stages() {
    return stages.size();
  }

  /** Returns the name of each stage's mechanic. */
  public List<String> tasks() {
    return mechanics.stream().map(Mechanic::name).toList();
  }

  /** Returns a stage as a player with this seed meets it in some run and round. */
  public Puzzle puzzle(int stage, long seed, int run, int round) {
    return new Puzzle(
        stages.get(stage), mechanics.get(stage).reader(), 31 * seed + id().hashCode(), run, round);
  }

  /**
   * Returns a world in which the lesson may begin, for a preview.
   *
   * @throws BadInputException if there is no such world
   */
  public World picture() {
    return puzzle(0, 0, 0, 0).world();
  }

  /** Returns the worlds that it may open, apart from those that only its tasks can generate. */
  public List<World> worlds() {
    Set<String> names = new HashSet<>();
    List<World> worlds = new ArrayList<>();
    for (Stage stage : stages) {
      for (int draw = 0; draw < DRAWS; draw++) {
        String name = puzzle(stage.index, draw / 100, draw, draw).worldName();
        try {
          if (names.add(name)) {
            worlds.add(stage.worlds.open(name));
          }
        } catch (BadInputException generated) {
          break;
        }
      }
    }
    return worlds;
  }

  /** Returns the stages, counted from 1, that have the same numbers for every player. */
  public List<Integer> fixedStages(UserContext user) {
    return stages.stream()
        .filter(stage -> stage.lessonVary.isEmpty())
        .filter(
            stage -> !new Attempt(puzzle(stage.index, 0, 0, 0), user, unheard -> {}).picks().vary())
        .map(stage -> stage.index + 1)
        .toList();
  }
}
