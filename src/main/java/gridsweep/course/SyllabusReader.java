package gridsweep.course;

import gridsweep.io.BadInputException;
import gridsweep.io.Documents;
import gridsweep.io.Limits;
import gridsweep.lesson.Campaign;
import gridsweep.lesson.Lesson;
import gridsweep.progress.Assignment;
import gridsweep.progress.Assignment.AssignmentPart;
import gridsweep.table.TomlTable;
import gridsweep.text.PlainText;
import gridsweep.text.Spelling;
import gridsweep.world.World;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/** Reads assignments.toml, with the lessons and worlds that it names. */
public final class SyllabusReader {
  private static final List<String> KEYS =
      List.of("name", "due", "points", "tries", "lessons", "files");
  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]{0,31}");
  private static final double DEFAULT_POINTS = 100;

  private final Documents folder;
  private final Limits limits;
  private final List<BadInputException> faultyLessons = new ArrayList<>();
  private final Campaign own;
  private final Map<String, Lesson> lessons = new HashMap<>();
  private final Map<String, AssignedFile> files = new HashMap<>();
  private final Map<Assignment, List<World>> worlds = new LinkedHashMap<>();

  private SyllabusReader(Documents folder, Limits limits) {
    this.folder = folder.confined();
    this.limits = limits;
    own = Campaign.read(folder, faultyLessons::add);
    Stream.of(Campaign.builtIn(), own)
        .flatMap(campaign -> campaign.lessons().stream())
        .forEach(lesson -> lessons.put(lesson.id(), lesson));
  }

  /**
   * Reads the file's text.
   *
   * @throws BadInputException at the first fault, with its line
   */
  public static Syllabus read(String text, Documents folder, Limits limits) {
    TomlTable file = TomlTable.parse(text, Campaign.ASSIGNMENTS).allowOnly(List.of("assignment"));
    SyllabusReader reader = new SyllabusReader(folder, limits);
    // The gradebook has these columns already.
    Set<String> names = new HashSet<>(List.of("id", "name"));
    file.tables("assignment")
        .forEach(table -> reader.add(name(table.allowOnly(KEYS), names), table));
    return new Syllabus(
        List.copyOf(reader.worlds.keySet()),
        Map.copyOf(reader.lessons),
        reader.own::glossary,
        Map.copyOf(reader.files),
        Map.copyOf(reader.worlds));
  }

  private void add(String name, TomlTable table) {
    OffsetDateTime due = due(table);
    double points = table.number("points", DEFAULT_POINTS);
    if (points <= 0) {
      throw table.error("points", "the points must be more than 0");
    }
    int tries = tries(table, 0);
    List<AssignmentPart> parts = new ArrayList<>();
    List<World> closed = new ArrayList<>();
    Set<String> names = new HashSet<>();
    for (String id : table.texts("lessons")) {
      Lesson lesson = lesson(table, id);
      if (!names.add(id)) {
        throw table.error("lessons", PlainText.quote(id) + " is listed twice");
      }
      parts.add(new AssignmentPart(id, false, lesson.stages(), tries));
      closed.addAll(lesson.worlds());
    }
    for (TomlTable entry : table.tables("files")) {
      String part = name(entry.allowOnly(AssignedFile.KEYS), names);
      AssignedFile file = new AssignedFile(entry, folder, limits);
      files.put(name + "/" + part, file);
      parts.add(new AssignmentPart(part, true, 1, tries(entry, tries)));
      if (!entry.flag("open", false)) {
        closed.add(file.world());
      }
    }
    if (parts.isEmpty()) {
      throw table.error("name", name + " has no lessons and no files");
    }
    worlds.put(new Assignment(name, due, points, List.copyOf(parts)), List.copyOf(closed));
  }

  private Lesson lesson(TomlTable table, String id) {
    Lesson lesson = lessons.get(id);
    if (lesson == null) {
      String file = Strings.CS.removeStart(id, "own/") + ".toml";
      throw faultyLessons.stream()
          .filter(fault -> String.valueOf(fault.getMessage()).startsWith(file))
          .findFirst()
          .orElseGet(
              () ->
                  table.error(
                      "lessons", Spelling.unknown("lesson", id, new TreeSet<>(lessons.keySet()))));
    }
    return lesson;
  }

  private static String name(TomlTable table, Set<String> taken) {
    String name = table.text("name");
    if (!NAME.matcher(name).matches()) {
      throw table.error("name", "a name is up to 32 letters, digits, dots and dashes, such as hw1");
    }
    if (!taken.add(name.toLowerCase(Locale.ROOT))) {
      throw table.error("name", "the name " + PlainText.quote(name) + " is taken");
    }
    return name;
  }

  /** A time with no offset is the server's, and a bare date means the end of that day. */
  private static OffsetDateTime due(TomlTable table) {
    Object value = table.value("due").content();
    if (value instanceof LocalDate day) {
      value = day.atTime(23, 59, 59);
    }
    if (value instanceof LocalDateTime local) {
      value = local.atZone(ZoneId.systemDefault()).toOffsetDateTime();
    }
    if (value instanceof OffsetDateTime time) {
      return time;
    }
    throw table.error(
        "due", "\"due\" takes a time with no quotes, such as 2027-02-01T23:59:00+01:00");
  }

  private static int tries(TomlTable table, int fallback) {
    int tries = table.integer("tries", fallback);
    if (table.has("tries") && tries < 1) {
      throw table.error("tries", "the tries must be at least 1; leave the key out for no limit");
    }
    return tries;
  }
}
