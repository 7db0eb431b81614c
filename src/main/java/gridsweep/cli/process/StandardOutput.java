package gridsweep.cli.process;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Standard output, whose failures end the command instead of being swallowed by a PrintWriter. */
public final class StandardOutput extends OutputStream {
  private final FileOutputStream stream = new FileOutputStream(FileDescriptor.out);

  /** A result could not be written. */
  public static final class Failure extends RuntimeException {
    private final boolean readerLeft;

    Failure(IOException cause, boolean readerLeft) {
      super("Cannot write the result: " + cause.getMessage(), cause);
      this.readerLeft = readerLeft;
    }

    /** Tells a closed pipe, which is nobody's fault, from a full disk. */
    public boolean readerLeft() {
      return readerLeft;
    }
  }

  @Override
  public void write(int value) {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    try {
      stream.write(bytes, offset, length);
    } catch (IOException e) {
      throw new Failure(e, isPipe());
    }
  }

  // The system's message is in the user's language, so it cannot be matched. A pipe has no
  // position.
  private boolean isPipe() {
    try {
      return stream.getChannel().position() < 0;
    } catch (IOException e) {
      return true;
    }
  }
}
