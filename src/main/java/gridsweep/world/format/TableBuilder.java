package gridsweep.world.format;

import gridsweep.io.Limits;
import gridsweep.solver.InvalidModelException;
import gridsweep.solver.Model;
import gridsweep.solver.NamedModelBuilder;
import gridsweep.text.PlainText;
import gridsweep.world.grid.Level;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Collects the rows of an imported table, within the limits, and makes them a model. */
final class TableBuilder {
  /** Rows take several times the memory of a finished model's outcomes. */
  private static final int OUTCOMES_A_ROW = 8;

  /**
   * How a table is read: as written, or with a learner's mistake, which {@code check} reproduces.
   */
  enum Reading {
    AS_WRITTEN,
    IGNORING_DONE,
    IGNORING_SLIP
  }

  private record Outcome(
      String state, String action, String next, double probability, double reward, boolean done) {}

  private final FileNotes notes;
  private final Limits limits;
  private final Reading reading;
  private final List<Outcome> ofLastAction = new ArrayList<>();
  private final NamedModelBuilder builder = Model.builder();
  private final Set<String> listedTerminals = new HashSet<>();
  private double gamma = Level.DEFAULT_GAMMA;
  private long rows;
  private long states;
  private boolean hasDone;

  TableBuilder(FileNotes notes, Limits limits, Reading reading, boolean normalize) {
    this.notes = notes;
    this.limits = limits;
    this.reading = reading;
    if (normalize) {
      builder.normalize();
    }
  }

  static long mostRows(Limits limits) {
    return limits.outcomes() / OUTCOMES_A_ROW;
  }

  FileNotes notes() {
    return notes;
  }

  /** Lists a state. In a table that lists its states, every next state must be among them. */
  void state(String name, boolean terminal) {
    Limits.check(notes.file(), ++states, limits.states(), "states");
    builder.state(name);
    if (terminal) {
      listedTerminals.add(name);
    }
  }

  /** Adds an outcome; {@code next} may be "" when it is done. */
  void add(
      String state, String action, String next, double probability, double reward, boolean done) {
    Limits.check(notes.file(), ++rows, mostRows(limits), "rows");
    hasDone |= done;
    if (reading != Reading.IGNORING_SLIP) {
      keep(state, action, next, probability, reward, done);
      return;
    }
    if (ofLastAction.stream()
        .limit(1)
        .anyMatch(o -> !o.state.equals(state) || !o.action.equals(action))) {
      keepIntended();
    }
    ofLastAction.add(new Outcome(state, action, next, probability, reward, done));
  }

  /** Keeps the likeliest outcome, or the middle one of equals, where FrozenLake lists it. */
  private void keepIntended() {
    double most = ofLastAction.stream().mapToDouble(Outcome::probability).max().orElse(0);
    List<Outcome> likeliest =
        ofLastAction.stream().filter(o -> o.probability >= 0.9 * most).toList();
    // The others stay, with no chance, so that the states keep their order.
    int intended =
        likeliest.isEmpty() ? -1 : ofLastAction.indexOf(likeliest.get(likeliest.size() / 2));
    for (int i = 0; i < ofLastAction.size(); i++) {
      Outcome o = ofLastAction.get(i);
      keep(o.state, o.action, o.next, i == intended ? 1 : 0, o.reward, o.done);
    }
    ofLastAction.clear();
  }

  private void keep(
      String state, String action, String next, double probability, double reward, boolean done) {
    if (next.isEmpty()) {
      builder.end(state, action, probability, reward);
    } else if (done && reading != Reading.IGNORING_DONE) {
      builder.mention(next).end(state, action, probability, reward);
    } else {
      builder.add(state, action, next, probability, reward);
    }
  }

  boolean hasDone() {
    return hasDone;
  }

  double gamma() {
    return gamma;
  }

  void gamma(double discount) {
    gamma = discount;
  }

  Model build() {
    if (rows == 0 && states == 0) {
      throw notes.refusal("the table has no rows");
    }
    keepIntended();
    Model model;
    try {
      model = builder.gamma(gamma).order(NumberedStates::sorted).build(notes::add);
    } catch (InvalidModelException e) {
      throw notes.refusal(e);
    }
    Limits.check(notes.file(), model.states(), limits.states(), "states");
    if (reading == Reading.AS_WRITTEN) {
      checkNames(model);
    }
    return model;
  }

  /** A mistyped name would silently become a terminal, or a state that nothing leads to. */
  private void checkNames(Model model) {
    BitSet entered = new BitSet();
    BitSet enteredTwice = new BitSet();
    for (int state = 0; state < model.states(); state++) {
      for (int slot = 0; slot < model.successors(state); slot++) {
        int next = model.successor(state, slot);
        if (next != Model.END) {
          enteredTwice.set(next, entered.get(next));
          entered.set(next);
        }
      }
    }
    List<String> unlisted =
        entered.stream()
            .filter(model::terminal)
            .mapToObj(model::stateName)
            .filter(name -> !listedTerminals.contains(name))
            .toList();
    if (states > 0 && !unlisted.isEmpty()) {
      throw notes.refusal(
          "the next state "
              + PlainText.quote(unlisted.get(0))
              + " is not in the table; list it, or set done on the way to it");
    }
    Misspellings.refuseAmongTerminals(model, unlisted, enteredTwice, notes);
    notes.impliedTerminals(unlisted);
    Misspellings.noteAmongUnreached(model, entered, notes);
  }
}
