package gridsweep.ssh.classroom;

import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What the instructor chooses.
 *
 * @param port 0 for any free one
 * @param folder worlds that every player may read
 * @param players the most that may play at once
 * @param states the size of the largest world that a player may open
 * @param idle how long a player may go without pressing a key
 */
public record ServerSettings(
    String host,
    int port,
    @Nullable Path authorizedKeys,
    @Nullable Path folder,
    int players,
    int states,
    Duration idle) {}
