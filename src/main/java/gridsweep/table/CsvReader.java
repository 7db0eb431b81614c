package gridsweep.table;

import de.siegmar.fastcsv.reader.CloseableIterator;
import de.siegmar.fastcsv.reader.CsvParseException;
import gridsweep.io.BadInputException;
import gridsweep.io.Documents;
import gridsweep.io.Limits;
import gridsweep.io.TextFiles;
import gridsweep.text.PlainText;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Reads a table row by row, as a spreadsheet or a script saved it. The header is the first line
 * that has the required columns, and it decides between commas, semicolons and tabs. Every fault is
 * a {@link BadInputException} that names the file and the line.
 */
public final class CsvReader implements AutoCloseable {
  private final String source;
  private final CsvHeader header;
  private final CloseableIterator<CsvRow> rows;
  private final CsvRow row;
  private final DecimalMarks numbers;
  private final BitSet used = new BitSet();
  private final int[][] coordinates;
  private long line;

  private CsvReader(BufferedReader text, String source, String... required) throws IOException {
    this.source = source;
    try {
      header = CsvHeader.find(text, source, List.of(required));
    } catch (IOException | BadInputException e) {
      text.close();
      throw e;
    }
    line = header.line();
    coordinates = new int[header.names().size()][];
    row = new CsvRow(coordinates.length);
    rows = CsvCells.dialect(header.separator()).build(row, text).iterator();
    numbers = new DecimalMarks(source, header.separator() == ';');
  }

  /** Opens a document that must have these columns, given in lower case. */
  public static CsvReader open(
      Documents documents, String name, Limits limits, String... required) {
    try {
      return new CsvReader(TextFiles.open(documents, name, limits.fileBytes()), name, required);
    } catch (IOException e) {
      throw TextFiles.unreadable(name, e);
    }
  }

  /** The position of a column, or -1 if the table has none of that name. */
  public int column(String name) {
    int column = header.column(name, source);
    if (column >= 0) {
      used.set(column);
    }
    return column;
  }

  /** The lines above the header. */
  public List<String> title() {
    return header.title();
  }

  /** The headings of the columns that nothing has asked for. An unnamed first one is an index. */
  public List<String> ignoredColumns() {
    List<String> headings = header.headings();
    return IntStream.range(0, headings.size())
        .filter(i -> !used.get(i) && (i > 0 || !headings.get(i).isEmpty()))
        .mapToObj(i -> headings.get(i).isEmpty() ? "column " + (i + 1) : headings.get(i))
        .toList();
  }

  /** Whether the table repeats a column's states as two numbers, as {@link CsvWriter} does. */
  public boolean hasCoordinates(String name) {
    return coordinateColumns(name).allMatch(column -> column >= 0);
  }

  /** Reads a column of states from now on as they were before a spreadsheet changed them. */
  public void useCoordinates(String name) {
    int[] parts = coordinateColumns(name).toArray();
    Arrays.stream(parts).forEach(used::set);
    coordinates[column(name)] = parts;
  }

  /** Moves to the next row that is not blank; false at the end. */
  public boolean next() {
    try {
      while (rows.hasNext()) {
        rows.next();
        line = header.line() + row.line();
        if (isData()) {
          return true;
        }
      }
    } catch (CsvParseException e) {
      if (e.getCause() instanceof BadInputException tooLarge) {
        throw tooLarge;
      }
      line = header.line() + row.line();
      // The parser's own message counts lines from the header, and so names the wrong one.
      throw error("a quote is out of place or never closed, or a cell is too long");
    } catch (UncheckedIOException e) {
      throw TextFiles.unreadable(source, Objects.requireNonNull(e.getCause()));
    }
    numbers.finish();
    return false;
  }

  /** A cell without the space around it; "" if the row or the table has no such column. */
  public String text(int column) {
    if (column < 0) {
      return "";
    }
    CsvCell cell = row.cell(column);
    String text = cell.name;
    if (text == null) {
      if (cell.length() > Limits.NAME_LENGTH) {
        throw wrongCell(column, "at most " + Limits.NAME_LENGTH + " characters");
      }
      text = SpreadsheetText.unescape(PlainText.tidy(cell.text()));
      cell.name = text;
    }
    int[] parts = coordinates[column];
    return parts == null ? text : Coordinates.restore(text, cell(parts[0]), cell(parts[1]));
  }

  /** A cell that must not be empty. */
  public String name(int column) {
    String name = text(column);
    if (name.isEmpty()) {
      throw wrongCell(column, "a name");
    }
    return name;
  }

  /** A finite number, with a decimal point or comma, or as a fraction or a percentage. */
  public double number(int column) {
    CsvCell cell = row.cell(column);
    if (Double.isNaN(cell.number) && cell.length() <= Limits.NAME_LENGTH) {
      cell.number = numbers.parse(cell, line);
    }
    if (!Double.isFinite(cell.number)) {
      throw wrongCell(column, "a number");
    }
    return cell.number;
  }

  /** A cell that says true or false; false if it is empty. */
  public boolean flag(int column) {
    return Flags.parse(cell(column)).orElseThrow(() -> wrongCell(column, "true or false"));
  }

  /** A fault on the current row. */
  public BadInputException error(String problem) {
    return BadInputException.at(source, line, problem);
  }

  @Override
  public void close() {
    try {
      rows.close();
    } catch (IOException e) {
      throw TextFiles.unreadable(source, e);
    }
  }

  private boolean isData() {
    for (int column = 0; column < coordinates.length; column++) {
      if (row.cell(column).length() > Limits.NAME_LENGTH && cell(column).contains("\n")) {
        throw error("a long cell runs over several lines; is a closing quote missing?");
      }
    }
    if (row.overflows()) {
      throw error(
          "the row has more cells than the header's "
              + coordinates.length
              + "; put quotes around a name or number that has a separator in it");
    }
    // A table that was copied from a chat or a page ends with the fence of its code block.
    return !row.isBlank() && !(row.cell(0).chars()[0] == '`' && cell(0).equals("```"));
  }

  private IntStream coordinateColumns(String name) {
    return Coordinates.columnsFor(name).stream()
        .mapToInt(part -> header.names().indexOf(ColumnKind.plain(part)));
  }

  private String cell(int column) {
    return column < 0 ? "" : row.cell(column).text();
  }

  private BadInputException wrongCell(int column, String expected) {
    String found = cell(column).isEmpty() ? "an empty cell" : PlainText.quote(cell(column));
    return error(
        "the column "
            + PlainText.quote(header.headings().get(column))
            + " takes "
            + expected
            + ", not "
            + found);
  }
}
