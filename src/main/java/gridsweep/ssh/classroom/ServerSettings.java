package gridsweep.ssh.classroom;

import gridsweep.io.Limits;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What the instructor chooses.
 *
 * @param port 0 for any free one
 * @param roster the students, who then join with codes of their own
 * @param folder worlds that every player may read
 * @param players the most that may play at once
 * @param states the size of the largest world that a player may open
 * @param idle how long a player may go without pressing a key
 * @param reconnect how long a window is kept after its connection is lost
 */
public record ServerSettings(
    String host,
    int port,
    @Nullable Path authorizedKeys,
    @Nullable Path roster,
    @Nullable Path folder,
    int players,
    int states,
    Duration idle,
    Duration reconnect) {
  public Limits limits() {
    return Limits.DEFAULT.withStates(states);
  }
}
