package gridsweep.cli;

import gridsweep.io.FileDocuments;
import gridsweep.io.Limits;
import gridsweep.world.World;
import gridsweep.world.Worlds;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that go with every WORLD. */
final class WorldOptions {
  static final String WORLD =
      "A built-in world, maze-SIZE, lake-SIZE, or the file of a level, a bare map, a Gymnasium"
          + " table or a CSV table.";

  @Option(
      names = "--gamma",
      paramLabel = "G",
      order = 50,
      description = "The discount, from 0 to 1. Default: the world's own.")
  private @Nullable Double gamma;

  @Option(
      names = "--start",
      paramLabel = "STATE",
      order = 51,
      description = "The state in which every episode begins.")
  private @Nullable String start;

  @Option(
      names = "--columns",
      paramLabel = "N",
      order = 52,
      description = "Lay a world with no map out in rows of N states.")
  private @Nullable Integer columns;

  World open(String name, Environment environment) {
    return adjust(
        new Worlds(new FileDocuments(environment.directory()), Limits.DEFAULT).open(name));
  }

  World adjust(World world) {
    World discounted = gamma == null ? world : world.with("gamma", gamma);
    World started = start == null ? discounted : discounted.withStart(start);
    return columns == null ? started : started.withColumns(columns);
  }

  /** Tells whether the user asked for a layout in rows. */
  boolean inRows() {
    return columns != null;
  }
}
