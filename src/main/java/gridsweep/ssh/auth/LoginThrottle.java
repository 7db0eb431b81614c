package gridsweep.ssh.auth;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/**
 * Delays repeated guesses at one name from one address, however many connections make them. Other
 * names at that address, and the name's owner elsewhere, never wait.
 */
final class LoginThrottle {
  private static final int UNDELAYED = 3;
  private static final long LONGEST_GAP_MILLIS = 16_000;
  private static final long LONGEST_WAIT_MILLIS = 60_000;
  private static final long EXPIRY_MILLIS = 600_000;

  private record Client(String address, String name) {
    Client {
      name = name.toLowerCase(Locale.ROOT);
    }
  }

  private record Attempts(int guesses, long nextAllowed) {}

  private final Map<Client, Attempts> bySource = new HashMap<>();

  /** Counts a guess and returns how long it must wait to be checked; -1 if too many are waiting. */
  synchronized long delayFor(String address, String name, long nowMillis) {
    bySource.values().removeIf(attempts -> nowMillis - attempts.nextAllowed() > EXPIRY_MILLIS);
    Client source = new Client(address, name);
    Attempts attempts = bySource.getOrDefault(source, new Attempts(0, nowMillis));
    long wait = Math.max(0, attempts.nextAllowed() - nowMillis);
    if (wait > LONGEST_WAIT_MILLIS) {
      return -1;
    }
    int beyondFree = attempts.guesses() + 1 - UNDELAYED;
    long gap = beyondFree < 0 ? 0 : Math.min(LONGEST_GAP_MILLIS, 1000L << Math.min(beyondFree, 8));
    bySource.put(source, new Attempts(attempts.guesses() + 1, nowMillis + wait + gap));
    return wait;
  }

  synchronized void reset(String address, String name) {
    bySource.remove(new Client(address, name));
  }
}
