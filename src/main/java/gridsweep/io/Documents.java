package gridsweep.io;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** The files that one user may read and write: a folder here, a private store over SSH. */
public interface Documents {
  InputStream open(String name) throws IOException;

  boolean exists(String name);

  /** The names on offer, in order, for pickers and completion. */
  List<String> names();

  /** Returns a name for a document that still finds it when the working folder is another. */
  default String locate(String name) {
    return name;
  }

  /** Returns these documents for names that someone else wrote: none opens a file elsewhere. */
  default Documents confined() {
    return this;
  }

  /**
   * Saves all of the text or none of it.
   *
   * @throws java.nio.file.FileAlreadyExistsException if the name is taken and not to be overwritten
   */
  void write(String name, String text, boolean overwrite) throws IOException;
}
