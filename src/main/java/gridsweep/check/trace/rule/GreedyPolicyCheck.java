package gridsweep.check.trace.rule;

import gridsweep.check.trace.read.Replay;
import gridsweep.check.trace.read.TraceLine;
import gridsweep.check.trace.rule.LoggedSweep.Reads;
import gridsweep.solver.Model;
import gridsweep.world.Actions;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The test of a new policy: it must be greedy for the learner's own values. Any tie will do. */
record GreedyPolicyCheck(
    UpdateRule rule, TraceLine line, FaultyBellman right, FaultyBellman faulty) {
  /** The share of the largest value within which a program may call two actions tied. */
  private static final double TIE = 1e-4;

  /** Tells whether the line has a policy that is greedy for the line's own table. */
  boolean followsTable() {
    return line.policy().length > 0 && wrongStates(right, of(line.table())).length == 0;
  }

  /** Returns the first action that is not greedy before, during or after a sweep; or null. */
  @Nullable Mismatch mismatch(LoggedSweep sweep) {
    LoggedSweep closest = sweep;
    int[] fewest = null;
    for (LoggedSweep values : List.of(of(rule.replay.table()), of(line.table()), sweep)) {
      int[] wrong = wrongStates(right, values);
      if (wrong.length == 0 || (!rule.isSound() && wrongStates(faulty, values).length == 0)) {
        return null;
      }
      if (fewest == null || wrong.length < fewest.length) {
        fewest = wrong;
        closest = values;
      }
    }
    // In an order of its own, the values that a state saw are not known.
    boolean unknown = sweep.reads() == Reads.ANY_ORDER && sweep.policy() == null;
    return fewest == null || unknown ? null : explain(closest, fewest[0]);
  }

  private LoggedSweep of(double[] table) {
    return new LoggedSweep(rule.replay, table, table, Reads.SYNCHRONOUS, null);
  }

  private int[] wrongStates(FaultyBellman bellman, LoggedSweep values) {
    Model model = right.model();
    double largest =
        Arrays.stream(values.after()).filter(Double::isFinite).map(Math::abs).max().orElse(0);
    double slack = TIE * largest + rule.precision.allowance(largest);
    return IntStream.range(0, model.states())
        .filter(
            s -> {
              double[] q = q(bellman, values, s);
              double best = Arrays.stream(q).max().orElse(0);
              return IntStream.of(taken(s)).anyMatch(a -> q[a] < best - slack);
            })
        .toArray();
  }

  private double[] q(FaultyBellman bellman, LoggedSweep sweep, int state) {
    Replay replay = rule.replay;
    double[] q = new double[right.model().actions(state)];
    if (replay.actionValues()) {
      for (int number : replay.numbering().available(state)) {
        q[replay.numbering().action(state, number)] =
            sweep.after()[state * replay.width() + number];
      }
    } else {
      IntToDoubleFunction values = sweep.values(bellman, state);
      Arrays.setAll(q, a -> bellman.q(values, state, a));
    }
    return q;
  }

  private int[] taken(int state) {
    Model model = right.model();
    return IntStream.range(0, model.actions(state))
        .filter(a -> line.policy()[model.pair(state, a)] > 0)
        .toArray();
  }

  private Mismatch explain(LoggedSweep values, int state) {
    Model model = right.model();
    double[] q = q(right, values, state);
    double max = Arrays.stream(q).max().orElse(0);
    int[] best = IntStream.range(0, q.length).filter(a -> q[a] == max).toArray();
    List<String> arithmetic =
        rule.replay.actionValues()
            ? IntStream.range(0, q.length)
                .mapToObj(a -> model.actionName(state, a) + ": " + Mismatch.shown(q[a]))
                .toList()
            : new LoggedSweep(rule.replay, values.before(), values.after(), values.reads(), null)
                .arithmetic(state);
    return new Mismatch(
        line.number(),
        state,
        -1,
        "The new policy in " + model.stateName(state),
        Actions.joined(model, state, taken(state)),
        Actions.joined(model, state, best),
        () -> arithmetic);
  }
}
