package gridsweep.table;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The one dialect of CSV that is read: quotes as in RFC 4180, and spaces around cells ignored. */
public final class CsvCells {
  /** Far more than a name may have, since a cell may list every action of a state. */
  private static final int LONGEST_CELL = 16_000_000;

  // Trimming lets a quoted name follow a comma and a space, but it would swallow tabs.
  private static final CsvFactory TRIMMING = factory(true);
  private static final CsvFactory TABBED = factory(false);

  private CsvCells() {}

  /** The cells of one line; empty if a quote is out of place or a cell is too long. */
  public static Optional<List<String>> of(String line, char separator) {
    List<String> cells = new ArrayList<>();
    try (JsonParser parser = parser(new StringReader(line), separator)) {
      parser.nextToken();
      while (parser.nextToken() == JsonToken.VALUE_STRING) {
        cells.add(SpreadsheetText.unescape(parser.getText().strip()));
      }
      return Optional.of(cells);
    } catch (IOException malformed) {
      return Optional.empty();
    }
  }

  static JsonParser parser(Reader text, char separator) throws IOException {
    CsvParser parser = (separator == '\t' ? TABBED : TRIMMING).createParser(text);
    parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
    return parser;
  }

  private static CsvFactory factory(boolean trims) {
    return CsvFactory.builder()
        .streamReadConstraints(
            StreamReadConstraints.builder().maxStringLength(LONGEST_CELL).build())
        .configure(CsvParser.Feature.TRIM_SPACES, trims)
        .build();
  }
}
