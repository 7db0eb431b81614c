package gridsweep.app.home;

import gridsweep.io.Limits;
import gridsweep.solver.dp.Algorithm;
import gridsweep.solver.dp.Order;
import gridsweep.solver.dp.Plan;
import gridsweep.solver.dp.Sweeper;
import gridsweep.view.board.Cells;
import gridsweep.view.board.Heatmap;
import gridsweep.view.board.Viewport;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Widget;
import gridsweep.view.theme.ColourScale;
import gridsweep.world.World;
import gridsweep.world.grid.BareMap;
import gridsweep.world.grid.Slip;

/** The program's name as a maze, which value iteration solves while the player looks on. */
final class Banner implements Widget, Cells {
  private static final String MAP =
      """
      .......................................
      ..###.##..#.##..###.#...#.###.###.##...
      ..#...#.#.#.#.#.#...#...#.#...#...#.#..
      ..#.#.##..#.#.#.###.#.#.#.##..##..##...
      ..#.#.#.#.#.#.#...#.#.#.#.#...#...#....
      ..###.#.#.#.##..###.#####.###.###.#..G.
      .......................................
      """;

  // A level file would delay the first frame, by loading the TOML parser.
  private final World world =
      World.of(
          "gridsweep",
          BareMap.read(MAP, "banner", Limits.DEFAULT)
              .withSlip(Slip.NONE)
              .withDiagonals()
              .withGamma(0.96));
  private final Sweeper sweeper =
      Sweeper.start(world.model(), Plan.of(Algorithm.VALUE_ITERATION, Order.SYNCHRONOUS));
  private int sweeps;

  boolean solved() {
    return sweeps > 0 && sweeper.changedInLastSweep() == 0;
  }

  void sweep() {
    sweeper.advance(Long.MAX_VALUE, 1);
    sweeps++;
  }

  /** Returns the rows that suit the picture at a width. */
  int height(int width) {
    return 2 + world.board().rows() * Math.max(1, (width - 2) / world.board().columns() / 2);
  }

  @Override
  public double value(int state) {
    return sweeper.value(state);
  }

  /** Numbers would blur the letters. */
  @Override
  public String label(int state, int width) {
    return "";
  }

  /** So would the shading that stands in for colour where there is none. */
  @Override
  public String note(int state, int width) {
    return " ";
  }

  @Override
  public void draw(Canvas canvas) {
    new Heatmap(
            world, this, ColourScale.of(0, 1), new Viewport(), "value iteration, sweep " + sweeps)
        .draw(canvas);
  }
}
