package gridsweep.lab;

import java.util.HashMap;
import java.util.Map;

/** Numbers the user's edits of a world, and knows which of them some file still holds. */
final class Revisions {
  private final Map<String, Long> byFile = new HashMap<>();
  private long latest;

  /** Starts again from revision 0, which is what the world's own name opens. */
  void open(String name) {
    byFile.clear();
    byFile.put(name, 0L);
  }

  /** Calls a revision 0 from now on, and forgets the others. */
  void restartFrom(long revision) {
    byFile.values().removeIf(held -> held != revision);
    byFile.replaceAll((file, held) -> 0L);
  }

  long next() {
    return ++latest;
  }

  /** Notes a save, which replaces whatever the file held. */
  void saved(String file, long revision) {
    byFile.put(file, revision);
  }

  boolean isSaved(long revision) {
    return byFile.containsValue(revision);
  }
}
