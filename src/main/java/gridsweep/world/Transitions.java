package gridsweep.world;

import gridsweep.io.BadInputException;
import gridsweep.io.Limits;
import gridsweep.solver.InvalidModelException;
import gridsweep.solver.Model;
import gridsweep.solver.NamedModelBuilder;
import gridsweep.text.PlainText;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Gathers the rows of an imported table, within the limits, and makes them a model. */
final class Transitions {
  /** Rows take several times the memory of a finished model's outcomes. */
  private static final int OUTCOMES_A_ROW = 8;

  /** Spaces, accents, invisible characters, and a last full stop or ".0". */
  private static final Pattern EASILY_MISSED =
      Pattern.compile("[ \\p{Cf}\\p{InCombiningDiacriticalMarks}]|\\.0*$");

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
  private final NamedModelBuilder builder = Model.builder().gamma(Level.DEFAULT_GAMMA);
  private long rows;
  private long states;
  private boolean hasDone;

  Transitions(String source, Limits limits, Reading reading) {
    this.source = source;
    this.limits = limits;
    this.reading = reading;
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

  Model build() {
    if (rows == 0 && states == 0) {
      throw new BadInputException(source + ": the table has no rows");
    }
    keepIntended();
    Model model;
    try {
      model = builder.build();
    } catch (InvalidModelException e) {
      throw new BadInputException(source + ": " + e.getMessage(), e);
    }
    Limits.check(source, model.states(), limits.states(), "states");
    if (reading == Reading.AS_WRITTEN && model.nonTerminalStates() < model.states()) {
      refuseStrayStates(model);
    }
    return NumberedStates.sorted(model);
  }

  /** A mistyped next state has no rows, so it would silently become a terminal. */
  private void refuseStrayStates(Model model) {
    List<Integer> unlisted =
        IntStream.range(0, model.states())
            .flatMap(
                state ->
                    IntStream.range(0, model.successors(state))
                        .map(slot -> model.successor(state, slot)))
            .filter(next -> next >= states && model.terminal(next))
            .distinct()
            .boxed()
            .toList();
    Map<String, String> terminals = new HashMap<>();
    for (int terminal : unlisted) {
      String name = model.stateName(terminal);
      if (states > 0) {
        throw new BadInputException(
            source
                + ": the next state "
                + PlainText.quote(name)
                + " is not in the table; list it, or set done on the way to it");
      }
      terminals.put(looseForm(name), name);
    }
    for (int state = 0; state < model.nonTerminalStates() && !terminals.isEmpty(); state++) {
      String twin = terminals.get(looseForm(model.stateName(state)));
      if (twin != null) {
        throw new BadInputException(
            source
                + ": the next state "
                + PlainText.quote(twin)
                + " has no rows, but "
                + PlainText.quote(model.stateName(state))
                + " has; spell them alike if they are one state, or else set done on the way to it");
      }
    }
  }

  private static String looseForm(String name) {
    String decomposed = Normalizer.normalize(name.toLowerCase(Locale.ROOT), Normalizer.Form.NFKD);
    return EASILY_MISSED.matcher(decomposed).replaceAll("");
  }
}
