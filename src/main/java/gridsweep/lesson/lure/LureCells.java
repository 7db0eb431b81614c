package gridsweep.lesson.lure;

import gridsweep.command.Numbers;
import gridsweep.view.board.Cells;
import gridsweep.view.board.Mark;
import gridsweep.world.board.Board;
import gridsweep.world.board.Terrain;
import java.util.List;
import java.util.Map;

/** A scene's values and walk, under the tokens as they lie now. */
public final class LureCells implements Cells {
  private final LureScene scene;
  private final Map<Integer, LureToken> tokens;
  private final LurePuzzle puzzle;
  private final List<Integer> walk;

  public LureCells(LureScene scene, Map<Integer, LureToken> tokens) {
    this.scene = scene;
    this.tokens = tokens;
    puzzle = scene.layout().puzzle();
    walk = scene.walk();
  }

  @Override
  public double value(int state) {
    return scene.flooded(state) && !puzzle.intended.terminal(state)
        ? scene.layout().value(scene.agent(), state)
        : Double.NaN;
  }

  @Override
  public String label(int state, int width) {
    String tenths = Double.isNaN(value(state)) ? "·" : Numbers.fixed(value(state), 1);
    return tenths.length() <= width ? tenths : Cells.super.label(state, width);
  }

  @Override
  public int[] actions(int state) {
    return scene.flooded(state) ? scene.layout().bestActions(scene.agent(), state) : new int[0];
  }

  @Override
  public String note(int state, int width) {
    LureToken token = tokens.get(state);
    return token == null ? "" : signed(puzzle.reward(token));
  }

  /** A door needs its letter. */
  @Override
  public String prize(int state) {
    Board board = puzzle.world().board();
    Double reward =
        puzzle
            .world()
            .level()
            .orElseThrow()
            .tileAt(board.rowOf(state), board.columnOf(state))
            .enter();
    return reward == null || board.terrainOf(state) == Terrain.HOLE
        ? ""
        : puzzle.symbol(state) + " " + signed(reward);
  }

  @Override
  public Mark mark(int state) {
    // At rest, the agent would hide the letter of its door.
    if (state == (scene.finished() ? puzzle.start() : walk.get(walk.size() - 1))) {
      return Mark.AGENT;
    }
    LureToken token = tokens.get(state);
    if (token != null) {
      return token == LureToken.COIN ? Mark.COIN : Mark.TOLL;
    }
    LureAgent agent = puzzle.agents().get(scene.agent());
    if (agent.avoid().indexOf(puzzle.symbol(state)) >= 0) {
      return walk.contains(state) ? Mark.WRONG : scene.layout().wins() ? Mark.NONE : Mark.CLOSED;
    }
    if (agent.via().indexOf(puzzle.symbol(state)) >= 0) {
      return walk.contains(state) ? Mark.WRITTEN : Mark.WANTED;
    }
    return walk.contains(state) && !puzzle.intended.terminal(state) ? Mark.TRAIL : Mark.NONE;
  }

  public static String signed(double reward) {
    return (reward > 0 ? "+" : "") + Numbers.brief(reward);
  }
}
