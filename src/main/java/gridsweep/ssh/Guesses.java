package gridsweep.ssh;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/**
 * Spaces out guesses at one name from one address, however many connections make them. Other names
 * at that address, and the name's owner elsewhere, never wait.
 */
final class Guesses {
  private static final int FREE = 3;
  private static final long LONGEST_GAP_MILLIS = 16_000;
  private static final long LONGEST_WAIT_MILLIS = 60_000;
  private static final long MEMORY_MILLIS = 600_000;

  private record Guesser(String address, String name) {
    Guesser {
      name = name.toLowerCase(Locale.ROOT);
    }
  }

  private record Run(int guesses, long nextTurn) {}

  private final Map<Guesser, Run> runs = new HashMap<>();

  /** Counts a guess and returns how long it must wait to be checked; -1 if too many are waiting. */
  synchronized long book(String address, String name, long nowMillis) {
    runs.values().removeIf(run -> nowMillis - run.nextTurn() > MEMORY_MILLIS);
    Guesser guesser = new Guesser(address, name);
    Run run = runs.getOrDefault(guesser, new Run(0, nowMillis));
    long wait = Math.max(0, run.nextTurn() - nowMillis);
    if (wait > LONGEST_WAIT_MILLIS) {
      return -1;
    }
    int beyondFree = run.guesses() + 1 - FREE;
    long gap = beyondFree < 0 ? 0 : Math.min(LONGEST_GAP_MILLIS, 1000L << Math.min(beyondFree, 8));
    runs.put(guesser, new Run(run.guesses() + 1, nowMillis + wait + gap));
    return wait;
  }

  synchronized void forgive(String address, String name) {
    runs.remove(new Guesser(address, name));
  }
}
