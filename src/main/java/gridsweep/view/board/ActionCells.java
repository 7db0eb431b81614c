package gridsweep.view.board;

import gridsweep.solver.Model;
import gridsweep.view.theme.ColourScale;
import gridsweep.world.World;
import java.util.stream.IntStream;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * A policy on a table of states, coloured and labelled by action, as the textbook draws the car
 * rental and blackjack. An amount has the colour of its sign and size.
 */
public final class ActionCells implements Cells {
  private final Model model;
  private final Cells policy;

  private ActionCells(Model model, Cells policy) {
    this.model = model;
    this.policy = policy;
  }

  /** Returns the map of a policy: by action on a table, and elsewhere as the cells show it. */
  public static Heatmap map(
      World world, Cells policy, ColourScale values, Viewport viewport, String title) {
    if (!world.board().hasTwoAxes()) {
      return new Heatmap(world, policy, values, viewport, title);
    }
    ActionCells cells = new ActionCells(world.model(), policy);
    return new Heatmap(world, cells, cells.scale(), viewport, title);
  }

  private ColourScale scale() {
    double largest =
        IntStream.range(0, model.states())
            .filter(state -> !model.terminal(state))
            .mapToDouble(state -> Math.abs(shade(state, 0)))
            .max()
            .orElse(1);
    // Two named actions would otherwise get the two most glaring colours.
    double reach = Math.max(2, largest);
    return ColourScale.of(-reach, reach);
  }

  private double shade(int state, int action) {
    double place = 2.0 * action / Math.max(1, model.actions(state) - 1) - 1;
    return NumberUtils.toDouble(model.actionName(state, action), place);
  }

  /** Returns the first action shown, or -1 if there is none or all of them tie. */
  private int action(int state) {
    int[] actions = policy.actions(state);
    boolean undecided =
        actions.length == 0 || (actions.length > 1 && actions.length == model.actions(state));
    return undecided ? -1 : actions[0];
  }

  @Override
  public double value(int state) {
    int action = action(state);
    return action < 0 ? Double.NaN : shade(state, action);
  }

  @Override
  public String label(int state, int width) {
    int action = action(state);
    if (action < 0) {
      return "·";
    }
    String name = model.actionName(state, action);
    if (name.length() <= width) {
      return name;
    }
    // The colour tells an amount's sign.
    return name.startsWith("-") ? name.substring(1) : name.substring(0, Math.min(1, width));
  }

  @Override
  public Mark mark(int state) {
    return policy.mark(state);
  }

  @Override
  public boolean banded() {
    return true;
  }
}
