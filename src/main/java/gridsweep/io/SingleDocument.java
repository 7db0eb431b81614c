package gridsweep.io;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** Bytes in memory, for the readers that take documents. Any name opens them. */
public final class SingleDocument implements Documents {
  private final byte[] content;

  public SingleDocument(byte[] content) {
    this.content = content;
  }

  @Override
  public InputStream open(String name) {
    return new ByteArrayInputStream(content);
  }

  @Override
  public boolean exists(String name) {
    return true;
  }

  @Override
  public List<String> names() {
    return List.of();
  }

  @Override
  public void write(String name, String text, boolean overwrite) throws IOException {
    throw new IOException("it can only be read");
  }
}
