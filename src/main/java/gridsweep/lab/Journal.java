package gridsweep.lab;

import gridsweep.command.Arguments;
import gridsweep.command.CommandException;
import gridsweep.command.Numbers;
import gridsweep.solver.Model;
import gridsweep.world.World;
import java.util.ArrayList;
import java.util.List;

/** What was done since the world was opened, as lines that do it again. */
public final class Journal {
  private static final int MOST_LINES = 100_000;

  private final List<String> lines = new ArrayList<>();

  /** Starts again, with the lines that open this world as it is. */
  void begin(World world) {
    Model model = world.model();
    lines.clear();
    lines.add("world " + Arguments.quote(world.name()));
    if (model.starts() == 1) {
      lines.add("start " + Arguments.quote(model.stateName(model.start(0))));
    }
    lines.add("gamma " + Numbers.exact(model.gamma()));
  }

  public void add(String line) {
    if (lines.size() <= MOST_LINES) {
      lines.add(line);
    }
  }

  public List<String> script() {
    if (lines.size() > MOST_LINES) {
      throw new CommandException("The history is past its limit of 100,000 commands.");
    }
    return List.copyOf(lines);
  }
}
