package gridsweep.app.lesson;

import gridsweep.lab.runtime.Pacer;
import gridsweep.solver.ActionValues;
import gridsweep.view.board.Cells;
import gridsweep.view.board.Mark;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What plays out on the board: values flood it, and then the agent walks. It changes nothing. */
final class BoardPlayback {
  private static final long FLOOD_MILLIS = 700;
  private static final long LONGEST_WAVE_MILLIS = 70;
  private static final long WALK_MILLIS = 2400;
  private static final long LONGEST_MOVE_MILLIS = 130;
  private static final long LAST_FRAME_MILLIS = 500;

  private final Pacer pacer = new Pacer();
  private final List<Set<Integer>> waves;
  private final GreedyWalk walk;
  private int frame;

  BoardPlayback(List<Set<Integer>> waves, GreedyWalk walk) {
    this.waves = waves;
    this.walk = walk;
    pause();
  }

  static BoardPlayback none() {
    return new BoardPlayback(List.of(), GreedyWalk.NONE);
  }

  boolean over() {
    return frame >= waves.size() + walk.path().size();
  }

  long millisUntilDue() {
    return pacer.millisUntilDue();
  }

  /** Goes on a frame if one is due. After the last, it returns what became of the agent. */
  String work() {
    if (over() || millisUntilDue() > 0) {
      return "";
    }
    frame++;
    pause();
    return over() ? walk.outcome() : "";
  }

  private void pause() {
    int moves = walk.path().size();
    if (frame < waves.size()) {
      pacer.delay(Math.min(LONGEST_WAVE_MILLIS, FLOOD_MILLIS / waves.size()));
    } else if (!over()) {
      boolean last = frame == waves.size() + moves - 1;
      pacer.delay(last ? LAST_FRAME_MILLIS : Math.min(LONGEST_MOVE_MILLIS, WALK_MILLIS / moves));
    }
  }

  /** Returns a board as it looks in this frame. */
  Cells shown(Cells board) {
    return over() ? board : new PlaybackFrame(board);
  }

  private final class PlaybackFrame implements Cells {
    private final Cells board;

    PlaybackFrame(Cells board) {
      this.board = board;
    }

    private boolean dry(int state) {
      return waves.stream().skip(frame + 1L).anyMatch(wave -> wave.contains(state));
    }

    @Override
    public double value(int state) {
      return dry(state) ? Double.NaN : board.value(state);
    }

    @Override
    public String label(int state, int width) {
      return dry(state) ? "·" : board.label(state, width);
    }

    @Override
    public Mark mark(int state) {
      if (frame < waves.size()) {
        return waves.get(frame).contains(state) ? Mark.FLOODED : board.mark(state);
      }
      List<Integer> passed = walk.path().subList(0, frame - waves.size() + 1);
      if (passed.get(passed.size() - 1) == state) {
        return walk.failed() && passed.size() == walk.path().size() ? Mark.WRONG_AGENT : Mark.AGENT;
      }
      return passed.contains(state) && board.mark(state) == Mark.NONE
          ? Mark.TRAIL
          : board.mark(state);
    }

    @Override
    public int[] actions(int state) {
      return board.actions(state);
    }

    @Override
    public @Nullable ActionValues actionValues() {
      return board.actionValues();
    }

    @Override
    public String note(int state, int width) {
      return board.note(state, width);
    }

    @Override
    public String prize(int state) {
      return board.prize(state);
    }

    @Override
    public boolean tagged() {
      return board.tagged();
    }

    @Override
    public boolean hidden(int layer, int row, int column) {
      return board.hidden(layer, row, column);
    }
  }
}
