package gridsweep.feature.play.widget;

import gridsweep.command.Numbers;
import gridsweep.feature.play.Play;
import gridsweep.feature.play.PlayerView;
import gridsweep.lab.episode.Estimate;
import gridsweep.lab.episode.Trail;
import gridsweep.solver.ActionValues;
import gridsweep.view.board.Cells;
import gridsweep.view.board.LitEdges;
import gridsweep.view.board.Mark;
import gridsweep.view.theme.ColourScale;
import java.util.DoubleSummaryStatistics;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The board in play, as the heatmap asks for it during one frame. */
public final class PlayCells implements Cells {
  private final Play play;
  private final PlayerView view;
  private final Set<Integer> trail;
  private final int flowing;
  private final int blunder;

  /** Marks the state {@code blunder}, unless it is -1. */
  public PlayCells(Play play, PlayerView view, int blunder) {
    this.play = play;
    this.view = view;
    this.blunder = blunder;
    flowing = play.flow() < 0 ? -1 : play.episode().state(play.flow());
    // The flowing return rolls the trail up behind it.
    trail =
        play.autopilot().isPresent()
            ? Set.of()
            : Trail.of(play.episode(), flowing < 0 ? play.shownMoves() : play.flow());
  }

  @Override
  public double value(int state) {
    return view.value(state);
  }

  @Override
  public @Nullable ActionValues actionValues() {
    return view.actionValues();
  }

  @Override
  public String note(int state, int width) {
    if (state == flowing && width >= Estimate.NARROWEST_NOTE) {
      double earned = play.episode().returns(play.world().model().gamma())[play.flow()];
      return "G " + Numbers.fit(earned, width - 2);
    }
    return play.visibility().showsEstimates() ? play.estimate(state).note(width) : "";
  }

  @Override
  public Mark mark(int state) {
    if (state == flowing) {
      return Mark.NEXT;
    }
    // Once the return is on its way, the goal or the hole shows again.
    boolean gone = play.world().model().terminal(state) && (flowing >= 0 || !play.animating());
    if (state == play.agent() && !gone) {
      return Mark.AGENT;
    }
    if (state == blunder) {
      return Mark.WRONG;
    }
    return trail.contains(state) ? Mark.TRAIL : Mark.NONE;
  }

  @Override
  public @Nullable LitEdges litEdges() {
    int moves =
        flowing < 0 ? play.shownMoves() : Math.min(play.flow() + 1, play.episode().length());
    return moves == 0 || play.autopilot().isPresent()
        ? null
        : LitEdges.taken(play.episode(), moves);
  }

  @Override
  public boolean showsDynamics() {
    return play.visibility().showsDynamics();
  }

  @Override
  public boolean hidden(int layer, int row, int column) {
    return play.hidden(layer, row, column);
  }

  /** Returns a scale from what is on show alone, so that the legend gives nothing away. */
  public ColourScale scale() {
    DoubleSummaryStatistics seen = ColourScale.sample(play.world().model().states(), this::value);
    trail.stream().mapToDouble(this::value).filter(Double::isFinite).forEach(seen);
    if (play.visibility().showsEstimates()) {
      seen.accept(0);
    }
    return ColourScale.of(seen.getMin(), seen.getMax());
  }
}
