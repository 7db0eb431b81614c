package gridsweep.feature.analysis.ui;

import gridsweep.app.lab.CellFormat;
import gridsweep.app.lab.Heading;
import gridsweep.app.lab.LabPage;
import gridsweep.app.lab.PolicyCells;
import gridsweep.app.lab.SideBySide;
import gridsweep.command.Numbers;
import gridsweep.feature.analysis.PolicyRound;
import gridsweep.feature.analysis.PolicyRounds;
import gridsweep.lab.BoardTable;
import gridsweep.lab.Lab;
import gridsweep.solver.Model;
import gridsweep.solver.dp.Solution;
import gridsweep.view.board.ActionCells;
import gridsweep.view.board.BoardPanels;
import gridsweep.view.board.Cells;
import gridsweep.view.board.Heatmap;
import gridsweep.view.board.Viewport;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Rect;
import gridsweep.view.figure.FigurePanel;
import gridsweep.view.theme.ColourScale;
import gridsweep.view.theme.Role;
import gridsweep.world.board.Board;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** As many rounds' policies as fit, side by side, and the values of the chosen one. */
public final class PolicyRoundsPage implements LabPage {
  private static final int MOST_IN_FIGURE = 11;

  private final PolicyRounds rounds;
  private final Lab lab;
  private final Map<Integer, Viewport> viewports = new HashMap<>();

  public PolicyRoundsPage(PolicyRounds rounds, Lab lab) {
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
    List<PolicyRound> all = rounds.result().orElse(List.of());
    if (all.isEmpty()) {
      canvas
          .box("rounds")
          .paragraph(0, rounds.failure().orElse("Evaluating and improving…"), Role.DIM);
      return;
    }
    List<Rect> tiles = tiles(canvas.area(), all.size());
    int shown = tiles.size() - 1;
    int first = Math.max(0, Math.min(rounds.chosen() - shown / 2, all.size() - shown));
    ColourScale scale = scale(all);
    for (int i = 0; i < shown; i++) {
      Heatmap map = policy(first + i, all.get(first + i), scale);
      map.titled((first + i == rounds.chosen() ? "► " : "") + map.title())
          .draw(canvas.region(tiles.get(i)));
    }
    values(all, rounds.chosen(), scale).draw(canvas.region(tiles.get(shown)));
  }

  private Viewport viewport(int picture) {
    return viewports.computeIfAbsent(picture, any -> new Viewport());
  }

  private static ColourScale scale(List<PolicyRound> all) {
    DoubleSummaryStatistics range =
        all.stream()
            .flatMapToDouble(r -> Arrays.stream(r.values().values()))
            .filter(Double::isFinite)
            .summaryStatistics();
    return ColourScale.of(range.getMin(), range.getMax());
  }

  private Heatmap values(List<PolicyRound> all, int number, ColourScale scale) {
    return new Heatmap(
        lab.world(), all.get(number).values()::value, scale, viewport(-1), "values of π" + number);
  }

  /** Shows the first policies, the last one, and its values. */
  @Override
  public List<FigurePanel> figure() {
    List<PolicyRound> all = rounds.required();
    int last = all.size() - 1;
    ColourScale scale = scale(all);
    List<Heatmap> maps = new ArrayList<>();
    IntStream.rangeClosed(0, last)
        .filter(i -> i < MOST_IN_FIGURE - 1 || i == last)
        .forEach(i -> maps.add(policy(i, all.get(i), scale)));
    if (lab.world().board().hasTwoAxes()) {
      maps.add(values(all, last, scale(List.of(all.get(last)))));
    }
    return BoardPanels.of(maps);
  }

  /** Makes room for the most policies that still show every cell, and for the values. */
  private List<Rect> tiles(Rect area, int policies) {
    Board board = lab.world().board();
    double least = board.needsLabels() ? 0.5 : 1;
    return IntStream.iterate(policies + 1, pictures -> pictures > 2, pictures -> pictures - 1)
        .mapToObj(pictures -> SideBySide.arrange(area, board, pictures))
        .filter(tiles -> SideBySide.cellSize(tiles.get(0), board) >= least)
        .findFirst()
        .orElseGet(() -> SideBySide.arrange(area, board, 2));
  }

  private Heatmap policy(int number, PolicyRound round, ColourScale scale) {
    // Marks help only where they are few, and on a table they would hide the bands.
    boolean marked =
        !lab.world().board().needsLabels()
            && round.changed().cardinality() <= lab.world().model().states() / 4;
    Cells cells =
        new PolicyCells(
            round.values()::value, round::actions, s -> marked && round.changed().get(s));
    String changed =
        number == 0 ? "" : " · " + Numbers.count(round.changed().cardinality()) + " changed";
    String title = "π" + number + changed;
    return ActionCells.map(lab.world(), cells, scale, viewport(number), title);
  }

  @Override
  public List<List<String>> table(CellFormat format) {
    List<PolicyRound> all = rounds.required();
    Board board = lab.world().board();
    Model model = lab.world().model();
    List<List<String>> table = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      PolicyRound round = all.get(i);
      table.addAll(
          BoardTable.titled("π" + i, board, s -> format.actions(model, s, round.actions(s))));
    }
    Solution values = all.get(rounds.chosen()).values();
    table.addAll(
        BoardTable.titled(
            "values of π" + rounds.chosen(), board, s -> format.number(values.value(s))));
    return table;
  }
}
