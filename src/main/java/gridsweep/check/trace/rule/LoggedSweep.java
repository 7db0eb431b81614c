package gridsweep.check.trace.rule;

import static gridsweep.check.trace.rule.Mismatch.operand;
import static gridsweep.check.trace.rule.Mismatch.shown;

import gridsweep.check.trace.read.Replay;
import gridsweep.command.Numbers;
import gridsweep.solver.ActionValues;
import gridsweep.solver.Backup;
import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.world.format.GymNumbering;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One reading of a sweep: from which table, in which order, for which policy. In place, a backup
 * reads the learner's own new entries, so that one error does not spread to the next state.
 */
@SuppressWarnings("ArrayRecordComponent")
record LoggedSweep(
    Replay replay, double[] before, double[] after, Reads reads, @Nullable ActionValues policy) {
  private static final int MOST_SHOWN = 8;

  /** Which entries are already new when one is backed up. */
  enum Reads {
    SYNCHRONOUS("synchronous"),
    IN_PLACE("in place"),
    IN_PLACE_BY_ROW("in place"),
    BACKWARDS("in place, backwards"),
    ANY_ORDER("in place, in an order of its own"),
    SOLVED("a whole evaluation on each line");

    final String description;

    Reads(String description) {
      this.description = description;
    }
  }

  /** Returns the entry that is backed up at a point of the sweep. */
  int entryAt(int step) {
    int width = replay.width();
    return reads == Reads.BACKWARDS
        ? after.length - width - step / width * width + step % width
        : step;
  }

  /** Tells whether an entry has a backup: terminals have none, nor actions that a state lacks. */
  boolean isGraded(int entry) {
    int state = entry / replay.width();
    return replay.actionValues()
        ? replay.numbering().action(state, entry % replay.width()) >= 0
        : !replay.numbering().terminal(state);
  }

  double backup(FaultyBellman bellman, int entry) {
    IntToDoubleFunction values = values(bellman, entry);
    if (!replay.actionValues()) {
      return bellman.value(values, policy, entry);
    }
    int state = entry / replay.width();
    int action = replay.numbering().action(state, entry % replay.width());
    return bellman.stored(bellman.q(values, state, action), before[entry]);
  }

  /** Returns the states' values as the backup of an entry finds them. */
  IntToDoubleFunction values(FaultyBellman bellman, int entry) {
    GymNumbering numbering = replay.numbering();
    if (!replay.actionValues()) {
      return next -> read(numbering.state(next), entry);
    }
    int width = replay.width();
    return next -> {
      int state = numbering.state(next);
      if (bellman.slip() == UpdateSlip.SAME_ACTION) {
        return read(state * width + entry % width, entry);
      }
      boolean all = numbering.terminal(state) || (policy == null && replay.usesEveryNumber());
      double[] q = new double[all ? width : replay.model().actions(state)];
      IntUnaryOperator place = number -> all ? number : numbering.action(state, number);
      for (int number = 0; number < width; number++) {
        if (place.applyAsInt(number) >= 0) {
          q[place.applyAsInt(number)] = read(state * width + number, entry);
        }
      }
      return bellman.combine(q, all ? null : policy, state);
    };
  }

  private double read(int other, int entry) {
    int width = replay.width();
    boolean fresh =
        switch (reads) {
          case SYNCHRONOUS, ANY_ORDER -> false;
          case IN_PLACE -> other < entry;
          case IN_PLACE_BY_ROW -> other / width < entry / width;
          case BACKWARDS -> other / width == entry / width ? other < entry : other > entry;
          case SOLVED -> true;
        };
    return fresh ? after[other] : before[other];
  }

  /** Returns the size of the numbers in an entry's backup, which sets its rounding error. */
  double size(int entry) {
    Model model = replay.model();
    int state = entry / replay.width();
    IntToDoubleFunction values = values(new FaultyBellman(model, UpdateSlip.NONE), entry);
    double size = 0;
    for (int a = 0; a < model.actions(state); a++) {
      double sum = 0;
      for (int o = 0; o < model.outcomes(state, a); o++) {
        int next = model.next(state, a, o);
        double ahead = model.ends(next) ? 0 : Math.abs(values.applyAsDouble(next));
        sum += model.probability(state, a, o) * (Math.abs(model.reward(state, a, o)) + ahead);
      }
      size = Math.max(size, sum * (1 + model.outcomes(state, a) / 64.0));
    }
    return size;
  }

  /** Writes out the right backup of an entry. */
  List<String> arithmetic(int entry) {
    Model model = replay.model();
    FaultyBellman right = new FaultyBellman(model, UpdateSlip.NONE);
    IntToDoubleFunction values = values(right, entry);
    int state = entry / replay.width();
    int only =
        replay.actionValues() ? replay.numbering().action(state, entry % replay.width()) : -1;
    List<Backup.Choice> choices =
        Bellman.explain(model, s -> model.terminal(s) ? 0 : values.applyAsDouble(s), null, state)
            .choices();
    List<String> lines = new ArrayList<>();
    List<String> parts = new ArrayList<>();
    double value = backup(right, entry);
    for (Backup.Choice choice : choices) {
      String name = model.actionName(state, choice.action());
      double weight = policy == null ? 1 : policy.q(state, choice.action());
      if (only >= 0 ? choice.action() == only : weight > 0) {
        parts.add(
            policy == null
                ? name + " " + shown(choice.q())
                : shown(weight) + "×" + operand(choice.q()));
        // Of a max, only the action that gives it is worked out.
        boolean best = lines.isEmpty() && shown(choice.q()).equals(shown(value));
        if (only >= 0 || (policy == null ? best : lines.size() < MOST_SHOWN)) {
          lines.add(name + ": " + terms(choice));
        }
      }
    }
    if (parts.size() > 1) {
      String all = abridged(parts, policy == null ? ", " : " + ");
      lines.add(0, (policy == null ? "max(" + all + ")" : all) + " = " + shown(value));
    }
    return lines;
  }

  private String terms(Backup.Choice choice) {
    List<String> terms = new ArrayList<>();
    for (Backup.Term term : choice.terms()) {
      String gamma = shown(replay.model().gamma());
      String target = shown(term.reward()) + " + " + gamma + "×" + operand(term.nextValue());
      terms.add(
          term.probability() == 1
              ? target
              : Numbers.brief(term.probability()) + "×(" + target + ")");
    }
    return abridged(terms, " + ") + " = " + shown(choice.q());
  }

  static String abridged(List<String> parts, String separator) {
    StringJoiner text = new StringJoiner(separator);
    parts.stream().limit(MOST_SHOWN).forEach(text::add);
    return (parts.size() > MOST_SHOWN ? text.add("…") : text).toString();
  }
}
