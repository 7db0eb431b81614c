package gridsweep.lab;

import gridsweep.feature.Labs;
import gridsweep.lab.runtime.UserContext;
import gridsweep.world.World;
import gridsweep.world.grid.Level;
import java.nio.file.Path;

/** Labs for tests, in which every answer is there at once. */
public final class TestLabs {
  private TestLabs() {}

  public static UserContext host(Path folder) {
    return UserContext.alone(folder).waiting();
  }

  /** Opens a world, and runs these lines to their ends. */
  public static Lab in(String world, String... lines) {
    UserContext host = host(Path.of("levels"));
    return after(Labs.open(host, host.worlds().open(world)), lines);
  }

  public static Lab inLevel(String toml, String... lines) {
    World world = World.of("test", Level.parse(toml, "test"));
    return after(Labs.open(host(Path.of("levels")), world), lines);
  }

  public static Lab after(Lab lab, String... lines) {
    for (String line : lines) {
      lab.complete(line);
    }
    return lab;
  }

  public static double value(Lab lab, String state) {
    return lab.experiment().solver().value(lab.world().model().state(state));
  }
}
