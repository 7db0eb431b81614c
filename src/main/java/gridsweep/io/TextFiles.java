package gridsweep.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.InterruptedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.StringJoiner;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.BoundedInputStream;

/** Reads documents of a limited size as text: UTF-8, or UTF-16 if a byte-order mark says so. */
public final class TextFiles {
  private TextFiles() {}

  /** The whole of a document, with Unix line ends. */
  public static String read(Documents documents, String name, Limits limits) {
    try (BufferedReader reader = open(documents, name, limits.textBytes())) {
      // A growing buffer would copy a large file many times.
      StringJoiner pieces = new StringJoiner("");
      char[] piece = new char[1 << 16];
      for (int length; (length = reader.read(piece)) >= 0; ) {
        pieces.add(new String(piece, 0, length));
      }
      return withUnixLineEnds(pieces.toString());
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  public static String withUnixLineEnds(String text) {
    return text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n").replace('\r', '\n');
  }

  /** Opens a document. One that is too large is refused at once, or as it is read from a pipe. */
  public static BufferedReader open(Documents documents, String name, long maxBytes)
      throws IOException {
    InputStream file = documents.open(name);
    try {
      Limits.check(name, knownSize(file), maxBytes, "bytes");
      InputStream bounded =
          BoundedInputStream.builder()
              .setInputStream(file)
              .setMaxCount(maxBytes + 1)
              .setOnMaxCount((max, count) -> Limits.check(name, count, maxBytes, "bytes"))
              .setAfterRead(count -> stopIfInterrupted())
              .get();
      BOMInputStream bytes =
          BOMInputStream.builder()
              .setInputStream(bounded)
              .setByteOrderMarks(
                  ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
              .get();
      Charset charset = Charsets.toCharset(bytes.getBOMCharsetName(), UTF_8);
      return new BufferedReader(new InputStreamReader(bytes, charset.newDecoder()), 1 << 16);
    } catch (IOException | BadInputException e) {
      file.close();
      throw e;
    }
  }

  /** Says in a user's words why a document could not be read. */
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

  private static void stopIfInterrupted() throws InterruptedIOException {
    if (Thread.currentThread().isInterrupted()) {
      throw new InterruptedIOException("reading it was stopped");
    }
  }

  private static int knownSize(InputStream file) {
    try {
      return file.available();
    } catch (IOException pipe) {
      return 0;
    }
  }
}
