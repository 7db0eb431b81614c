package gridsweep.world.format;

import gridsweep.io.BadInputException;
import gridsweep.io.Limits;
import gridsweep.solver.InvalidModelException;
import gridsweep.solver.Model;
import gridsweep.solver.NamedModelBuilder;
import gridsweep.text.PlainText;
import gridsweep.world.grid.Level;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Gathers the rows of an imported table, within the limits, and makes them a model. */
final class TableBuilder {
  /** Rows take several times the memory of a finished model's outcomes. */
  private static final int OUTCOMES_A_ROW = 8;

  private static final int MOST_NAMED = 20;

  /** Larger tables were written by programs, which do not mistype one row's state. */
  private static final int MOST_SEARCHED = 2_000;

  /** How a table is read: rightly, or with a learner's mistake. */
  enum Reading {
    AS_WRITTEN,
    IGNORING_DONE,
    IGNORING_SLIP
  }

  private record Outcome(
      String state, String action, String next, double probability, double reward, boolean done) {}

  private final String source;
  private final Limits limits;
  private final Reading reading;
  private final List<Outcome> ofLastAction = new ArrayList<>();
  private final NamedModelBuilder builder = Model.builder();
  private final List<String> notes = new ArrayList<>();
  private double gamma = Level.DEFAULT_GAMMA;
  private long rows;
  private long states;
  private boolean hasDone;

  TableBuilder(String source, Limits limits, Reading reading, boolean normalize) {
    this.source = source;
    this.limits = limits;
    this.reading = reading;
    if (normalize) {
      builder.normalize();
    }
  }

  /** Gives a state its place, whether or not it has actions. */
  void state(String name) {
    Limits.check(source, ++states, limits.states(), "states");
    builder.state(name);
  }

  /** Adds an outcome; {@code next} may be "" when it is done. */
  void add(
      String state, String action, String next, double probability, double reward, boolean done) {
    Limits.check(source, ++rows, limits.outcomes() / OUTCOMES_A_ROW, "rows");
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

  /** What the reader assumed or left out, for the user to see. */
  List<String> notes() {
    return List.copyOf(notes);
  }

  void note(String note) {
    notes.add(PlainText.clean(source + ": " + note + "."));
  }

  /** Names for a note. */
  static String quoted(List<String> names) {
    String shown =
        names.stream().limit(MOST_NAMED).map(PlainText::quote).collect(Collectors.joining(", "));
    return names.size() > MOST_NAMED
        ? shown + " and " + (names.size() - MOST_NAMED) + " more"
        : shown;
  }

  static Optional<String> ignored(List<String> columns) {
    return columns.isEmpty()
        ? Optional.empty()
        : Optional.of("ignored the column" + (columns.size() > 1 ? "s " : " ") + quoted(columns));
  }

  Model build() {
    if (rows == 0 && states == 0) {
      throw new BadInputException(source + ": the table has no rows");
    }
    keepIntended();
    Model model;
    try {
      model = builder.gamma(gamma).build(this::note);
    } catch (InvalidModelException e) {
      throw refusal(source, e);
    }
    Limits.check(source, model.states(), limits.states(), "states");
    if (reading == Reading.AS_WRITTEN) {
      checkNames(model);
    }
    return NumberedStates.sorted(model);
  }

  /** A fault in a file's model or policy, with the remedy if it is a sum of probabilities. */
  static BadInputException refusal(String source, InvalidModelException fault) {
    String problem = String.valueOf(fault.getMessage());
    boolean isSum = problem.endsWith(", not 1") && !problem.endsWith(" 0, not 1");
    String remedy = isSum ? "; correct them, or rescale them with --normalize" : "";
    return new BadInputException(source + ": " + problem + remedy, fault);
  }

  /** A mistyped name would silently become a terminal, or a state that nothing leads to. */
  private void checkNames(Model model) {
    BitSet entered = new BitSet();
    for (int state = 0; state < model.states(); state++) {
      for (int slot = 0; slot < model.successors(state); slot++) {
        int next = model.successor(state, slot);
        if (next != Model.END) {
          entered.set(next);
        }
      }
    }
    List<String> unlisted =
        entered.stream()
            .filter(s -> s >= states && model.terminal(s))
            .mapToObj(model::stateName)
            .toList();
    if (states > 0 && !unlisted.isEmpty()) {
      throw new BadInputException(
          source
              + ": the next state "
              + PlainText.quote(unlisted.get(0))
              + " is not in the table; list it, or set done on the way to it");
    }
    Optional<Misspellings.Pair> typo = Misspellings.find(model, unlisted);
    if (typo.isPresent()) {
      throw new BadInputException(
          source
              + ": the next state "
              + PlainText.quote(typo.get().typed())
              + " has no rows, but "
              + PlainText.quote(typo.get().meant())
              + " has; if it is a misspelling, correct it, or else set done on the way to it");
    }
    if (!unlisted.isEmpty()) {
      note(
          quoted(unlisted)
              + (unlisted.size() > 1
                  ? " have no rows, and so are terminal"
                  : " has no rows, and so is terminal"));
    }
    List<String> unreached =
        IntStream.range(0, model.states() > MOST_SEARCHED ? 0 : model.states())
            .filter(s -> !entered.get(s) && !model.terminal(s))
            .mapToObj(model::stateName)
            .toList();
    Misspellings.find(model, unreached)
        .ifPresent(
            pair ->
                note(
                    "nothing leads to "
                        + PlainText.quote(pair.typed())
                        + ", which may be a misspelling of "
                        + PlainText.quote(pair.meant())));
  }
}
