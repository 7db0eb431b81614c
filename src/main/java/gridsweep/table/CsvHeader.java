package gridsweep.table;

import gridsweep.io.BadInputException;
import gridsweep.text.PlainText;
import gridsweep.text.Spelling;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.text.similarity.LevenshteinDistance;

/**
 * The line of a table that names its columns.
 *
 * @param headings the columns' names as they were written
 * @param names the same in lower case, without punctuation, and with synonyms replaced
 * @param title the lines above
 */
record CsvHeader(List<String> headings, List<String> names, char separator, List<String> title) {
  private static final int MOST_TITLE_LINES = 100;
  private static final int LONGEST_LINE = 20_000;

  private static final char[] SEPARATORS = {',', ';', '\t', '|'};

  /** Reads up to the end of the first line that has the required columns. */
  static CsvHeader find(BufferedReader text, String source, List<String> required)
      throws IOException {
    List<String> title = new ArrayList<>();
    CsvHeader best = of("", ',', title);
    for (int line = 1; line <= MOST_TITLE_LINES + 1; line++) {
      String content = readLine(text, source, line);
      for (int i = 0; i < SEPARATORS.length && !content.isEmpty(); i++) {
        CsvHeader header = of(content, SEPARATORS[i], title);
        if (header.names.containsAll(required)) {
          return header;
        }
        best = header.missing(required).size() < best.missing(required).size() ? header : best;
      }
      title.add(content);
    }
    String needed = "a header with the columns " + String.join(", ", required);
    if (best.names.isEmpty()) {
      throw new BadInputException(source + ": the table must begin with " + needed);
    }
    String missing = best.missing(required).get(0);
    List<String> others = best.names.stream().filter(name -> !required.contains(name)).toList();
    String hint =
        Spelling.nearest(missing, others)
            .map(near -> " (is " + PlainText.quote(near) + " meant to be it?)")
            .orElse("");
    throw BadInputException.at(
        source,
        best.line(),
        "there is no column " + PlainText.quote(missing) + hint + "; the table needs " + needed);
  }

  int line() {
    return title.size() + 1;
  }

  /** A column's position, or -1. A misspelt one is refused: ignoring it would change the answer. */
  int column(String name, String source) {
    int column = names.indexOf(name);
    if (column != names.lastIndexOf(name)) {
      throw BadInputException.at(source, line(), "two columns mean " + PlainText.quote(name));
    }
    for (int i = 0; column < 0 && i < names.size(); i++) {
      if (isTypoOf(name, names.get(i))) {
        throw BadInputException.at(
            source, line(), Spelling.unknown("column", names.get(i), List.of(name)));
      }
    }
    return column;
  }

  private static boolean isTypoOf(String name, String typed) {
    return new LevenshteinDistance(name.length() / 4).apply(name, typed) >= 0
        || Arrays.equals(name.chars().sorted().toArray(), typed.chars().sorted().toArray());
  }

  private List<String> missing(List<String> required) {
    return required.stream().filter(name -> !names.contains(name)).toList();
  }

  private static String readLine(BufferedReader text, String source, int line) throws IOException {
    StringBuilder content = new StringBuilder();
    int c = text.read();
    for (; c >= 0 && c != '\n' && c != '\r'; c = text.read()) {
      if (content.append((char) c).length() > LONGEST_LINE) {
        throw BadInputException.at(source, line, "the line is too long for a title or a header");
      }
    }
    text.mark(1);
    if (c == '\r' && text.read() != '\n') {
      text.reset();
    }
    return content.toString();
  }

  private static CsvHeader of(String line, char separator, List<String> title) {
    List<String> headings = new ArrayList<>(CsvCells.of(line, separator).orElse(List.of()));
    while (!headings.isEmpty() && headings.get(headings.size() - 1).isEmpty()) {
      headings.remove(headings.size() - 1);
    }
    Set<String> own = headings.stream().map(ColumnKind::plain).collect(Collectors.toSet());
    List<String> names = headings.stream().map(heading -> meaning(heading, own)).toList();
    return new CsvHeader(headings, names, separator, List.copyOf(title));
  }

  /**
   * A synonym gives way to a column that has the name itself, as {@code actions} does in results.
   */
  private static String meaning(String heading, Set<String> own) {
    String name = ColumnKind.plain(heading);
    String meant = ColumnKind.inModel(heading).map(PlainText::label).orElse(name);
    return own.contains(meant) ? name : meant;
  }
}
