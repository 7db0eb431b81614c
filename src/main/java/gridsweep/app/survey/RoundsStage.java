package gridsweep.app.survey;

import gridsweep.app.lab.ActionCells;
import gridsweep.app.lab.Gallery;
import gridsweep.app.lab.Heading;
import gridsweep.app.lab.PolicyCells;
import gridsweep.app.lab.Stage;
import gridsweep.command.Numbers;
import gridsweep.lab.Lab;
import gridsweep.lab.survey.Round;
import gridsweep.lab.survey.Rounds;
import gridsweep.solver.dp.Solution;
import gridsweep.view.Canvas;
import gridsweep.view.Cells;
import gridsweep.view.Heatmap;
import gridsweep.view.Rect;
import gridsweep.view.Role;
import gridsweep.view.Scale;
import gridsweep.view.Viewport;
import gridsweep.view.Widget;
import gridsweep.world.Board;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/** As many rounds' policies as fit, side by side, and the values of the chosen one. */
public final class RoundsStage implements Stage {
  private final Rounds rounds;
  private final Lab lab;

  public RoundsStage(Rounds rounds, Lab lab) {
    this.rounds = rounds;
    this.lab = lab;
  }

  @Override
  public List<String> description() {
    return Heading.describe(List.of("rounds of policy iteration"), lab.world());
  }

  @Override
  public String position() {
    return rounds
        .result()
        .map(all -> "π" + rounds.chosen() + " of π0 to π" + (all.size() - 1))
        .orElse("");
  }

  @Override
  public void draw(Canvas canvas) {
    List<Round> all = rounds.result().orElse(List.of());
    if (all.isEmpty()) {
      canvas
          .box("rounds")
          .paragraph(0, rounds.failure().orElse("Evaluating and improving…"), Role.DIM);
      return;
    }
    List<Rect> tiles = tiles(canvas.area(), all.size());
    int shown = tiles.size() - 1;
    int first = Math.max(0, Math.min(rounds.chosen() - shown / 2, all.size() - shown));
    DoubleSummaryStatistics range =
        all.stream()
            .flatMapToDouble(r -> Arrays.stream(r.values().values()))
            .filter(Double::isFinite)
            .summaryStatistics();
    Scale scale = Scale.of(range.getMin(), range.getMax());
    for (int i = 0; i < shown; i++) {
      policy(first + i, all.get(first + i), scale).draw(canvas.region(tiles.get(i)));
    }
    Solution values = all.get(rounds.chosen()).values();
    new Heatmap(lab.world(), values::value, scale, new Viewport(), "values of π" + rounds.chosen())
        .draw(canvas.region(tiles.get(shown)));
  }

  /** Makes room for the most policies that still show every cell, and for the values. */
  private List<Rect> tiles(Rect area, int policies) {
    Board board = lab.world().board();
    double least = board.isMap() ? 1 : 0.5;
    return IntStream.iterate(policies + 1, pictures -> pictures > 2, pictures -> pictures - 1)
        .mapToObj(pictures -> Gallery.arrange(area, board, pictures))
        .filter(tiles -> Gallery.cellSize(tiles.get(0), board) >= least)
        .findFirst()
        .orElseGet(() -> Gallery.arrange(area, board, 2));
  }

  private Widget policy(int number, Round round, Scale scale) {
    // Marks help only where they are few, and on a table they would hide the bands.
    boolean marked =
        lab.world().board().isMap()
            && round.changed().cardinality() <= lab.world().model().states() / 4;
    Cells cells =
        new PolicyCells(
            round.values()::value, round::actions, s -> marked && round.changed().get(s));
    String changed =
        number == 0 ? "" : " · " + Numbers.count(round.changed().cardinality()) + " changed";
    String title = (number == rounds.chosen() ? "► " : "") + "π" + number + changed;
    return ActionCells.map(lab.world(), cells, scale, new Viewport(), title);
  }
}
