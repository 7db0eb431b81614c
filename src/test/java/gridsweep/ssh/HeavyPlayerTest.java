package gridsweep.ssh;

import gridsweep.app.assembly.App;
import org.junit.jupiter.api.Test;

/** The real app, on a server. */
class HeavyPlayerTest extends ServerFixture {
  HeavyPlayerTest() {
    states = 10_000;
    launcher =
        (terminal, host, progress, syllabus, limit) -> new App(terminal, host, null).run(limit);
  }

  @Test
  void workPastTheMemoryLimitIsStoppedAndTheWindowStays() throws Exception {
    // Four episodes of a million moves each are kept at once.
    Student ada = joined("ada").play().type(":world maze-100\r:gamma 1\r:variance\r");
    ada.awaitOnScreen("max-steps.");
    ada.type(":world corridor\r").awaitOnScreen("Corridor");
  }
}
