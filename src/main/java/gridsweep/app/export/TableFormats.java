package gridsweep.app.export;

import gridsweep.table.CsvWriter;
import gridsweep.text.PlainText;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tables as CSV and Markdown. The first row is the header. */
final class TableFormats {
  /** What Markdown or its common extensions (strike-through, maths, emoji) would interpret. */
  private static final Pattern MARKUP = Pattern.compile("[\\\\|*_`<>\\[\\]&~$^=]|:(?=[\\w+-]+:)");

  private TableFormats() {}

  static String csv(List<List<String>> table) {
    StringWriter text = new StringWriter();
    try (CsvWriter csv = new CsvWriter(text, table.get(0).toArray(String[]::new))) {
      for (List<String> row : table.subList(1, table.size())) {
        for (String cell : row) {
          csv.text(cell);
        }
        csv.endRow();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  static String markdown(List<List<String>> table) {
    List<String> lines = new ArrayList<>();
    for (List<String> row : table) {
      lines.add(
          row.stream()
              .map(cell -> MARKUP.matcher(PlainText.clean(cell)).replaceAll("\\\\$0"))
              .collect(Collectors.joining(" | ", "| ", " |")));
    }
    lines.add(1, "|" + "--:|".repeat(table.get(0).size()));
    return String.join("\n", lines) + "\n";
  }
}
