package gridsweep.check.trace.rule;

import gridsweep.check.trace.read.TraceLine;
import gridsweep.check.trace.rule.LoggedSweep.Reads;
import gridsweep.solver.ActionValues;
import gridsweep.solver.Model;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Sweeps of value iteration, policy evaluation or policy iteration, on values or on q values. */
final class SweepRule extends UpdateRule {
  /** The share of the largest value that an evaluation which stopped at a θ may leave to do. */
  private static final double SETTLED = 1e-3;

  /** The most changed successors for which every mix of old and new values is tried. */
  private static final int MOST_MIXED = 8;

  private final FaultyBellman bellman;
  private final FaultyBellman right;

  /** The policy to evaluate, or to begin with; null for the one that is logged. */
  private final @Nullable ActionValues given;

  /** The orders to try. Those that have fitted every line so far come first. */
  private final List<Reads> orders;

  private @Nullable ActionValues evaluated;
  private int unbroken;
  private boolean restartsNext;
  private boolean mayRepeat;
  private int wrongEntries;
  private double settled;

  SweepRule(Parts parts, Model model, @Nullable ActionValues given, boolean solved) {
    super(parts);
    this.given = given;
    bellman = new FaultyBellman(model.withGamma(gamma), slip);
    right = new FaultyBellman(replay.model(), UpdateSlip.NONE);
    Reads last = replay.actionValues() ? Reads.IN_PLACE_BY_ROW : Reads.ANY_ORDER;
    orders =
        new ArrayList<>(
            solved
                ? List.of(Reads.SOLVED)
                : List.of(Reads.SYNCHRONOUS, Reads.IN_PLACE, Reads.BACKWARDS, last));
    unbroken = orders.size();
  }

  @Override
  public void test(TraceLine line) {
    boolean newPolicy = line.policy().length > 0 && !Arrays.equals(line.policy(), replay.policy());
    boolean repeated = Arrays.equals(line.table(), replay.table());
    // A program may log before its first sweep, and again after improving or at its end.
    boolean unswept = repeated && (mayRepeat || newPolicy || replay.lines() == 0);
    mayRepeat = !repeated && replay.lines() > 0;
    GreedyPolicyCheck improvement = new GreedyPolicyCheck(this, line, right, bellman);
    if (orders.get(0) == Reads.SOLVED) {
      settled = SETTLED * Arrays.stream(line.table()).map(Math::abs).max().orElse(0);
      // The first policy is not known if the line has the one that improves on it.
      unswept |=
          replay.lines() == 0
              && method == TraceMethod.POLICY_ITERATION
              && improvement.followsTable();
    }
    List<LoggedSweep> readings = readings(line, newPolicy);
    LoggedSweep fit = unswept ? readings.get(0) : firstFit(bellman, readings);
    if (fit == null) {
      miss(() -> mismatch(line, closest(readings)));
      return;
    }
    if (!unswept) {
      promote(fit.reads());
      if (!isSound() && firstWrong() == null && firstFit(right, readings) == null) {
        blame(mismatch(line, withoutSlip(fit)));
      }
    }
    boolean improves = method != TraceMethod.EVALUATE && newPolicy;
    if (improves && (replay.lines() > 0 || replay.policy().length > 0)) {
      Mismatch wrong = improvement.mismatch(fit);
      if (wrong != null) {
        miss(() -> wrong);
      }
    }
  }

  private List<LoggedSweep> readings(TraceLine line, boolean newPolicy) {
    List<@Nullable ActionValues> policies = new ArrayList<>();
    List<double[]> starts = new ArrayList<>();
    starts.add(slip == UpdateSlip.OLD_TABLE_KEPT ? replay.start() : replay.table());
    if (method == TraceMethod.POLICY_ITERATION) {
      // The line's policy is the one that was evaluated, or else the one that improves on it.
      policies.add(chances(line.policy().length > 0 ? line.policy() : replay.policy()));
      if (newPolicy) {
        policies.add(chances(replay.policy()));
      }
      if (newPolicy || restartsNext) {
        starts.addAll(List.of(replay.start(), new double[line.table().length]));
      }
      restartsNext = newPolicy && replay.lines() > 0;
    } else {
      if (method == TraceMethod.EVALUATE && evaluated == null) {
        evaluated =
            given != null
                ? given
                : chances(line.policy().length > 0 ? line.policy() : replay.policy());
      }
      policies.add(evaluated);
    }
    List<LoggedSweep> readings = new ArrayList<>();
    for (Reads reads : orders) {
      for (double[] start : starts) {
        policies.forEach(p -> readings.add(new LoggedSweep(replay, start, line.table(), reads, p)));
      }
    }
    return readings;
  }

