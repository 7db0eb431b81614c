package gridsweep.table;

import gridsweep.io.BadInputException;
import gridsweep.text.PlainText;
import gridsweep.text.Spelling;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** The line of a table that names its columns, in lower case and with synonyms replaced. */
record CsvHeader(List<String> names, char separator, int line) {
  private static final int MOST_TITLE_LINES = 100;

  private static final char[] SEPARATORS = {',', ';', '\t', '|'};

  /** Reads up to the end of the first line that has the required columns. */
  static CsvHeader find(BufferedReader text, String source, List<String> required)
      throws IOException {
    CsvHeader best = new CsvHeader(List.of(), ',', 1);
    for (int line = 1; line <= MOST_TITLE_LINES + 1; line++) {
      String content = readLine(text, source, line);
      for (int i = 0; i < SEPARATORS.length && !content.isEmpty(); i++) {
        CsvHeader header = new CsvHeader(split(content, SEPARATORS[i]), SEPARATORS[i], line);
        if (header.names.containsAll(required)) {
          return header;
        }
        best = header.missing(required).size() < best.missing(required).size() ? header : best;
      }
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
        best.line,
        "there is no column " + PlainText.quote(missing) + hint + "; the table needs " + needed);
  }

  /** A column's position, or -1. A misspelt one is refused: ignoring it would change the answer. */
  int column(String name, String source) {
    int column = names.indexOf(name);
    if (column != names.lastIndexOf(name)) {
      throw BadInputException.at(source, line, "two columns mean " + PlainText.quote(name));
    }
    for (int i = 0; column < 0 && i < names.size(); i++) {
      if (isTypoOf(name, names.get(i))) {
        throw BadInputException.at(
            source, line, Spelling.unknown("column", names.get(i), List.of(name)));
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
      if (content.append((char) c).length() > CsvCells.LONGEST_LINE) {
        throw BadInputException.at(source, line, "the line is too long for a title or a header");
      }
    }
    text.mark(1);
    if (c == '\r' && text.read() != '\n') {
      text.reset();
    }
    return content.toString();
  }

  private static List<String> split(String line, char separator) {
    List<String> names = new ArrayList<>(CsvCells.of(line, separator).orElse(List.of()));
    names.replaceAll(CsvHeader::meaning);
    while (!names.isEmpty() && names.get(names.size() - 1).isEmpty()) {
      names.remove(names.size() - 1);
    }
    return names;
  }

  private static String meaning(String heading) {
    String name = heading.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}']", "");
    return switch (name) {
      case "s", "from" -> "state";
      case "a" -> "action";
      case "nextstate", "s'", "to" -> "next";
      case "p", "prob" -> "probability";
      case "r" -> "reward";
      case "terminal", "terminated", "isdone", "isterminal" -> "done";
      default -> name;
    };
  }
}
