package gridsweep.world;

import gridsweep.solver.InvalidModelException;
import gridsweep.solver.Model;
import gridsweep.solver.NamedModelBuilder;
import gridsweep.text.PlainText;
import java.text.Normalizer;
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

  private final String source;
  private final Limits limits;
  private final boolean honoursDone;
  private final NamedModelBuilder builder = Model.builder().gamma(Level.DEFAULT_GAMMA);
  private long rows;
  private long states;
  private boolean hasDone;

  Transitions(String source, Limits limits, boolean honoursDone) {
    this.source = source;
    this.limits = limits;
    this.honoursDone = honoursDone;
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
    if (next.isEmpty()) {
      builder.end(state, action, probability, reward);
    } else if (done && honoursDone) {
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
    Model model;
    try {
      model = builder.build();
    } catch (InvalidModelException e) {
      throw new BadInputException(source + ": " + e.getMessage(), e);
    }
    Limits.check(source, model.states(), limits.states(), "states");
    if (honoursDone && model.nonTerminalStates() < model.states()) {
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
