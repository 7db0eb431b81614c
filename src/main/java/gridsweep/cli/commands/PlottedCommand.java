package gridsweep.cli.commands;

import gridsweep.cli.options.PlotOption;
import gridsweep.cli.output.Result;
import gridsweep.cli.process.Environment;
import gridsweep.command.Numbers;
import gridsweep.io.BadInputException;
import gridsweep.view.board.Heatmap;
import gridsweep.view.figure.Figure;
import gridsweep.view.theme.ColourScale;
import gridsweep.world.World;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A subcommand that works in sweeps or episodes, and can draw its result. */
abstract class PlottedCommand extends ResultCommand {
  private static final int MOST_SNAPSHOTS = 11;

  @Mixin private PlotOption plot;

  @Option(
      names = "--snapshots",
      paramLabel = "K",
      split = ",",
      order = 93,
      description = "Plot the values after these sweeps or episodes too, as in 1,2,10.")
  private List<Long> snapshots = new ArrayList<>();

  PlottedCommand(Environment environment) {
    super(environment);
  }

  abstract Result compute(World world);

  /**
   * Makes each later computation stop after this many rounds, and returns what a round is called.
   */
  abstract String stopAfter(long rounds);

  @Override
  final Result run(World world) {
    plot.check(environment);
    if (!snapshots.isEmpty() && !plot.given()) {
      throw new BadInputException("--snapshots needs --plot FILE.svg");
    }
    if (snapshots.size() > MOST_SNAPSHOTS || snapshots.stream().anyMatch(rounds -> rounds < 0)) {
      throw new BadInputException(
          "--snapshots takes up to " + MOST_SNAPSHOTS + " numbers from 0 upwards");
    }
    Result result = compute(world);
    plot.write(environment, () -> figure(result));
    return result;
  }

  private Figure figure(Result result) {
    List<Heatmap> maps = new ArrayList<>();
    for (long rounds : snapshots.stream().sorted().distinct().toList()) {
      String title = Numbers.count(rounds, stopAfter(rounds));
      maps.add(compute(result.world()).heatmap(title));
    }
    maps.add(result.heatmap(maps.isEmpty() ? "" : "final"));
    ColourScale scale = maps.stream().map(Heatmap::scale).reduce(ColourScale::and).orElseThrow();
    return result.figure(maps.stream().map(map -> map.scaled(scale)).toList());
  }
}
