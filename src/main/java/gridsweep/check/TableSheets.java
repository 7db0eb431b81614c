package gridsweep.check;

import gridsweep.check.Sheet.Row;
import gridsweep.io.BadInputException;
import gridsweep.table.CsvCells;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads lines of cells with commas, semicolons, tabs, bars or spaces between them. */
final class TableSheets {
  private static final int MOST_TITLE_LINES = 30;
  private static final String SEPARATORS = ";\t|, ";

  /** Two numbers with only space between them, so that commas are decimal ones. */
  private static final Pattern SPACED = Pattern.compile("[\\d.] ++[-+\\d.]");

  /** A comment, or a rule such as Markdown's. A row of walls is neither. */
  private static final Pattern DECORATION =
      Pattern.compile("# ?(\\p{L}{2}.*|[VQ]\\*?)|[|:+ ]*+[-=]{3}[-=|:+ ]*+");

  private TableSheets() {}

  /** Reads a table under a header that names a value or an action, if there is one. */
  static Optional<Sheet> withHeader(String text, String source, @Nullable Content wanted) {
    List<String> top = text.lines().limit(MOST_TITLE_LINES).toList();
    for (int line = 0; line < top.size(); line++) {
      String header = top.get(line).replaceFirst("^# ?", "").replace("\"", "");
      if (header.matches(".*[{:=].*")) {
        continue;
      }
      char separator =
          (char) SEPARATORS.chars().filter(c -> header.indexOf(c) >= 0).findFirst().orElse(' ');
      List<Row> names = rows(header, separator, source);
      Optional<Headings> headings =
          names.stream().findFirst().flatMap(row -> Headings.of(row.words(), wanted));
      // Without a column of states it may as well be a title, and is skipped like one.
      if (headings.isPresent() && !headings.get().keys().isEmpty()) {
        int above = line + 1;
        List<Row> body = rows("\n".repeat(above) + below(text, above), separator, source);
        return Optional.of(sheet(body, headings.get(), separator));
      }
    }
    return Optional.empty();
  }

  private static Sheet sheet(List<Row> body, Headings headings, char separator) {
    List<Row> rows = new ArrayList<>();
    for (Row row : body) {
      List<String> cells = new ArrayList<>(row.words());
      while (cells.size() > headings.columns() && cells.get(cells.size() - 1).isEmpty()) {
        cells.remove(cells.size() - 1);
      }
      // A state such as 2,3 that was written without quotes has fallen into several cells.
      int key = headings.keys().get(0);
      while (cells.size() > headings.columns() && separator == ',') {
        cells.set(key, cells.get(key) + "," + cells.remove(key + 1));
      }
      rows.add(headings.row(cells, row.line()));
    }
    return new Sheet(rows, headings.content());
  }

  /** Reads a grid or a column of cells, without the titles and the indexes around it. */
  static Sheet bare(String text, String source) {
    List<String> lines =
        text.lines().filter(line -> !line.isBlank() && !isDecoration(line)).toList();
    String sample = lines.isEmpty() ? "" : lines.get(lines.size() / 2).strip();
    char separator =
        (char)
            SEPARATORS
                .chars()
                .filter(c -> sample.indexOf(c) >= 0 && !(c == ',' && SPACED.matcher(sample).find()))
                .findFirst()
                .orElse(' ');
    List<Row> rows = rows(text, separator, source);
    int title = 0;
    while (title < rows.size() - 1 && isTitle(rows.get(title).words())) {
      title++;
    }
    int end = rows.size();
    while (end > title + 1 && isFootnote(rows.get(end - 1).words())) {
      end--;
    }
    return new Sheet(withoutIndexes(rows.subList(title, end)), null);
  }

  private static boolean isTitle(List<String> words) {
    return 2 * words.stream().filter(Figure::is).count() <= words.size()
        && words.stream()
            .anyMatch(
                word ->
                    word.chars().anyMatch(Character::isLetter) && !ActionWords.couldBeCell(word));
  }

  /** Tells a line such as "dtype: float64" from a last row with a slip of the pen. */
  private static boolean isFootnote(List<String> words) {
    return isTitle(words) && words.stream().anyMatch(word -> word.contains(":"));
  }

  /** Drops the header that pandas writes, and the index 0, 1, 2 … down the side. */
  private static List<Row> withoutIndexes(List<Row> rows) {
    if (rows.size() < 2) {
      return rows;
    }
    List<String> header = rows.get(0).words().stream().dropWhile(String::isEmpty).toList();
    List<Row> body = rows.subList(1, rows.size());
    boolean named = header.stream().noneMatch(Figure::is);
    if ((named || counts(header))
        && indexed(body)
        && (named || body.get(0).words().size() == header.size() + 1)) {
      return withoutFirstColumn(body);
    }
    if (rows.size() > 2 && header.size() > 2 && indexed(rows) && hasFractions(rows)) {
      return withoutFirstColumn(rows);
    }
    boolean decimals =
        body.stream().allMatch(row -> row.words().stream().allMatch(word -> word.contains(".")));
    return counts(header) && decimals && header.size() > 1 ? body : rows;
  }

  private static boolean indexed(List<Row> rows) {
    return new Sheet(rows, null).width() > 1
        && counts(rows.stream().map(row -> row.words().get(0)).toList());
  }

  private static boolean hasFractions(List<Row> rows) {
    return rows.stream()
        .flatMap(row -> row.words().stream())
        .anyMatch(word -> Figure.parse(word).filter(figure -> figure.decimals() > 0).isPresent());
  }

  private static List<Row> withoutFirstColumn(List<Row> rows) {
    return rows.stream()
        .map(row -> new Row(null, row.words().subList(1, row.words().size()), row.line()))
        .toList();
  }

  private static boolean counts(List<String> words) {
    return IntStream.range(0, words.size()).allMatch(i -> words.get(i).equals(Integer.toString(i)));
  }

  private static String below(String text, int lines) {
    String[] parts = text.split("\n", lines + 1);
    return parts.length > lines ? parts[lines] : "";
  }

  private static boolean isDecoration(String line) {
    return DECORATION.matcher(line.strip()).matches();
  }

  /** Returns the rows that have anything in them. */
  private static List<Row> rows(String text, char separator, String source) {

    List<String> lines = text.lines().toList();
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      String line = tidy(lines.get(i), separator);
      if (line.isBlank() || isDecoration(line)) {
        continue;
      }
      int number = i + 1;
      List<String> cells =
          CsvCells.of(line, separator)
              .orElseThrow(
                  () ->
                      BadInputException.at(
                          source, number, "a quotation mark is missing or out of place"));
      if (cells.stream().anyMatch(cell -> !cell.isEmpty())) {
        rows.add(new Row(null, cells, number));
      }
    }
    return rows;
  }

  private static String tidy(String line, char separator) {
    return switch (separator) {
      case ' ' -> line.strip().replaceAll(",?\\s+", " ").replaceAll("(\\(\\d+) (\\d+\\))", "$1,$2");
      case '|' -> line.strip().replaceAll("^\\||\\|$", "");
      default -> line;
    };
  }
}
