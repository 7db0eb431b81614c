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

  /** Gives the brush in hand a reward, or the reward brush if that one takes none. */
  String pay(double reward) {
    brush = brush.pays() ? brush : Brush.REWARD;
    rewards.put(brush, reward);
    return "The " + brush.label() + " brush pays " + Numbers.exact(reward) + ".";
  }

  @Override
  public List<List<String>> brushes() {
    return BRUSHES.stream()
        .map(each -> List.of(each.label() + reward(each), each.about()))
        .toList();
  }

  /** Says what a cell pays now, which the board shows only as a letter. */
  String pays(BoardCell spot) {
    return bench
        .lab()
        .world()
        .level()
        .flatMap(level -> Brush.rewardOf(level.tileAt(spot.row(), spot.column())))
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
  public int held() {
    return BRUSHES.indexOf(brush);
  }

  @Override
  public void take(int place) {
    brush = BRUSHES.get(place);
    erasing = false;
  }

  @Override
  public String dab(BoardCell spot) {
    erasing = false;
    return rule() + spot.name() + reward(brush);
  }

  @Override
  public String press(BoardCell spot) {
    if (brush == Brush.WALL && spot.state(bench.lab().world().board()) < 0) {
      erasing = true;
      return erase(spot);
    }
    return dab(spot);
  }

  @Override
  public String drag(BoardCell from, Direction direction) {
    return erasing ? erase(from.next(direction)) : dab(from.next(direction));
  }

  @Override
  public String erase(BoardCell spot) {
    return "paint floor " + spot.name();
  }

  @Override
  public String rule() {
    return "paint " + brush.label() + " ";
  }

  @Override
  public Widget board() {
    Lab lab = bench.lab();
    View view = lab.views().current();
    RunCells cells = new RunCells(lab);
    return new Heatmap(lab.world(), cells, cells.scale(), bench.cursor().viewport(), view.title());
  }

  @Override
  public Widget measure() {
    return new CurvePanel(bench.lab().trial());
  }
}
