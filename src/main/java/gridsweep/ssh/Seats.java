package gridsweep.ssh;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** Who is playing now, and the reasons to ask them to stop. */
final class Seats {
  private static final int WINDOWS_EACH = 2;
  private static final int WARNING_SECONDS = 120;
  private static final String KEPT = " Your progress and edits are kept.";
  private static final String SHUTDOWN = "The server is shutting down." + KEPT;
  private static final String REVOKED = "Your instructor has reset or removed this name.";

  private final ServerSettings settings;
  private final Door door;
  private final Connections connections;
  private final Log log;
  private final List<Seat> taken = new ArrayList<>();
  private boolean closing;

  Seats(ServerSettings settings, Door door, Connections connections, Log log) {
    this.settings = settings;
    this.door = door;
    this.connections = connections;
    this.log = log;
  }

  /** Seats a player, or ends their run with the reason and returns false. */
  boolean take(Seat seat) throws IOException {
    // A connection can open new channels long after its login.
    if (!door.stillHolds(seat.admission())) {
      seat.end(REVOKED);
      return false;
    }
    return findRoom(seat);
  }

  private synchronized boolean findRoom(Seat seat) {
    List<Seat> own =
        taken.stream()
            .filter(other -> other.admission().player().equals(seat.admission().player()))
            .toList();
    List<Seat> open = own.stream().filter(other -> !other.ending()).toList();
    if (closing) {
      seat.end(SHUTDOWN);
    } else if (own.size() > WINDOWS_EACH) {
      seat.end("Your other windows are still closing. Try again in a moment.");
    } else if (open.size() == WINDOWS_EACH) {
      // The oldest goes, as it is often a dropped connection that nobody has noticed yet.
      open.get(0).end("You have opened gridsweep in another window.");
    } else if (taken.size() >= settings.players()) {
      log.accept("refused " + seat.admission().player().name() + ": the server is full");
      seat.end("The server is full. Try again in a few minutes.");
    }
    if (seat.ending()) {
      return false;
    }
    taken.add(seat);
    connections.playing(seat.session());
    return true;
  }

  synchronized void vacate(Seat seat) {
    if (taken.remove(seat)) {
      connections.waiting(seat.session());
      notifyAll();
    }
  }

  /** Ends the runs of those who are idle, or have been reset or removed. */
  void patrol() {
    List<Seat> seats = snapshot();
    connections.closeLoiterers(seats.stream().map(Seat::session).collect(Collectors.toSet()));
    try {
      for (Seat seat : seats) {
        seat.enforceEnd();
        Duration left = settings.idle().minus(seat.idle());
        seat.alert(idleWarning(left));
        if (left.isNegative()) {
          seat.end("Closed because no key was pressed for a while." + KEPT);
        } else if (!door.stillHolds(seat.admission())) {
          seat.end(REVOKED);
        }
      }
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      // Anything thrown would stop all later patrols.
      log.error("checking on the players", e);
    }
  }

  private String idleWarning(Duration left) {
    return left.toSeconds() < Math.min(WARNING_SECONDS, settings.idle().toSeconds() / 2)
        ? "This window closes in " + (left.toSeconds() + 1) + " s. Press any key to stay."
        : "";
  }

  private synchronized List<Seat> snapshot() {
    return List.copyOf(taken);
  }

  /** Ends every run, and waits a while for the notices to go out. */
  synchronized void close(Duration patience) throws InterruptedException {
    closing = true;
    taken.forEach(seat -> seat.end(SHUTDOWN));
    long deadline = System.nanoTime() + patience.toNanos();
    while (!taken.isEmpty() && deadline - System.nanoTime() > 0) {
      TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
    }
  }
}
