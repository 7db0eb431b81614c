package gridsweep.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader.CsvReaderBuilder;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** The one dialect of CSV that is read: quotes as in RFC 4180, and spaces around cells ignored. */
public final class CsvCells {
  /** Far more than a name may have, since a cell may list every action of a state. */
  private static final int LONGEST_CELL = 16_000_000;

  private final Iterator<CsvRecord> records;
  private Reader line = Reader.nullReader();

  /** Splits one line after another with one parser, which is slow to make. */
  public CsvCells(char separator) {
    Reader lines =
        new Reader() {
          @Override
          public int read(char[] buffer, int offset, int length) throws IOException {
            return line.read(buffer, offset, length);
          }

          @Override
          public void close() {}
        };
    records = dialect(separator).build(handler(), lines).iterator();
  }

  /** The cells of one line; empty if a quote is out of place or a cell is too long. */
  public static Optional<List<String>> of(String line, char separator) {
    return next(dialect(separator).build(handler(), line).iterator());
  }

  /** The same for the next line, which has no line end in it. None may follow a malformed one. */
  public Optional<List<String>> next(String text) {
    line = new StringReader(text + "\n");
    return next(records);
  }

  private static Optional<List<String>> next(Iterator<CsvRecord> records) {
    try {
      List<String> cells =
          new ArrayList<>(records.hasNext() ? records.next().getFields() : List.of());
      cells.replaceAll(cell -> SpreadsheetText.unescape(cell.trim().strip()));
      return Optional.of(cells);
    } catch (CsvParseException malformed) {
      return Optional.empty();
    }
  }

  private static CsvRecordHandler handler() {
    return CsvRecordHandler.of(limits -> limits.maxFields(LONGEST_CELL));
  }

  static CsvReaderBuilder dialect(char separator) {
    return de.siegmar.fastcsv.reader.CsvReader.builder()
        .fieldSeparator(separator)
        .trimWhitespacesAroundQuotes(true)
        .allowUnclosedQuote(false)
        .skipEmptyLines(false)
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
        .maxBufferSize(LONGEST_CELL);
  }
}
