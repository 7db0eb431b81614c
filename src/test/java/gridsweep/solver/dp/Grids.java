package gridsweep.solver.dp;

import gridsweep.io.FileDocuments;
import gridsweep.io.Limits;
import gridsweep.solver.Model;
import gridsweep.world.World;
import gridsweep.world.Worlds;
import gridsweep.world.grid.Level;
import java.nio.file.Path;

/** Models for tests, by name or from a picture. */
public final class Grids {
  private Grids() {}

  static Model named(String name) {
    return Worlds.builtIn(name).model();
  }

  static Model generated(String name) {
    return new Worlds(new FileDocuments(Path.of("")), Limits.DEFAULT).open(name).model();
  }

  public static Model of(String map, String settings) {
    return World.of("test", Level.parse("map = '''\n" + map + "\n'''\n" + settings, "test"))
        .model();
  }
}
