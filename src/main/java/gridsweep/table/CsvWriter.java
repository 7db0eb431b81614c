package gridsweep.table;

import com.fasterxml.jackson.core.io.NumberOutput;
import de.siegmar.fastcsv.writer.LineDelimiter;
import gridsweep.text.PlainText;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * Writes CSV that is safe to open and save in a spreadsheet: {@code
 * csv.text("0,1").number(0.5).endRow()}. No cell runs as a formula, and the names in the columns
 * {@code state}, {@code action} and {@code next} can be read back.
 */
public final class CsvWriter implements Closeable {
  private static final int RECENT_BITS = 8;
  private static final Set<String> NAME_COLUMNS = Set.of("state", "action", "next");

  private final de.siegmar.fastcsv.writer.CsvWriter csv;
  private final boolean[] holdsNames;
  private final List<String> header;
  private final List<String> row = new ArrayList<>();

  /** The columns whose names are repeated as {@link Coordinates}. The first row decides. */
  private final List<Integer> repeated = new ArrayList<>();

  /** Numbers written lately, by their hash: a model repeats a few chances and rewards. */
  private final double[] recentNumbers = new double[1 << RECENT_BITS];

  private final String[] recentTexts = new String[1 << RECENT_BITS];
  private boolean started;

  /** Closing flushes the writer and leaves it open. */
  public CsvWriter(Writer out, String... header) throws IOException {
    this.header = List.of(header);
    csv = de.siegmar.fastcsv.writer.CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
    holdsNames = new boolean[header.length];
    for (int column = 0; column < header.length; column++) {
      holdsNames[column] = NAME_COLUMNS.contains(header[column]);
    }
  }

  /** A cell of text, without its control characters. */
  public CsvWriter text(String text) {
    String clean = PlainText.clean(text);
    int column = row.size();
    if (column >= header.size() || !holdsNames[column]) {
      return cell(SpreadsheetText.escape(clean));
    }
    boolean pair = Coordinates.isPair(clean);
    if (pair && !started) {
      List<String> parts = Coordinates.columnsFor(header.get(column));
      if (!parts.isEmpty() && Collections.disjoint(parts, header)) {
        repeated.add(column);
      }
    }
    return cell(pair && repeated.contains(column) ? clean : SpreadsheetText.escapeName(clean));
  }

  /** A number with all its digits; {@code inf} or {@code -inf}; or an empty cell for NaN. */
  public CsvWriter number(double number) {
    if (!Double.isFinite(number)) {
      return cell(Double.isNaN(number) ? "" : number > 0 ? "inf" : "-inf");
    }
    int recent = (Double.hashCode(number) * 0x9E3779B9) >>> (Integer.SIZE - RECENT_BITS);
    if (recentTexts[recent] == null || recentNumbers[recent] != number) {
      recentNumbers[recent] = number;
      recentTexts[recent] = digits(number);
    }
    return cell(recentTexts[recent]);
  }

  private static String digits(double number) {
    String digits = NumberOutput.toString(number + 0.0, true);
    // A German spreadsheet takes a point before three digits for a thousands mark: 0.125 is 125.
    boolean threeDecimals = digits.indexOf('.') == digits.length() - 4 && digits.indexOf('E') < 0;
    return threeDecimals ? digits + "0" : digits;
  }

  public void endRow() throws IOException {
    start();
    for (int column : repeated) {
      String name = row.get(column);
      int comma = Coordinates.isPair(name) ? name.indexOf(',') : -1;
      cell(comma < 0 ? "" : name.substring(0, comma));
      cell(comma < 0 ? "" : name.substring(comma + 1));
    }
    write(row);
    row.clear();
  }

  @Override
  public void close() throws IOException {
    start();
    csv.flush();
  }

  private CsvWriter cell(String cell) {
    row.add(cell);
    return this;
  }

  private void start() throws IOException {
    if (!started) {
      started = true;
      List<String> headings = new ArrayList<>(header);
      headings.replaceAll(heading -> SpreadsheetText.escape(PlainText.clean(heading)));
      repeated.forEach(column -> headings.addAll(Coordinates.columnsFor(header.get(column))));
      write(headings);
    }
  }

  private void write(List<String> cells) throws IOException {
    try {
      csv.writeRecord(cells);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }
}
