package gridsweep.lesson.detour;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds the fewest backups that bring the agent home, by a breadth-first search in which steps are
 * free. It tries only backups that change a value, and drops an agent that cannot be in time.
 */
public final class DetourSearch {
  private record Seen(DetourTable table, int turn, int agent) {}

  private final int mostPositions;

  /** The most backups left with which each position has been met. */
  private final Map<Seen, Integer> seen = new HashMap<>();

  /** One copy of each table, so that its stale cells are found once. */
  private final Map<DetourTable, DetourTable> tables = new HashMap<>();

  private final DetourPosition start;

  public DetourSearch(DetourPosition start, int mostPositions) {
    this.start = start;
    this.mostPositions = mostPositions;
  }

  /** Returns the end of a best game, unless there is none or the search {@link #gaveUp}. */
  public Optional<DetourPosition> fewestBackups() {
    List<DetourPosition> open = new ArrayList<>();
    DetourPosition won = walkOn(start, open);
    for (int i = 0; won == null && i < open.size() && !gaveUp(); i++) {
      DetourPosition position = open.get(i);
      for (int state : tables.computeIfAbsent(position.table(), table -> table).stale()) {
        won = won == null ? walkOn(position.backUp(state), open) : won;
      }
    }
    return Optional.ofNullable(won);
  }

  public boolean gaveUp() {
    return seen.size() > mostPositions;
  }

  /** Steps on, and adds each new position with a backup left. Returns the arrival, if any. */
  private @Nullable DetourPosition walkOn(DetourPosition from, List<DetourPosition> open) {
    DetourPosition position = from;
    while (!position.over()
        && start.puzzle().inTime(position.turn(), position.agent())
        && isNew(position)) {
      if (position.backupsLeft() > 0) {
        open.add(position);
      }
      position = position.step();
    }
    return position.arrived() ? position : null;
  }

  private boolean isNew(DetourPosition position) {
    Seen key = new Seen(position.table(), position.turn(), position.agent());
    if (seen.getOrDefault(key, -1) >= position.backupsLeft()) {
      return false;
    }
    seen.put(key, position.backupsLeft());
    return true;
  }
}
