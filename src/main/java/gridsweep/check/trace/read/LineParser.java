package gridsweep.check.trace.read;

import static java.util.stream.Collectors.joining;

import gridsweep.check.trace.read.TraceLine.LineKind;
import gridsweep.check.trace.read.TraceLine.LoggedMove;
import gridsweep.check.trace.read.TraceLine.Stated;
import gridsweep.command.Numbers;
import gridsweep.io.BadInputException;
import gridsweep.solver.Model;
import gridsweep.text.PlainText;
import gridsweep.world.format.GymNumbering;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** Makes sense of each line's fields. A table is a list, a grid, or an object with named keys. */
final class LineParser {
  private static final double[] NONE = {};
  private static final LoggedMove[] NO_MOVES = {};

  private final TraceNames names;
  private final GymNumbering numbering;
  private final int actions;

  /** The last table, whose entries stand where a line leaves them out. */
  private double[] last = NONE;

  private Stated stated;
  private final Stated fixed;
  private @Nullable Boolean actionValues;
  private @Nullable LineKind kind;

  LineParser(TraceNames names, Stated fixed) {
    this.fixed = fixed;
    stated = fixed;
    this.names = names;
    numbering = names.numbering();
    actions = numbering.actions().size();
  }

  TraceLine parse(long number, Map<?, ?> fields) {
    readStated(fields);
    Object values = fields.get("values") != null ? fields.get("values") : fields.get("value");
    boolean q = actionValues != null ? actionValues : values == null;
    Object given = q ? fields.get("q") : values;
    LineKind now = kindOf(fields);
    Object policy = now == LineKind.SWEEP || now == LineKind.INITIAL ? fields.get("policy") : null;
    if (given == null && (policy == null || actionValues == null)) {
      throw new BadInputException(
          actionValues == null
              ? "it has no \"values\", \"value\" or \"q\""
              : "it has no " + (q ? "\"q\"" : "\"values\" or \"value\"") + ", as the others have");
    }
    actionValues = q;
    if (now != LineKind.UPDATE) {
      LoggedMove[] moves = now == LineKind.EPISODE ? episode(fields.get("episode"), q) : NO_MOVES;
      return new TraceLine(number, now, q, table(given, q), policy(policy), moves, 0, stated);
    }
    LoggedMove move = move(fields, q);
    double entry =
        given instanceof List || given instanceof Map
            ? table(given, q)[q ? move.state() * actions + move.action() : move.state()]
            : number(given, q ? "q" : "value");
    return new TraceLine(number, now, q, NONE, NONE, new LoggedMove[] {move}, entry, stated);
  }

  private void readStated(Map<?, ?> fields) {
    if (fields.containsKey("method")
        || fields.containsKey("alpha")
        || fields.containsKey("epsilon")) {
      stated =
          new Stated(
              fixed.method() == null && fields.get("method") instanceof String method
                  ? method
                  : stated.method(),
              Double.isNaN(fixed.alpha()) && fields.get("alpha") instanceof Double alpha
                  ? alpha
                  : stated.alpha(),
              fields.get("epsilon") instanceof Double epsilon ? epsilon : stated.epsilon());
    }
  }

  private LineKind kindOf(Map<?, ?> fields) {
    if (flag(fields.get("initial"))) {
      return LineKind.INITIAL;
    }
    // A program may also log the number of its episode.
    LineKind now =
        fields.containsKey("state")
            ? LineKind.UPDATE
            : fields.get("episode") instanceof List ? LineKind.EPISODE : LineKind.SWEEP;
    if (kind != null && now != kind) {
      throw new BadInputException(
          "a trace has one kind of line, but this "
              + PlainText.label(now)
              + " follows "
              + PlainText.label(kind)
              + "s");
    }
    kind = now;
    return now;
  }

  private LoggedMove move(Map<?, ?> fields, boolean q) {
    int state = state(fields.get("state"), "state");
    boolean done = flag(fields.get("done"));
    Object action = fields.get("action");
    int next = done && fields.get("next") == null ? -1 : state(fields.get("next"), "next");
    Object nextAction = next < 0 || done ? null : fields.get("next_action");
    return new LoggedMove(
        state,
        action == null && !q ? -1 : action(state, action),
        number(fields.get("reward"), "reward"),
        next,
        done,
        nextAction == null ? -1 : action(next, nextAction));
  }

  private LoggedMove[] episode(@Nullable Object episode, boolean q) {
    List<?> steps = episode instanceof List<?> list ? list : List.of();
    LoggedMove[] moves = new LoggedMove[steps.size()];
    int length = moves.length;
    for (int t = length - 1, next = -1; t >= 0; t--) {
      if (!(steps.get(t) instanceof List<?> step) || step.size() < 3) {
        throw new BadInputException("each step of an episode must be [state, action, reward]");
      }
      int state = state(step.get(0), "state");
      boolean unpaid = step.get(2) == null || step.get(2).equals(0.0);
      if (t == moves.length - 1 && numbering.terminal(state) && unpaid && step.get(1) == null) {
        length--;
      } else {
        int action = step.get(1) == null && !q ? -1 : action(state, step.get(1));
        moves[t] = new LoggedMove(state, action, number(step.get(2), "reward"), next, false, -1);
      }
      next = state;
    }
    return Arrays.copyOf(moves, length);
  }

