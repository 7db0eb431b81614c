package gridsweep.lesson;

import gridsweep.command.CommandException;
import gridsweep.command.CommandTable;
import gridsweep.lab.Host;
import gridsweep.lab.Lab;
import gridsweep.lab.assembly.Labs;
import gridsweep.lesson.formula.Arithmetic;
import gridsweep.lesson.formula.Call;
import gridsweep.lesson.formula.FormulaException;
import gridsweep.lesson.formula.Scope;
import gridsweep.lesson.formula.Values;
import gridsweep.lesson.formula.Vocabulary;
import gridsweep.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A lesson's lab, which remembers its commands so that it can be copied for a "what if". */
final class Sandbox {
  private static final int MOST_REPEATS = 3000;

  /** What a copy costs, in the turns that a formula may spend. */
  private static final int COPY_TURNS = 1000;

  /** A lesson may be someone else's, so it writes no file and opens no other world. */
  private static final Set<String> BARRED = Set.of("save", "world");

  private final Host host;
  private final World world;
  private final Lab lab;
  private final List<String> history = new ArrayList<>();
  private int setUpAt;
  private @Nullable Vocabulary atTheStart;

  Sandbox(Host host, World world) {
    this.host = host;
    this.world = world;
    lab = Labs.open(host, world);
  }

  Lab lab() {
    return lab;
  }

  /** Starts a command, which may leave the lab at work. */
  String start(String line) {
    if (BARRED.contains(CommandTable.nameIn(line))) {
      throw new CommandException("A lesson cannot use " + CommandTable.nameIn(line) + ".");
    }
    String reply = lab.commands().execute(line);
    history.add(line);
    return reply;
  }

  void complete(String lines) {
    for (String line : lines.split(";", -1)) {
      lab.finish(start(line));
    }
  }

  /** Notes that the player's own commands begin here. */
  void endSetUp() {
    setUpAt = history.size();
    atTheStart = null;
  }

  Sandbox copy(Host other) {
    return copy(other, history.size());
  }

  private Sandbox copy(Host other, int commands) {
    Sandbox copy = new Sandbox(other, world);
    history.subList(0, commands).forEach(copy::complete);
    copy.setUpAt = setUpAt;
    return copy;
  }

  /** Returns all the words of formulas, but for chance, as they apply to this lab. */
  Vocabulary words() {
    Vocabulary words = Arithmetic.words();
    new WorldMeasures(lab).addTo(words);
    new RunMeasures(lab).addTo(words);
    new WalkMeasures(lab).addTo(words);
    return words
        .add("before(x)", this::before)
        .add("after(commands, x)", this::after)
        .add("repeats(commands, test)", this::repeats);
  }

  private Object before(Call call) {
    if (atTheStart == null) {
      atTheStart = copy(host, setUpAt).words();
    }
    return call.argument(0).value(call.scope().with(atTheStart));
  }

  private Object after(Call call) {
    call.scope().spend(COPY_TURNS);
    Sandbox copy = copy(host);
    copy.complete(call.text(0));
    return call.argument(1).value(call.scope().with(copy.words()));
  }

  private Object repeats(Call call) {
    call.scope().spend(COPY_TURNS);
    Sandbox copy = copy(host);
    Scope there = call.scope().with(copy.words());
    for (int times = 0; times <= MOST_REPEATS; times++) {
      if (Values.holds(call.argument(1).value(there))) {
        return times;
      }
      copy.complete(call.text(0));
    }
    throw new FormulaException("the test still fails after 3,000 repeats");
  }
}
