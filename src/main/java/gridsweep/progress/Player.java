package gridsweep.progress;

import java.util.concurrent.ThreadLocalRandom;

/** Someone in a store. An id is never used twice, even after its player is removed. */
public record Player(long id, String name, long seed) {
  static Player newcomer(String name) {
    return new Player(0, name, ThreadLocalRandom.current().nextLong());
  }
}
