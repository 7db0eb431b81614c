package gridsweep.table.printed;

import gridsweep.table.printed.PrintedTable.Row;
import java.util.ArrayList;
import java.util.List;

/** Everything that a program printed: each line is in a table, or else is kept as text. */
public final class Printout {
  private final List<PrintedTable> tables = new ArrayList<>();
  private final List<TextLine> text = new ArrayList<>();
  private final StringBuilder title = new StringBuilder();
  private List<Row> rows = new CompactRows();
  private Row first = new Row(null, List.of(), 0);
  private RowFormat layout = RowFormat.CELLS;

  /** A line that is in no table. */
  public record TextLine(String text, int line) {}

  /** How a row was written. Rows of different layouts belong to different tables. */
  enum RowFormat {
    CELLS,
    LISTS,
    STATEMENTS
  }

  Printout() {}

  /** Reads a file's text; {@code source} is its name in messages. */
  public static Printout of(String text, String source, Lexicon lexicon) {
    return new PrintoutReader(text, source, lexicon).read();
  }

  public List<PrintedTable> tables() {
    return tables;
  }

  public List<TextLine> text() {
    return text;
  }

  /** Adds a line of text, which ends the table above and is part of the next one's title. */
  void text(String words, int line) {
    aside(words, line);
    title.append(words).append('\n');
  }

  /** Adds text that is no table's title. */
  void aside(String words, int line) {
    endTable();
    text.add(new TextLine(words, line));
  }

  void row(Row row, RowFormat written) {
    if (inTable() && !continues(row, written)) {
      endTable();
    }
    layout = written;
    first = inTable() ? first : row;
    rows.add(row);
  }

  private boolean continues(Row row, RowFormat written) {
    return written == layout
        && (row.key() == null) == (first.key() == null)
        && (layout != RowFormat.LISTS || row.cells().size() == first.cells().size());
  }

  void table(List<Row> whole) {
    endTable();
    whole.forEach(row -> row(row, RowFormat.CELLS));
    endTable();
  }

  boolean inTable() {
    return !rows.isEmpty();
  }

  void endTable() {
    if (rows.stream().anyMatch(row -> !row.cells().isEmpty())) {
      tables.add(new PrintedTable(title.toString().strip(), rows));
      title.setLength(0);
    }
    rows = new CompactRows();
  }
}
