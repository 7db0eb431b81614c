package gridsweep.check;

import gridsweep.check.Sheet.Row;
import gridsweep.io.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells what kind of file a learner has brought, and reads the kinds that programs print. */
final class SheetReader {
  /** How NumPy 2 prints a single number. */
  private static final Pattern SCALAR = Pattern.compile("np\\.\\w{1,12}\\(([^()]{0,40})\\)");

  private static final Pattern ELISION = Pattern.compile("[\\s,]\\.\\.\\.[\\s,]");
  private static final Pattern WORD = Pattern.compile("(['\"])(.{0,99}?)\\1|[^\\s,]+");
  private static final Pattern TITLE_BETWEEN = Pattern.compile("]\\h*+\\n++.{1,99}:\\n");
  private static final Pattern INNERMOST = Pattern.compile("\\[([^\\[\\]]*+)]");

  /** A blank line, or the start of a line such as "Policy:" or "Policy: [0 3 3". */
  private static final Pattern BREAK = Pattern.compile("(?m)^(?=\\h*+$|\\p{L}.{0,99}(:\\h*$|\\[))");

  private SheetReader() {}

  /** Returns the last parts of a file that holds several tables, each with its lines in place. */
  static List<String> parts(String text, int most) {
    String[] parts = BREAK.split(text, -1);
    List<String> placed = new ArrayList<>();
    int above = 0;
    for (int i = 0; i < parts.length; i++) {
      if (i >= parts.length - most) {
        placed.add("\n".repeat(above) + parts[i]);
      }
      above += (int) parts[i].lines().count();
    }
    return parts.length > 1 ? placed : List.of();
  }

  /** Reads a file's text. Of a table with both values and actions, {@code wanted} picks one. */
  static Sheet read(String file, String source, @Nullable Content wanted) {
    String text =
        SCALAR
            .matcher(file.replace("\r\n", "\n").replace('\r', '\n'))
            .replaceAll("$1")
            .replaceAll("(?m)^```\\w*$", "")
            .replace('−', '-')
            .replace('\u00a0', ' ');
    Sheet sheet =
        TableSheets.withHeader(text, source, wanted)
            .or(() -> JsonSheets.read(text, source, wanted))
            .or(() -> StatementSheets.read(text, wanted))
            .or(() -> array(text, source))
            .orElseGet(() -> TableSheets.bare(text, source));
    if (sheet.words() == 0) {
      throw new BadInputException(source + ": there are no values or actions in it");
    }
    return sheet;
  }

  /** Reads a JSON or Python list, or a NumPy print: each innermost pair of brackets is a row. */
  private static Optional<Sheet> array(String text, String source) {
    List<Row> rows = new ArrayList<>();
    Matcher list = INNERMOST.matcher(text);
    int line = 1;
    for (int counted = 0; list.find(); counted = list.start()) {
      line += (int) text.substring(counted, list.start()).chars().filter(c -> c == '\n').count();
      // Brackets straight after a word are an index, as in "V[s]" or "Out[3]".
      if (list.start() == 0 || !Character.isLetter(text.charAt(list.start() - 1))) {
        rows.add(new Row(null, words(list.group(1)), line));
      }
    }
    if (rows.stream().allMatch(row -> row.words().size() < 2) && rows.size() < 2) {
      return Optional.empty();
    }
    String inside = text.substring(text.indexOf('['), text.lastIndexOf(']'));
    if (TITLE_BETWEEN.matcher(inside).find()) {
      throw new BadInputException(
          source + ": it has several tables, and none has an entry for each state");
    }
    if (ELISION.matcher(inside).find()) {
      throw new BadInputException(
          source + ": NumPy left values out and printed \"...\"; print V.tolist() instead");
    }
    return Optional.of(new Sheet(rows, null));
  }

  private static List<String> words(String list) {
    return WORD.matcher(list)
        .results()
        .map(word -> word.group(2) == null ? word.group() : word.group(2).strip())
        .toList();
  }
}
