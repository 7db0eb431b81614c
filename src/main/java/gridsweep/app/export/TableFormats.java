package gridsweep.app.export;

import gridsweep.lab.Curve.Point;
import gridsweep.table.CsvWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.text.translate.LookupTranslator;

/** Tables as CSV, Markdown and LaTeX. The first row is the header. */
final class TableFormats {
  private static final LookupTranslator LATEX =
      new LookupTranslator(
          Map.ofEntries(
              Map.entry("\\", "\\textbackslash{}"),
              Map.entry("~", "\\textasciitilde{}"),
              Map.entry("^", "\\textasciicircum{}"),
              Map.entry("[", "{[}"),
              Map.entry("↑", "$\\uparrow$"),
              Map.entry("→", "$\\rightarrow$"),
              Map.entry("↓", "$\\downarrow$"),
              Map.entry("←", "$\\leftarrow$"),
              Map.entry("↗", "$\\nearrow$"),
              Map.entry("↘", "$\\searrow$"),
              Map.entry("↙", "$\\swarrow$"),
              Map.entry("↖", "$\\nwarrow$"),
              Map.entry("&", "\\&"),
              Map.entry("%", "\\%"),
              Map.entry("$", "\\$"),
              Map.entry("#", "\\#"),
              Map.entry("_", "\\_"),
              Map.entry("{", "\\{"),
              Map.entry("}", "\\}")));

  private interface Rows {
    void writeTo(CsvWriter csv) throws IOException;
  }

  private TableFormats() {}

  static String csv(List<List<String>> table) {
    return csv(
        table.get(0),
        csv -> {
          for (List<String> row : table.subList(1, table.size())) {
            for (String cell : row) {
              csv.text(cell);
            }
            csv.endRow();
          }
        });
  }

  static String chart(List<Point> points) {
    return csv(
        List.of("rounds", "backups", "lookups", "queue_operations", "error", "policy_optimal"),
        csv -> {
          for (Point point : points) {
            csv.count(point.rounds()).count(point.work().backups()).count(point.work().lookups());
            csv.count(point.work().queueOperations()).number(point.error());
            csv.text(String.valueOf(point.optimal())).endRow();
          }
        });
  }

  private static String csv(List<String> header, Rows rows) {
    StringWriter text = new StringWriter();
    try (CsvWriter csv = new CsvWriter(text, header.toArray(String[]::new))) {
      rows.writeTo(csv);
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
              .map(cell -> cell.replaceAll("[\\\\|*_`<\\[&]", "\\\\$0"))
              .collect(Collectors.joining(" | ", "| ", " |")));
    }
    lines.add(1, "|" + "--:|".repeat(table.get(0).size()));
    return String.join("\n", lines) + "\n";
  }

  static String latex(List<List<String>> table) {
    List<String> lines = new ArrayList<>();
    for (List<String> row : table) {
      lines.add(
          row.stream().map(TableFormats::latex).collect(Collectors.joining(" & ", "", " \\\\")));
    }
    lines.add(1, "\\hline");
    lines.add(0, "\\begin{tabular}{r|" + "r".repeat(table.get(0).size() - 1) + "}");
    return String.join("\n", lines) + "\n\\end{tabular}\n";
  }

  private static String latex(String cell) {
    return cell.matches("-[0-9.]+") ? "$" + cell + "$" : LATEX.translate(cell);
  }
}
