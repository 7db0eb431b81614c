package gridsweep.ssh;

import gridsweep.app.Device;
import gridsweep.lab.Host;
import gridsweep.progress.Progress;

/** What each player gets. */
public interface Game {
  /** Plays until the player quits or the device closes. */
  void play(Device device, Host host, Progress progress);
}
