package gridsweep.cli.commands;

import gridsweep.cli.options.EnumOption;
import gridsweep.cli.process.Environment;
import gridsweep.cli.process.ExitStatus;
import gridsweep.world.grid.Level;
import gridsweep.world.grid.LevelGenerator;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "generate",
    description = "Write a solvable maze or lake as a level file.",
    footer = {
      "  gridsweep generate maze --size 30 > maze.toml",
      "  gridsweep generate lake --size 12 --seed 7 > lake.toml"
    })
final class GenerateCommand implements Callable<Integer> {
  private final Environment environment;

  @Parameters(
      paramLabel = "KIND",
      converter = LevelKinds.class,
      completionCandidates = LevelKinds.class,
      description = "maze (walls, and a cost for each step) or lake (ice and holes).")
  private LevelKind kind;

  @Option(names = "--size", paramLabel = "N", required = true, description = "Cells on each side.")
  private int size;

  @Option(names = "--seed", paramLabel = "S", description = "Chooses the map. Default: 1.")
  private long seed = 1;

  enum LevelKind {
    MAZE,
    LAKE
  }

  GenerateCommand(Environment environment) {
    this.environment = environment;
  }

  @Override
  public Integer call() {
    Level level =
        kind == LevelKind.MAZE ? LevelGenerator.maze(size, seed) : LevelGenerator.lake(size, seed);
    environment.data().print(level.toToml());
    return ExitStatus.DONE;
  }

  static final class LevelKinds extends EnumOption<LevelKind> {
    LevelKinds() {
      super(List.of(LevelKind.values()));
    }
  }
}
