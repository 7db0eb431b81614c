package gridsweep.lab.history;

import java.util.HashMap;
import java.util.Map;

/** Numbers the user's edits of a world, and knows which of them some file still holds. */
public final class Revisions {
  private final Map<String, Long> byFile = new HashMap<>();
  private long latest;

  /** Starts again from revision 0, which is what the world's own name opens. */
  public void open(String name) {
    byFile.clear();
    byFile.put(name, 0L);
  }

  /** Calls a revision 0 from now on, and forgets the others. */
  public void restartFrom(long revision) {
    byFile.values().removeIf(held -> held != revision);
    byFile.replaceAll((file, held) -> 0L);
  }

  public void forgetFiles() {
    byFile.clear();
  }

  public long next() {
    return ++latest;
  }

  /** Notes a save, which replaces whatever the file held. */
  public void saved(String file, long revision) {
    byFile.put(file, revision);
  }

  public boolean isSaved(long revision) {
    return byFile.containsValue(revision);
  }
}
