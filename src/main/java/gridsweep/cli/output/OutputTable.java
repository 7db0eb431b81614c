package gridsweep.cli.output;

import gridsweep.command.Numbers;
import gridsweep.table.CsvWriter;
import gridsweep.text.PlainText;
import gridsweep.text.TextTable;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Rows under named columns. They are written one at a time, so that millions need no memory. A cell
 * is text, a number, a boolean, a list, a map, or null.
 */
public record OutputTable(List<String> columns, Iterable<? extends List<?>> rows) {
  /** Writes an aligned table, a JSON list of objects, or CSV that is safe in a spreadsheet. */
  public void write(PrintWriter out, Format format) throws IOException {
    switch (format) {
      case TEXT -> table(out);
      case CSV -> csv(out);
      case JSON -> JsonWriter.write(out, this);
    }
  }

  private void csv(PrintWriter out) throws IOException {
    try (CsvWriter csv = new CsvWriter(out, columns.toArray(String[]::new))) {
      for (List<?> row : rows) {
        for (Object cell : row) {
          if (cell instanceof Double number) {
            csv.number(number);
          } else if (cell instanceof List<?> items) {
            csv.text(join(items, "|"));
          } else {
            csv.text(cell == null ? "" : cell.toString());
          }
        }
        csv.endRow();
      }
    }
  }

  private void table(PrintWriter out) {
    TextTable table = new TextTable(columns.size());
    table.measure(columns);
    for (List<?> row : rows) {
      table.measure(texts(row));
      for (int i = 0; i < row.size(); i++) {
        if (row.get(i) instanceof Number) {
          table.alignRight(i);
        }
      }
    }
    out.println(table.line(columns));
    for (List<?> row : rows) {
      out.println(table.line(texts(row)));
    }
  }

  private static List<String> texts(List<?> row) {
    List<String> texts = new ArrayList<>(row.size());
    row.forEach(cell -> texts.add(text(cell)));
    return texts;
  }

  private static String text(@Nullable Object cell) {
    if (cell instanceof Double number) {
      return number.isNaN() ? "" : Numbers.tabular(number);
    }
    return cell == null
        ? ""
        : PlainText.clean(cell instanceof List<?> items ? join(items, ", ") : cell.toString());
  }

  private static String join(List<?> items, String separator) {
    return items.size() == 1 ? String.valueOf(items.get(0)) : StringUtils.join(items, separator);
  }
}
