package gridsweep.io;

import java.io.BufferedReader;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;

/** Reads documents as UTF-8 text of a limited size, and words what goes wrong. */
public final class TextFiles {
  private static final int BYTE_ORDER_MARK = 0xfeff;

  private TextFiles() {}

  /** The whole of a document, without its byte-order mark and with Unix line ends. */
  public static String read(Documents documents, String name, Limits limits) {
    try (BufferedReader reader = open(documents, name, limits.textBytes())) {
      StringWriter text = new StringWriter();
      reader.transferTo(text);
      return text.toString().replace("\r\n", "\n").replace('\r', '\n');
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  public static BufferedReader open(Documents documents, String name, long maxBytes)
      throws IOException {
    InputStream bytes = new Bounded(documents.open(name), name, maxBytes);
    BufferedReader reader =
        new BufferedReader(
            new InputStreamReader(bytes, StandardCharsets.UTF_8.newDecoder()), 1 << 16);
    try {
      reader.mark(1);
      if (reader.read() != BYTE_ORDER_MARK) {
        reader.reset();
      }
      return reader;
    } catch (IOException | BadInputException e) {
      reader.close();
      throw e;
    }
  }

  public static BadInputException unreadable(String name, IOException cause) {
    String problem;
    if (cause instanceof NoSuchFileException) {
      problem = "there is no such file";
    } else if (cause instanceof AccessDeniedException) {
      problem = "you have no permission to read it";
    } else if (cause instanceof CharacterCodingException) {
      problem =
          "it is not UTF-8 text; save it with that encoding (in a spreadsheet, as \"CSV UTF-8\")";
    } else {
      problem = String.valueOf(cause.getMessage());
    }
    return new BadInputException(name + ": " + problem, cause);
  }

  /** Refuses a file as soon as it is known to be too large: at once, unless it is a pipe. */
  private static final class Bounded extends FilterInputStream {
    private final String name;
    private final long maxBytes;
    private long bytesRead;

    Bounded(InputStream in, String name, long maxBytes) {
      super(in);
      this.name = name;
      this.maxBytes = maxBytes;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      long ahead = bytesRead == 0 ? available() : 0;
      Limits.check(name, bytesRead + ahead, maxBytes, "bytes");
      int count = in.read(buffer, offset, length);
      bytesRead += Math.max(0, count);
      return count;
    }

    @Override
    public int available() {
      try {
        return in.available();
      } catch (IOException notSeekable) {
        return 0;
      }
    }
  }
}
