package gridsweep.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsweep.io.BadInputException;
import gridsweep.io.Documents;
import gridsweep.io.Limits;
import gridsweep.io.SingleDocument;
import gridsweep.table.CsvReader;
import gridsweep.text.PlainText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the students' ids and names from a table, as a learning platform exports it. */
public final class RosterReader {
  private static final int MOST_STUDENTS = 5000;

  /** The platforms' headings, in lower case and without spaces. The first that is there counts. */
  private static final List<String> IDS =
      List.of(
          "id",
          "studentid",
          "idnumber",
          "studentnumber",
          "orgdefinedid",
          "sisuserid",
          "userid",
          "username",
          "emailaddress",
          "email");

  private static final List<List<String>> NAMES =
      List.of(
          List.of("firstname", "lastname"),
          List.of("firstname", "surname"),
          List.of("givenname", "familyname"),
          List.of("name"),
          List.of("fullname"),
          List.of("studentname"),
          List.of("student"));

  private RosterReader() {}

  /** Returns each id's name, in the file's order. */
  public static Map<String, String> read(String text, String source) {
    Documents file = new SingleDocument(text.getBytes(UTF_8));
    for (String id : IDS) {
      for (List<String> name : NAMES) {
        CsvReader table;
        try {
          table =
              CsvReader.open(
                  file,
                  source,
                  Limits.DEFAULT,
                  Stream.concat(Stream.of(id), name.stream()).toArray(String[]::new));
        } catch (BadInputException otherHeadings) {
          continue;
        }
        try (table) {
          return students(table, table.column(id), name.stream().map(table::column).toList());
        }
      }
    }
    throw new BadInputException(
        source + ": the roster needs a header with the columns id and name");
  }

  private static Map<String, String> students(
      CsvReader table, int idColumn, List<Integer> nameColumns) {
    Map<String, String> nameById = new LinkedHashMap<>();
    while (table.next()) {
      String name = nameColumns.stream().map(table::text).collect(Collectors.joining(" ")).strip();
      // Canvas puts rows about its assignments under the header.
      if (table.text(idColumn).isEmpty()
          && (name.isEmpty() || name.equalsIgnoreCase("Points Possible"))) {
        continue;
      }
      String id = table.name(idColumn);
      // A student in two sections is listed twice.
      String earlier = nameById.putIfAbsent(id, name);
      if (earlier != null && !earlier.equals(name)) {
        throw table.error("the id " + PlainText.quote(id) + " is already that of " + earlier);
      }
      if (nameById.size() > MOST_STUDENTS) {
        throw table.error("too many students; the limit is " + MOST_STUDENTS);
      }
    }
    if (nameById.isEmpty()) {
      throw table.error("the roster has no student");
    }
    return nameById;
  }
}
