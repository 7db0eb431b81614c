package gridsweep.check.trace.read;

import gridsweep.check.trace.read.TraceLine.LineKind;
import gridsweep.check.trace.read.TraceLine.LoggedMove;
import gridsweep.solver.Model;
import gridsweep.text.PlainText;
import gridsweep.world.format.GymNumbering;
import java.util.Arrays;

/** The learner's own table and policy, as they stand after the lines applied so far. */
public final class Replay {
  private final TraceNames names;
  private final GymNumbering numbering;
  private final boolean actionValues;
  private final int width;
  private double[] start;
  private double[] table;
  private double[] policy = {};
  private long lines;
  private boolean usesEveryNumber;

  public Replay(TraceNames names, boolean actionValues) {
    this.names = names;
    this.actionValues = actionValues;
    numbering = names.numbering();
    width = actionValues ? numbering.actions().size() : 1;
    start = new double[numbering.states() * width];
    table = start.clone();
  }

  public Replay copy() {
    Replay copy = new Replay(names, actionValues);
    copy.table = table.clone();
    copy.policy = policy;
    return copy;
  }

  /** Returns a state's entry, or the largest of its q values. */
  public double value(int state) {
    double value = actionValues && numbering.terminal(state) ? 0 : table[state * width];
    boolean any = false;
    for (int a = 0; actionValues && a < width; a++) {
      if (numbering.action(state, a) >= 0) {
        value = any ? Math.max(value, table[state * width + a]) : table[state * width + a];
        any = true;
      }
    }
    return value;
  }

  public void apply(TraceLine line) {
    lines = line.kind() == LineKind.INITIAL ? 0 : lines + 1;
    policy = line.policy().length > 0 ? line.policy() : policy;
    if (line.kind() == LineKind.UPDATE) {
      table[entry(line.moves()[0])] = line.entry();
    } else if (line.kind() == LineKind.INITIAL) {
      start = line.table();
      table = start.clone();
    } else {
      table = line.table();
    }
  }

  /** Notes whether a sweep also backs up the actions that a state lacks. */
  public void observe(TraceLine sweep) {
    for (int i = 0; actionValues && !usesEveryNumber && lines < 2 && i < table.length; i++) {
      usesEveryNumber =
          !numbering.terminal(i / width)
              && numbering.action(i / width, i % width) < 0
              && Double.isFinite(sweep.table()[i])
              && sweep.table()[i] != table[i];
    }
  }

  public boolean usesEveryNumber() {
    return usesEveryNumber;
  }

  public TraceNames names() {
    return names;
  }

  public GymNumbering numbering() {
    return numbering;
  }

  public Model model() {
    return numbering.model();
  }

  public boolean actionValues() {
    return actionValues;
  }

  /** Returns the number of entries for each state. */
  public int width() {
    return width;
  }

  /** Returns the table that the run began with. */
  public double[] start() {
    return start;
  }

  public boolean startsAtZero() {
    return Arrays.stream(start).allMatch(x -> x == 0);
  }

  /** Returns the table itself, which only a TD update changes in place. */
  public double[] table() {
    return table;
  }

  /** Returns the last policy that was logged, by pair; empty if none was. */
  public double[] policy() {
    return policy;
  }

  /** Returns the number of lines since the run began. */
  public long lines() {
    return lines;
  }

  /** Returns the place in the table that a move updates. */
  public int entry(LoggedMove move) {
    return actionValues ? move.state() * width + move.action() : move.state();
  }

  /** Names an entry, as V(s) or Q(s, a). */
  public String label(int entry) {
    String state = PlainText.clean(numbering.stateName(entry / width));
    return actionValues
        ? "Q(" + state + ", " + names.actionName(entry / width, entry % width) + ")"
        : "V(" + state + ")";
  }
}