  private ActionValues chances(double[] byPair) {
    Model model = replay.model();
    if (byPair.length > 0) {
      return (s, a) -> byPair[model.pair(s, a)];
    }
    return given != null ? given : (s, a) -> 1.0 / model.actions(s);
  }

  private @Nullable LoggedSweep firstFit(FaultyBellman backup, List<LoggedSweep> readings) {
    for (LoggedSweep sweep : readings) {
      int step = 0;
      while (step < sweep.after().length && fits(backup, sweep, sweep.entryAt(step))) {
        step++;
      }
      if (step == sweep.after().length) {
        return sweep;
      }
    }
    return null;
  }

  /** Drops the orders before this one to the back, since they have just failed. */
  private void promote(Reads reads) {
    int failed = orders.indexOf(reads);
    Collections.rotate(orders, -failed);
    unbroken = Math.max(1, unbroken - failed);
  }

  private boolean fits(FaultyBellman backup, LoggedSweep sweep, int entry) {
    if (!sweep.isGraded(entry)) {
      return true;
    }
    double found = sweep.after()[entry];
    double expected = sweep.backup(backup, entry);
    return Math.abs(found - expected) <= settled
        || agree(found, expected, 0)
        || agree(found, expected, sweep.size(entry))
        || (sweep.reads() == Reads.ANY_ORDER && fitsSomeOrder(backup, sweep, entry));
  }

  private boolean fitsSomeOrder(FaultyBellman backup, LoggedSweep sweep, int state) {
    Model model = replay.model();
    double[] before = sweep.before();
    double[] after = sweep.after();
    List<Integer> changed =
        IntStream.range(0, model.successors(state))
            .map(slot -> model.successor(state, slot))
            .filter(s -> s != state && s != Model.END && before[s] != after[s])
            .boxed()
            .toList();
    double size = sweep.size(state);
    for (int mix = 1; changed.size() <= MOST_MIXED && mix < 1 << changed.size(); mix++) {
      int fresh = mix << 1;
      IntToDoubleFunction values =
          s ->
              ((fresh >> (changed.indexOf(s) + 1) & 1) == 1 ? after : before)
                  [replay.numbering().state(s)];
      if (agree(after[state], backup.value(values, sweep.policy(), state), size)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the reading with the fewest wrong entries, in an order that has fitted until now. */
  private LoggedSweep closest(List<LoggedSweep> readings) {
    List<Reads> kept = new ArrayList<>(orders.subList(0, unbroken));
    if (kept.size() > 1) {
      kept.remove(Reads.ANY_ORDER);
    }
    return Collections.min(
        readings.stream().filter(sweep -> kept.contains(sweep.reads())).toList(),
        Comparator.comparingLong(sweep -> wrongEntries(sweep).count()));
  }

  private LoggedSweep withoutSlip(LoggedSweep fit) {
    return slip == UpdateSlip.OLD_TABLE_KEPT
        ? new LoggedSweep(replay, replay.table(), fit.after(), fit.reads(), fit.policy())
        : fit;
  }

  private IntStream wrongEntries(LoggedSweep sweep) {
    return IntStream.range(0, sweep.after().length)
        .map(sweep::entryAt)
        .filter(entry -> !fits(right, sweep, entry));
  }

  private Mismatch mismatch(TraceLine line, LoggedSweep sweep) {
    int[] wrong = wrongEntries(sweep).toArray();
    wrongEntries = wrong.length;
    int entry = wrong[0];
    List<String> arithmetic = sweep.arithmetic(entry);
    return new Mismatch(
        line.number(),
        entry / replay.width(),
        replay.actionValues() ? entry % replay.width() : -1,
        replay.label(entry),
        line.table()[entry],
        sweep.backup(right, entry),
        () -> arithmetic);
  }

  @Override
  public String manner() {
    return orders.get(0).description;
  }

  @Override
  public boolean isLoose() {
    return orders.get(0) == Reads.SOLVED;
  }

  @Override
  public @Nullable ActionValues evaluated() {
    return evaluated;
  }

  @Override
  public int wrongEntries() {
    return wrongEntries;
  }
}
