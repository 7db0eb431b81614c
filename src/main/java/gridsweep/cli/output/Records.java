package gridsweep.cli.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import gridsweep.command.Numbers;
import gridsweep.table.CsvWriter;
import gridsweep.text.PlainText;
import gridsweep.text.TextTable;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Writes rows under named columns, one at a time, so that millions need no memory. A cell is text,
 * a number, a boolean, a list, a map, or null. NaN is written as null, and −∞ as {@code "-inf"}.
 */
public final class Records {
  private Records() {}

  /** Writes an aligned table, a JSON list of objects, or CSV that is safe in a spreadsheet. */
  public static void write(
      PrintWriter out, Format format, List<String> columns, Iterable<? extends List<?>> rows)
      throws IOException {
    switch (format) {
      case TEXT -> table(out, columns, rows);
      case CSV -> csv(out, columns, rows);
      case JSON -> json(out, new Rows(columns, rows));
    }
  }

  /** A cell or a whole document that JSON shows as a list of objects. */
  public record Rows(List<String> columns, Iterable<? extends List<?>> rows) {}

  /** Writes a JSON document, with the members of its outer levels on lines of their own. */
  public static void json(PrintWriter out, Object document) throws IOException {
    JsonFactory factory =
        JsonFactory.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
            .build();
    try (JsonGenerator json = factory.createGenerator(out)) {
      json.setPrettyPrinter(new JsonLayout());
      value(json, document);
    }
    out.print('\n');
  }

  private static void value(JsonGenerator json, @Nullable Object value) throws IOException {
    if (value instanceof Rows table) {
      json.writeStartArray();
      for (List<?> row : table.rows()) {
        json.writeStartObject();
        for (int i = 0; i < row.size(); i++) {
          json.writeFieldName(table.columns().get(i));
          value(json, row.get(i));
        }
        json.writeEndObject();
      }
      json.writeEndArray();
    } else if (value instanceof Map<?, ?> members) {
      json.writeStartObject();
      for (Map.Entry<?, ?> member : members.entrySet()) {
        json.writeFieldName(member.getKey().toString());
        value(json, member.getValue());
      }
      json.writeEndObject();
    } else if (value instanceof Iterable<?> items) {
      json.writeStartArray();
      for (Object item : items) {
        value(json, item);
      }
      json.writeEndArray();
    } else {
      scalar(json, value);
    }
  }

  private static void scalar(JsonGenerator generator, @Nullable Object value) throws IOException {
    if (value instanceof Double number && !Double.isFinite(number)) {
      generator.writeObject(number.isNaN() ? null : Numbers.brief(number));
    } else if (value instanceof Double number) {
      // Adding zero turns -0.0 into 0.0.
      generator.writeNumber(number + 0.0);
    } else {
      generator.writeObject(value);
    }
  }

  private static void csv(PrintWriter out, List<String> columns, Iterable<? extends List<?>> rows)
      throws IOException {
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

  private static void table(
      PrintWriter out, List<String> columns, Iterable<? extends List<?>> rows) {
    TextTable table = new TextTable(columns.size());
    table.measure(columns);
    for (List<?> row : rows) {
      table.measure(row.stream().map(Records::text).toList());
      for (int i = 0; i < row.size(); i++) {
        if (row.get(i) instanceof Number) {
          table.alignRight(i);
        }
      }
    }
    out.println(table.line(columns));
    for (List<?> row : rows) {
      out.println(table.line(row.stream().map(Records::text).toList()));
    }
  }

  private static String text(@Nullable Object cell) {
    if (cell instanceof Double number) {
      return number.isNaN() ? "" : readable(number);
    }
    return cell == null
        ? ""
        : PlainText.clean(cell instanceof List<?> items ? join(items, ", ") : cell.toString());
  }

  /** Returns a value with the decimals that a column of them needs to line up. */
  public static String readable(double value) {
    double size = Math.abs(value);
    if (Double.isFinite(size) && size != 0 && (size < 1e-3 || size >= 1e13)) {
      return Numbers.scientific(value, size < 1 ? 3 : 12);
    }
    return Numbers.fixed(value, size < 1e9 ? 4 : size < 1e11 ? 2 : 0);
  }

  private static String join(List<?> items, String separator) {
    return items.size() == 1
        ? String.valueOf(items.get(0))
        : items.stream().map(String::valueOf).collect(Collectors.joining(separator));
  }
}
