package gridsweep.ssh.verbs;

import gridsweep.io.BadInputException;
import gridsweep.progress.Player;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Limits how many commands each player has under way, and has begun in the past minute. */
final class RateLimiter {
  private static final int AT_ONCE = 4;
  private static final int A_MINUTE = 60;

  private final Map<Player, Deque<Long>> begun = new HashMap<>();
  private final List<Player> running = new ArrayList<>();

  synchronized void begin(Player player, long nowMillis) {
    Deque<Long> times = begun.computeIfAbsent(player, unused -> new ArrayDeque<>());
    times.removeIf(time -> nowMillis - time >= 60_000);
    if (times.size() >= A_MINUTE || Collections.frequency(running, player) >= AT_ONCE) {
      throw new BadInputException(
          "too many commands; the limit is "
              + AT_ONCE
              + " at once and "
              + A_MINUTE
              + " a minute, so wait a little");
    }
    times.add(nowMillis);
    running.add(player);
  }

  synchronized void end(Player player) {
    running.remove(player);
  }
}
