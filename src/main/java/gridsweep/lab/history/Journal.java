package gridsweep.lab.history;

import gridsweep.command.Arguments;
import gridsweep.command.CommandException;
import gridsweep.solver.Model;
import gridsweep.world.World;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What was done since the world was opened, as commands that repeat it. */
public final class Journal {
  private static final int MAX_LINES = 100_000;

  private List<String> lines = new ArrayList<>();
  private @Nullable String invalidReason;
  private @Nullable World opened;
  private long bytes;

  /** Starts again, with the lines that open this world as it is. */
  public void begin(World world) {
    Model model = world.model();
    opened = world;
    invalidReason = null;
    bytes = 0;
    lines = new ArrayList<>();
    lines.add("world " + Arguments.quote(world.name()));
    if (model.starts() == 1 && !model.terminal(model.start(0))) {
      lines.add("start " + Arguments.quote(model.stateName(model.start(0))));
    }
    lines.add("gamma " + BigDecimal.valueOf(model.gamma()).stripTrailingZeros().toPlainString());
  }

  /** Returns the world that the first line opens, with any settings from the command line. */
  public World opened() {
    return Objects.requireNonNull(opened);
  }

  public void add(String line) {
    if (lines.size() < MAX_LINES) {
      lines.add(line);
      bytes += 50 + line.length();
    } else {
      invalidate("The history is past its limit of 100,000 commands.");
    }
  }

  /** Records why the lines would no longer reproduce the present state. */
  public void invalidate(String reason) {
    invalidReason = reason;
  }

  /**
   * Keeps a place for a line that is not known yet, and returns the way to write and rewrite it.
   */
  public Consumer<String> reserve() {
    List<String> script = lines;
    int index = script.size();
    add("");
    return index < script.size() ? line -> script.set(index, line) : line -> {};
  }

  public List<String> script() {
    if (invalidReason != null) {
      throw new CommandException(invalidReason);
    }
    return lines.stream().filter(line -> !line.isEmpty()).toList();
  }

  public long bytes() {
    return bytes;
  }
}
