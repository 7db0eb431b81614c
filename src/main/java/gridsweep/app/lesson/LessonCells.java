package gridsweep.app.lesson;

import gridsweep.app.lab.RunCells;
import gridsweep.command.Numbers;
import gridsweep.feature.play.Play;
import gridsweep.feature.play.PlayerView;
import gridsweep.feature.play.widget.PlayCells;
import gridsweep.lab.run.View;
import gridsweep.lab.run.View.ViewKind;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.Judgement;
import gridsweep.lesson.attempt.Task;
import gridsweep.lesson.file.Layer;
import gridsweep.solver.ActionValues;
import gridsweep.view.board.Cells;
import gridsweep.view.board.LitEdges;
import gridsweep.view.board.Mark;
import gridsweep.view.theme.ColourScale;
import gridsweep.world.board.Board;
import gridsweep.world.board.Terrain;
import java.util.DoubleSummaryStatistics;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The lab's board, with only as much on it as the stage allows. */
final class LessonCells implements Cells {
  private final Attempt attempt;
  private final Cells lab;
  private final String title;
  private final Set<Integer> wrong;
  private final boolean numbered;
  private final @Nullable ColourScale scale;

  LessonCells(Attempt attempt) {
    this.attempt = attempt;
    wrong = attempt.judgement().map(Judgement::marks).orElse(Set.of());
    Play play = Play.in(attempt.lab()).orElse(null);
    numbered = play != null || attempt.shows(Layer.VALUES);
    Task.Display own = attempt.task().display(attempt).orElse(null);
    if (own != null) {
      lab = own.cells();
      scale = null;
      title = own.title();
    } else if (play != null) {
      PlayCells cells = new PlayCells(play, new PlayerView(play), -1);
      lab = cells;
      scale = cells.scale();
      title = play.visibility().title();
    } else {
      View view = attempt.lab().views().current();
      int next = attempt.shows(Layer.NEXT) ? attempt.lab().experiment().run().nextState() : -1;
      RunCells cells = new RunCells(attempt.lab().recording(), view, next, Set.of());
      lab = cells;
      scale = view.kind() == ViewKind.ERROR || view.kind() == ViewKind.COUNT ? cells.scale() : null;
      title = numbered ? view.title() : "the map";
    }
  }

  String title() {
    return attempt.shows(Layer.REWARDS) ? "rewards" : title;
  }

  /** The lab's own scale spans the true values, which would give them away. */
  ColourScale scale() {
    DoubleSummaryStatistics seen =
        ColourScale.sample(attempt.world().model().states(), this::value);
    ColourScale own = ColourScale.of(seen.getMin(), seen.getMax());
    if (scale != null && numbered && !attempt.shows(Layer.REWARDS)) {
      return scale;
    }
    return attempt.shows(Layer.REWARDS) || own.high() > 0 ? own.withDarkLosses() : own;
  }

  @Override
  public double value(int state) {
    if (attempt.shows(Layer.REWARDS)) {
      return rewardForEntering(state);
    }
    return numbered ? lab.value(state) : Double.NaN;
  }

  private double rewardForEntering(int state) {
    Board board = attempt.world().board();
    return attempt
        .world()
        .level()
        .map(
            level ->
                Objects.requireNonNullElse(
                    level.tileAt(board.rowOf(state), board.columnOf(state)).enter(),
                    level.stepReward()))
        .orElse(Double.NaN);
  }

  @Override
  public boolean tagged() {
    return !attempt.shows(Layer.REWARDS) && lab.tagged();
  }

  @Override
  public String label(int state, int width) {
    if (attempt.shows(Layer.REWARDS) && value(state) == Math.rint(value(state))) {
      return Numbers.brief(value(state));
    }
    return numbered && !attempt.shows(Layer.REWARDS)
        ? lab.label(state, width).replaceFirst("\\.0+$", "")
        : Cells.super.label(state, width);
  }

  @Override
  public int[] actions(int state) {
    return attempt.shows(Layer.ARROWS) ? lab.actions(state) : new int[0];
  }

  /** Returns a state's arrows, even where the stage hides them. */
  int[] greedy(int state) {
    return lab.actions(state);
  }

  @Override
  public @Nullable ActionValues actionValues() {
    return numbered ? lab.actionValues() : null;
  }

  @Override
  public String note(int state, int width) {
    String note = numbered ? lab.note(state, width) : "";
    Board board = attempt.world().board();
    Terrain terrain =
        board.terrain(board.layerOf(state), board.rowOf(state), board.columnOf(state));
    boolean pays =
        terrain == Terrain.PRIZE
            || terrain == Terrain.HAZARD
            || (terrain == Terrain.EXIT && rewardForEntering(state) != 0);
    if (!pays || !note.isEmpty() || !tagged() || actions(state).length > 0) {
      return note;
    }
    // A puzzle about tolls is only fair if the map says what they are.
    String amount = signedReward(state);
    return amount.length() + 2 <= width ? "(" + amount + ")" : " " + amount;
  }

  @Override
  public String prize(int state) {
    if (!lab.prize(state).isEmpty()) {
      return lab.prize(state);
    }
    return attempt
        .world()
        .level()
        .filter(level -> rewardForEntering(state) != level.stepReward())
        .map(level -> signedReward(state))
        .orElse("");
  }

  private String signedReward(int state) {
    double reward = rewardForEntering(state);
    return (reward > 0 ? "+" : "") + Numbers.brief(reward);
  }

  @Override
  public Mark mark(int state) {
    Mark own = lab.mark(state);
    if (own == Mark.AGENT) {
      return wrong.contains(state) ? Mark.WRONG_AGENT : own;
    }
    return wrong.contains(state) ? Mark.WRONG : attempt.marks().contains(state) ? Mark.ASKED : own;
  }

  @Override
  public @Nullable LitEdges litEdges() {
    return lab.litEdges();
  }

  @Override
  public boolean showsDynamics() {
    return lab.showsDynamics();
  }

  @Override
  public boolean hidden(int layer, int row, int column) {
    return lab.hidden(layer, row, column);
  }
}