  private double[] table(@Nullable Object given, boolean q) {
    double[] table = Arrays.copyOf(last, numbering.states() * (q ? actions : 1));
    if (given instanceof Double everywhere) {
      Arrays.fill(table, everywhere);
    } else if (q && given != null) {
      forEachState(given, 1, (row, s) -> row(s, row, table, s * actions));
    } else if (given != null) {
      forEachState(given, 0, (value, s) -> table[s] = number(value, "a value"));
    }
    last = table;
    return table;
  }

  private void row(int state, Object row, double[] into, int at) {
    if (row instanceof Map<?, ?> named) {
      named.forEach((a, q) -> into[at + action(state, a)] = number(q, "an action's entry"));
      return;
    }
    if (!(row instanceof List<?> list)) {
      throw new BadInputException("each state needs a row, with an entry for each action");
    }
    int[] own = list.size() == actions ? null : numbering.available(state);
    if (own != null && list.size() != own.length && list.size() != 1 && own.length > 0) {
      throw new BadInputException(
          "a row has " + list.size() + " entries, but the world has " + actions + " actions");
    }
    for (int i = 0; i < (own == null ? actions : own.length); i++) {
      Object entry = list.get(Math.min(i, list.size() - 1));
      if (entry != null) {
        into[at + (own == null ? i : own[i])] = number(entry, "an action's entry");
      }
    }
  }

  private double[] policy(@Nullable Object given) {
    if (given == null) {
      return NONE;
    }
    Model model = numbering.model();
    double[] chances = new double[model.pairs()];
    boolean rows = given instanceof List<?> list && list.size() >= model.states();
    forEachState(given, rows ? 1 : 0, (choice, s) -> addChoice(s, choice, chances));
    for (int s = 0; s < model.states(); s++) {
      int from = model.pair(s, 0);
      double sum = Arrays.stream(chances, from, from + model.actions(s)).sum();
      for (int pair = from; pair < from + model.actions(s); pair++) {
        chances[pair] = sum > 0 ? chances[pair] / sum : 1.0 / model.actions(s);
      }
    }
    return chances;
  }

  private void addChoice(int state, Object choice, double[] chances) {
    if (numbering.terminal(state) || choice.equals(-1.0)) {
      return;
    }
    double[] weights = new double[actions];
    if (choice instanceof List || choice instanceof Map) {
      row(state, choice, weights, 0);
    } else {
      weights[action(state, choice)] = 1;
    }
    Model model = numbering.model();
    for (int number = 0; number < actions; number++) {
      int own = numbering.action(state, number);
      if (own >= 0) {
        chances[model.pair(state, own)] += weights[number];
      }
      for (int a = 0; own < 0 && a < model.actions(state); a++) {
        chances[model.pair(state, a)] += weights[number] / model.actions(state);
      }
    }
  }

  /** Visits each state's entry, which is itself a list if {@code depth} is 1. */
  private void forEachState(Object table, int depth, ObjIntConsumer<Object> visit) {
    if (table instanceof Map<?, ?> named) {
      named.forEach(
          (key, entry) -> {
            if (entry != null) {
              visit.accept(entry, state(key, "state"));
            }
          });
    } else if (table instanceof List<?> list) {
      List<?> flat = depth(list) > depth + 1 ? flatten(list) : list;
      names.stateAt(0, flat.size());
      for (int i = 0; i < flat.size(); i++) {
        int state = names.stateAt(i, flat.size());
        if (state >= 0 && flat.get(i) != null) {
          visit.accept(flat.get(i), state);
        }
      }
    } else {
      throw new BadInputException("a table must be a list, with an entry for each state");
    }
  }

  private static int depth(@Nullable Object value) {
    return value instanceof List<?> list && !list.isEmpty() ? 1 + depth(list.get(0)) : 0;
  }

  private static List<?> flatten(List<?> grid) {
    List<Object> flat = new ArrayList<>();
    grid.forEach(row -> flat.addAll(row instanceof List<?> cells ? cells : Arrays.asList(row)));
    return flat;
  }

  private int state(@Nullable Object given, String field) {
    if (given instanceof List<?> parts) {
      return names.state(
          parts.stream()
              .map(part -> part instanceof Double x ? Numbers.exact(x) : String.valueOf(part))
              .collect(joining(",")));
    }
    return given instanceof String name ? names.state(name) : names.state(whole(given, field));
  }

  private int action(int state, @Nullable Object given) {
    return given instanceof String name
        ? names.action(state, name)
        : names.action(whole(given, "action"));
  }

  private static long whole(@Nullable Object given, String field) {
    if (given instanceof Double x && x == Math.rint(x)) {
      return x.longValue();
    }
    throw unusable(given, field, "a name or a whole number");
  }

  private static double number(@Nullable Object given, String field) {
    if (given instanceof Double x) {
      return x;
    }
    throw unusable(given, field, "a number");
  }

  private static boolean flag(@Nullable Object given) {
    return given != null && (given.equals(true) || given.equals(1.0));
  }

  private static BadInputException unusable(@Nullable Object given, String field, String wanted) {
    return new BadInputException(
        given == null
            ? field + " is missing"
            : field + " must be " + wanted + ", not " + PlainText.quote(given.toString()));
  }
}
