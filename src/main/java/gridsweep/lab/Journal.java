package gridsweep.lab;

import gridsweep.command.Arguments;
import gridsweep.command.CommandException;
import gridsweep.command.Numbers;
import gridsweep.solver.Model;
import gridsweep.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** What was done since the world was opened, as lines that do it again. */
public final class Journal {
  private static final int MOST_LINES = 100_000;

  private List<String> lines = new ArrayList<>();

  /** Starts again, with the lines that open this world as it is. */
  void begin(World world) {
    Model model = world.model();
    lines = new ArrayList<>();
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

  /** Adds a line for something still under way, and returns the way to rewrite it at its end. */
  public Consumer<String> addOpen(String line) {
    List<String> script = lines;
    add(line);
    int index = script.size() - 1;
    return actual -> script.set(index, actual);
  }

  public List<String> script() {
    if (lines.size() > MOST_LINES) {
      throw new CommandException("The history is past its limit of 100,000 commands.");
    }
    return List.copyOf(lines);
  }
}
