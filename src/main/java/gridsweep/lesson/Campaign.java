package gridsweep.lesson;

import gridsweep.io.BadInputException;
import gridsweep.io.Documents;
import gridsweep.io.Limits;
import gridsweep.io.TextFiles;
import gridsweep.lesson.file.BuiltInFolder;
import gridsweep.lesson.file.FileText;
import gridsweep.lesson.file.LessonWorlds;
import gridsweep.table.TomlTable;
import gridsweep.text.PlainText;
import gridsweep.world.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.commons.lang3.Strings;

/** Lessons in chapters, with their glossary. Immutable, so one serves all players. */
public record Campaign(List<Chapter> chapters, Glossary glossary) {
  /** The file of a folder that sets homework. */
  public static final String ASSIGNMENTS = "assignments.toml";

  private static final String CONTENTS = "campaign.toml";
  private static final String SUFFIX = ".toml";
  private static final Limits FILE_LIMITS =
      new Limits(LessonWorlds.LIMITS.states(), LessonWorlds.LIMITS.outcomes(), 1 << 20);

  /** Keeps the progress in an instructor's lesson apart from that in a built-in one. */
  private static final String OWN = "own/";

  /** Some lessons under a title. */
  public record Chapter(String title, List<Lesson> lessons) {}

  public static Campaign builtIn() {
    Documents folder = new BuiltInFolder();
    return new Campaign(chapters(folder, "", Campaign::refuse), Glossary.builtIn());
  }

  /**
   * Reads a folder: the chapters of its campaign.toml, or else all its lessons by name.
   *
   * @throws BadInputException at the first fault, with its file and line
   */
  public static Campaign read(Documents folder) {
    return read(folder, Campaign::refuse);
  }

  /** Reads a folder, and reports each lesson that has to be left out. */
  public static Campaign read(Documents documents, Consumer<BadInputException> faults) {
    Documents folder = documents.confined();
    List<Chapter> chapters =
        folder.exists(CONTENTS)
            ? chapters(folder, OWN, faults)
            : List.of(new Chapter("Lessons", all(folder, faults)));
    return new Campaign(
        chapters.stream().filter(chapter -> !chapter.lessons().isEmpty()).toList(),
        Glossary.builtIn().plus(folder));
  }

  private static void refuse(BadInputException fault) {
    throw fault;
  }

  static TomlTable table(Documents folder, String file) {
    return TomlTable.parse(TextFiles.read(folder, file, FILE_LIMITS), file);
  }

  private static List<Chapter> chapters(
      Documents folder, String prefix, Consumer<BadInputException> faults) {
    List<Chapter> chapters = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (TomlTable chapter :
        table(folder, CONTENTS).allowOnly(List.of("chapter")).tables("chapter")) {
      List<Lesson> lessons = new ArrayList<>();
      for (String entry : chapter.allowOnly(List.of("title", "lessons")).texts("lessons")) {
        String name = Strings.CS.removeEnd(entry, SUFFIX);
        try {
          if (!folder.exists(name + SUFFIX)) {
            throw chapter.error("lessons", "there is no file " + PlainText.quote(name + SUFFIX));
          }
          if (!seen.add(name)) {
            throw chapter.error("lessons", PlainText.quote(name) + " is listed twice");
          }
          lessons.add(new Lesson(prefix + name, table(folder, name + SUFFIX), folder));
        } catch (BadInputException e) {
          faults.accept(e);
        }
      }
      chapters.add(new Chapter(FileText.paragraph(chapter.text("title")), List.copyOf(lessons)));
    }
    return List.copyOf(chapters);
  }

  private static List<Lesson> all(Documents folder, Consumer<BadInputException> faults) {
    List<Lesson> lessons = new ArrayList<>();
    for (String file : folder.names()) {
      try {
        if (file.endsWith(SUFFIX) && !file.equals(Glossary.FILE) && !file.equals(ASSIGNMENTS)) {
          TomlTable table = table(folder, file);
          // A file with a map of its own is a level that some lesson uses.
          if (!World.isIn(table) || table.has("stage")) {
            lessons.add(new Lesson(OWN + Strings.CS.removeEnd(file, SUFFIX), table, folder));
          }
        }
      } catch (BadInputException e) {
        faults.accept(e);
      }
    }
    return List.copyOf(lessons);
  }

  /** Returns all lessons, in order. */
  public List<Lesson> lessons() {
    return chapters.stream().flatMap(chapter -> chapter.lessons().stream()).toList();
  }
}
