package gridsweep.check.trace.read;

import com.fasterxml.jackson.core.JacksonException;
import gridsweep.io.BadInputException;
import gridsweep.io.Documents;
import gridsweep.io.TextFiles;
import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a trace one line at a time, from a file that may still be growing. */
public final class TraceReader implements AutoCloseable {
  private static final int LONGEST_LINE = 64 << 20;

  private final String name;
  private final Reader in;
  private final LineParser parser;
  private char[] buffer = new char[1 << 16];
  private int start;
  private int end;
  private long number = 1;

  /** Opens a trace. What is {@code given} takes the place of what its lines state. */
  public TraceReader(Documents documents, String name, TraceNames names, TraceLine.Stated given) {
    this.name = name;
    parser = new LineParser(names, given);
    try {
      in = TextFiles.open(documents, name, Long.MAX_VALUE - 1);
    } catch (IOException e) {
      throw TextFiles.unreadable(name, e);
    }
  }

  /** Returns the next line, or null if no whole line has been written yet. */
  public @Nullable TraceLine next() {
    try {
      for (int length = 0; ; ) {
        while (start + length < end && buffer[start + length] != '\n') {
          length++;
        }
        boolean ended = start + length < end;
        if (!ended && fill()) {
          continue;
        }
        TraceLine line = isBlank(length) ? null : parse(length, ended);
        if (line == null && !ended) {
          return null;
        }
        start += length + (ended ? 1 : 0);
        number += ended ? 1 : 0;
        if (line != null) {
          return line;
        }
        length = 0;
      }
    } catch (IOException e) {
      throw TextFiles.unreadable(name, e);
    }
  }

  /** After the last whole line, returns the number of a half-written one, or 0. */
  public long halfWritten() {
    return isBlank(end - start) ? 0 : number;
  }

  private @Nullable TraceLine parse(int length, boolean ended) throws IOException {
    try {
      Map<?, ?> fields = JsonValues.object(buffer, start, length);
      return parser.parse(number, fields);
    } catch (JacksonException e) {
      if (!ended && String.valueOf(buffer, start, length).strip().startsWith("{")) {
        return null;
      }
      int column = e.getLocation() == null ? 1 : e.getLocation().getColumnNr();
      throw BadInputException.at(
          name, number, "this is not JSON, near column " + column + "; write it with log(...)");
    } catch (BadInputException e) {
      throw BadInputException.at(name, number, String.valueOf(e.getMessage()));
    }
  }

  private boolean isBlank(int length) {
    int i = 0;
    while (i < length && buffer[start + i] <= ' ') {
      i++;
    }
    return i == length;
  }

  private boolean fill() throws IOException {
    if (start > 0) {
      System.arraycopy(buffer, start, buffer, 0, end - start);
      end -= start;
      start = 0;
    }
    if (end == LONGEST_LINE) {
      throw BadInputException.at(name, number, "the line is longer than 64 MB");
    }
    if (end == buffer.length) {
      buffer = Arrays.copyOf(buffer, 2 * end);
    }
    int read = in.read(buffer, end, buffer.length - end);
    end += Math.max(0, read);
    return read > 0;
  }

  @Override
  public void close() {
    try {
      in.close();
    } catch (IOException e) {
      throw TextFiles.unreadable(name, e);
    }
  }
}
