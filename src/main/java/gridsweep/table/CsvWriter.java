package gridsweep.table;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.NumberOutput;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import gridsweep.text.PlainText;
import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;

/** Writes CSV that a spreadsheet will not run: {@code csv.text("0,1").number(0.5).endRow()}. */
public final class CsvWriter implements Closeable {
  private final JsonGenerator csv;
  private boolean inRow;

  /** Starts with the header. Closing flushes the writer and leaves it open. */
  public CsvWriter(Writer out, String... header) throws IOException {
    csv =
        CsvFactory.builder()
            .enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build()
            .createGenerator(out);
    for (String column : header) {
      text(column);
    }
    endRow();
  }

  /** A cell of text, without control characters, and behind an apostrophe if like a formula. */
  public CsvWriter text(String text) throws IOException {
    cell().writeString(SpreadsheetText.disarm(PlainText.clean(text)));
    return this;
  }

  /** A number with all its digits; {@code inf} or {@code -inf}; or an empty cell for NaN. */
  public CsvWriter number(double number) throws IOException {
    if (Double.isFinite(number)) {
      cell().writeNumber(NumberOutput.toString(number + 0.0, true));
    } else {
      cell().writeString(Double.isNaN(number) ? "" : number > 0 ? "inf" : "-inf");
    }
    return this;
  }

  public CsvWriter count(long count) throws IOException {
    cell().writeNumber(count);
    return this;
  }

  public void endRow() throws IOException {
    cell().writeEndArray();
    inRow = false;
  }

  @Override
  public void close() throws IOException {
    csv.close();
  }

  private JsonGenerator cell() throws IOException {
    if (!inRow) {
      csv.writeStartArray();
      inRow = true;
    }
    return csv;
  }
}
