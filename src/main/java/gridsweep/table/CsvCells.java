package gridsweep.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader.CsvReaderBuilder;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The one dialect of CSV that is read: quotes as in RFC 4180, and spaces around cells ignored. */
public final class CsvCells {
  /** Far more than a name may have, since a cell may list every action of a state. */
  private static final int LONGEST_CELL = 16_000_000;

  private CsvCells() {}

  /** The cells of one line; empty if a quote is out of place or a cell is too long. */
  public static Optional<List<String>> of(String line, char separator) {
    try {
      List<String> cells = new ArrayList<>();
      dialect(separator)
          .build(CsvRecordHandler.of(limits -> limits.maxFields(LONGEST_CELL)), line)
          .stream()
          .limit(1)
          .forEach(row -> cells.addAll(row.getFields()));
      cells.replaceAll(cell -> SpreadsheetText.unescape(cell.trim().strip()));
      return Optional.of(cells);
    } catch (CsvParseException malformed) {
      return Optional.empty();
    }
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
