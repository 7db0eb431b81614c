package gridsweep.table;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import gridsweep.io.BadInputException;
import gridsweep.io.Documents;
import gridsweep.io.Limits;
import gridsweep.io.TextFiles;
import gridsweep.text.PlainText;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Reads a table row by row, as a spreadsheet or a script saved it. The header is the first line
 * that has the required columns, and it decides between commas, semicolons and tabs. Every fault is
 * a {@link BadInputException} that names the file and the line.
 */
public final class CsvReader implements AutoCloseable {
  private final String source;
  private final CsvHeader header;
  private final JsonParser parser;
  private final DecimalMarks numbers;
  private final List<String> cells = new ArrayList<>();
  private final BitSet used = new BitSet();
  private final int[][] coordinates;

  /** Each column's last number and its text, since a reward or a chance is often repeated. */
  private final String[] lastCell;

  private final double[] lastNumber;
  private long line;

  private CsvReader(BufferedReader text, String source, String... required) throws IOException {
    this.source = source;
    try {
      header = CsvHeader.find(text, source, List.of(required));
      parser = CsvCells.parser(text, header.separator());
    } catch (IOException | BadInputException e) {
      text.close();
      throw e;
    }
    line = header.line();
    coordinates = new int[header.names().size()][];
    lastCell = new String[coordinates.length];
    lastNumber = new double[coordinates.length];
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
      while (parser.nextToken() == JsonToken.START_ARRAY) {
        if (readRow()) {
          return true;
        }
      }
    } catch (JsonProcessingException e) {
      throw error("a quote is out of place or a cell is too long: " + e.getOriginalMessage());
    } catch (IOException e) {
      throw TextFiles.unreadable(source, e);
    }
    numbers.finish();
    return false;
  }

  /** A cell without the space around it; "" if the row or the table has no such column. */
  public String text(int column) {
    String cell = cell(column);
    if (cell.length() > Limits.NAME_LENGTH) {
      throw wrongCell(column, "at most " + Limits.NAME_LENGTH + " characters");
    }
    int[] parts = column < 0 ? null : coordinates[column];
    String text = SpreadsheetText.unescape(PlainText.tidy(cell));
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
    String cell = cell(column);
    if (cell.equals(lastCell[column])) {
      return lastNumber[column];
    }
    double number = cell.length() > Limits.NAME_LENGTH ? Double.NaN : numbers.parse(cell, line);
    if (!Double.isFinite(number)) {
      throw wrongCell(column, "a number");
    }
    lastCell[column] = cell;
    lastNumber[column] = number;
    return number;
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
      parser.close();
    } catch (IOException e) {
      throw TextFiles.unreadable(source, e);
    }
  }

  private boolean readRow() throws IOException {
    cells.clear();
    line = (long) header.line() + parser.currentLocation().getLineNr();
    int width = header.names().size();
    boolean filled = false;
    while (parser.nextToken() == JsonToken.VALUE_STRING) {
      String cell = parser.getText().strip();
      if (cell.length() > Limits.NAME_LENGTH && cell.indexOf('\n') >= 0) {
        throw error("a long cell runs over several lines; is a closing quote missing?");
      }
      filled |= !cell.isEmpty();
      if (cells.size() < width) {
        cells.add(cell);
      } else if (!cell.isEmpty()) {
        throw error(
            "the row has more cells than the header's "
                + width
                + "; put quotes around a name or number that has a separator in it");
      }
    }
    // A table that was copied from a chat or a page ends with the fence of its code block.
    return filled && !cell(0).equals("```");
  }

  private IntStream coordinateColumns(String name) {
    return Coordinates.columnsFor(name).stream()
        .mapToInt(part -> header.names().indexOf(ColumnKind.plain(part)));
  }

  private String cell(int column) {
    return column >= 0 && column < cells.size() ? cells.get(column) : "";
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
