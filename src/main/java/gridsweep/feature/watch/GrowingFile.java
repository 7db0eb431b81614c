package gridsweep.feature.watch;

import gridsweep.io.Documents;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Tells a file that has only grown from one that a new run of the program has written afresh. */
final class GrowingFile {
  private static final int TAIL = 4096;

  private final Documents documents;
  private final String name;
  private long tailStart;
  private byte[] tail = {};

  GrowingFile(Documents documents, String name) {
    this.documents = documents;
    this.name = name;
  }

  /** Tells whether the bytes that ended the file at the last look have changed or gone. */
  boolean wasRewritten() {
    try (InputStream in = documents.open(name)) {
      in.skipNBytes(tailStart);
      if (Arrays.equals(in.readNBytes(tail.length), tail)) {
        int added = in.available();
        if (added > 0) {
          tailStart += tail.length + in.skip(Math.max(0, added - TAIL));
          tail = in.readNBytes(TAIL);
        }
        return false;
      }
    } catch (IOException goneOrShorter) {
      if (tail.length == 0) {
        return false;
      }
    }
    tailStart = 0;
    tail = new byte[0];
    return true;
  }
}
