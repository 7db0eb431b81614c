package gridsweep.check.trace.read;

import gridsweep.io.BadInputException;
import gridsweep.solver.Model;
import gridsweep.text.PlainText;
import gridsweep.text.Spelling;
import gridsweep.world.Names;
import gridsweep.world.World;
import gridsweep.world.board.Board;
import gridsweep.world.format.GymNumbering;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** The states and actions that a trace's names and numbers stand for. */
public final class TraceNames {
  private static final List<String> FROZEN_LAKE = List.of("left", "down", "right", "up");

  private final World world;
  private final GymNumbering numbering;
  private final List<String> order;
  private final boolean byCell;
  private int[] stateByCell = {};

  /** Reads numbers as the Python export has them, but for any actions that are given in order. */
  public TraceNames(World world, List<String> actions) {
    this(world, actions, false);
  }

  private TraceNames(World world, List<String> order, boolean byCell) {
    this.world = world;
    this.order = order;
    this.byCell = byCell;
    numbering = new GymNumbering(world.model(), order);
  }

  /** Returns the numberings of Gymnasium's own environments, where they differ from this one. */
  public List<TraceNames> alternatives() {
    List<TraceNames> others = new ArrayList<>();
    boolean walls = world.board().cells() > world.model().states();
    if (walls) {
      others.add(new TraceNames(world, order, true));
    }
    if (order.isEmpty() && Set.copyOf(numbering.actions()).equals(Set.copyOf(FROZEN_LAKE))) {
      others.add(new TraceNames(world, FROZEN_LAKE, walls));
    }
    return others;
  }

  /** Says how numbers are read. */
  public String description() {
    return (byCell ? "Walls count as states, and actions" : "Actions")
        + " are numbered "
        + String.join(", ", numbering.actions())
        + ".";
  }

  public World world() {
    return world;
  }

  public GymNumbering numbering() {
    return numbering;
  }

  /** Returns the state of each entry in a list of this length, with -1 for a wall. */
  int stateAt(int index, int length) {
    boolean cells = length == world.board().cells();
    if (!(cells && byCell) && (length == numbering.states() || length == world.model().states())) {
      return index;
    }
    if (!cells) {
      throw new BadInputException(
          "it has " + length + " entries, but the world has " + numbering.states() + " states");
    }
    return inCell(index);
  }

  int state(long number) {
    int count = byCell ? world.board().cells() : numbering.states();
    int state = number < 0 || number >= count ? -1 : byCell ? inCell((int) number) : (int) number;
    if (state < 0) {
      throw new BadInputException(
          "there is no state " + number + "; they go from 0 to " + (count - 1));
    }
    return state;
  }

  int state(String name) {
    Model model = world.model();
    int state = model.state(name);
    state = state < 0 ? Names.state(model, name) : state;
    if (state >= 0) {
      return state;
    }
    if (name.equals(numbering.stateName(numbering.states() - 1))) {
      return numbering.states() - 1;
    }
    if (name.matches("\\d{1,9}")) {
      return state(Long.parseLong(name));
    }
    throw new BadInputException(Names.unknownState(model, name));
  }

  int action(long number) {
    int count = numbering.actions().size();
    if (number < 0 || number >= count) {
      throw new BadInputException(
          "there is no action " + number + "; they go from 0 to " + (count - 1));
    }
    return (int) number;
  }

  int action(int state, String name) {
    int number = numbering.actions().indexOf(name);
    if (number >= 0 || numbering.terminal(state)) {
      return Math.max(0, number);
    }
    int action = Names.action(world.model(), state, name);
    for (number = 0; action >= 0 && number < numbering.actions().size(); number++) {
      if (numbering.action(state, number) == action) {
        return number;
      }
    }
    if (name.matches("\\d{1,9}")) {
      return action(Long.parseLong(name));
    }
    throw new BadInputException(Spelling.unknown("action", name, numbering.actions()));
  }

  /** Returns an action's name in a state. */
  public String actionName(int state, int number) {
    int action = numbering.action(state, number);
    return PlainText.clean(
        action < 0 ? numbering.actions().get(number) : world.model().actionName(state, action));
  }

  private int inCell(int cell) {
    Board board = world.board();
    if (stateByCell.length == 0) {
      stateByCell = new int[board.cells()];
      Arrays.fill(stateByCell, -1);
      for (int s = 0; s < world.model().states(); s++) {
        stateByCell[board.cellOf(s)] = s;
      }
    }
    return stateByCell[cell];
  }
}
