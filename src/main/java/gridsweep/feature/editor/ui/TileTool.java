package gridsweep.feature.editor.ui;

import gridsweep.app.lab.CurvePanel;
import gridsweep.app.lab.PageContext;
import gridsweep.app.lab.RunCells;
import gridsweep.command.Numbers;
import gridsweep.feature.editor.Brush;
import gridsweep.lab.Lab;
import gridsweep.lab.run.View;
import gridsweep.view.board.Heatmap;
import gridsweep.view.canvas.Widget;
import gridsweep.world.board.Direction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Paints tiles over the run's own heatmap. */
final class TileTool implements Tool {
  private static final List<Brush> BRUSHES = List.of(Brush.values());

  private final PageContext bench;
  private final Map<Brush, Double> rewards = new HashMap<>();
  private Brush brush = Brush.WALL;
  private boolean erasing;

  TileTool(PageContext bench) {
    this.bench = bench;
  }

  /** Gives the selected brush a reward, or the reward brush if that one takes none. */
  String pay(double reward) {
    brush = brush.pays() ? brush : Brush.REWARD;
    rewards.put(brush, reward);
    return "The " + brush.label() + " brush pays " + Numbers.exact(reward) + ".";
  }

  @Override
  public List<Label> brushes() {
    return BRUSHES.stream()
        .map(each -> new Label(each.label() + reward(each), each.about()))
        .toList();
  }

  /** Says what a cell pays now, which the board shows only as a letter. */
  String pays(BoardCell cell) {
    return bench
        .lab()
        .world()
        .level()
        .flatMap(level -> Brush.rewardOf(level.tileAt(cell.row(), cell.column())))
        .map(reward -> " · it pays " + Numbers.exact(reward))
        .orElse("");
  }

  private String reward(Brush of) {
    Double reward = rewards.get(of);
    return reward == null ? "" : " " + Numbers.exact(reward);
  }

  @Override
  public int count() {
    return BRUSHES.size();
  }

  @Override
  public int selected() {
    return BRUSHES.indexOf(brush);
  }

  @Override
  public void select(int index) {
    brush = BRUSHES.get(index);
    erasing = false;
  }

  @Override
  public String paint(BoardCell cell) {
    erasing = false;
    return fillCommand() + cell.name() + reward(brush);
  }

  @Override
  public String press(BoardCell cell) {
    if (brush == Brush.WALL && cell.state(bench.lab().world().board()) < 0) {
      erasing = true;
      return erase(cell);
    }
    return paint(cell);
  }

  @Override
  public String drag(BoardCell from, Direction direction) {
    return erasing ? erase(from.next(direction)) : paint(from.next(direction));
  }

  @Override
  public String erase(BoardCell cell) {
    return "paint floor " + cell.name();
  }

  @Override
  public String fillCommand() {
    return "paint " + brush.label() + " ";
  }

  @Override
  public Heatmap board() {
    Lab lab = bench.lab();
    View view = lab.views().current();
    RunCells cells = new RunCells(lab);
    return new Heatmap(lab.world(), cells, cells.scale(), bench.cursor().viewport(), view.title());
  }

  @Override
  public Widget panel() {
    return new CurvePanel(bench.lab().recording());
  }
}
