package gridsweep.check.trace.rule;

import gridsweep.check.trace.read.Replay;
import gridsweep.check.trace.read.TraceLine;
import gridsweep.check.trace.read.TraceLine.LineKind;
import gridsweep.check.trace.read.TraceLine.LoggedMove;
import gridsweep.solver.Model;
import gridsweep.world.format.GymNumbering;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows a trace's moves: whether the world allows them, and where episodes end or are cut. */
public final class MoveLog {
  /** Episodes that stop sooner, without a terminal state, are not put down to a time limit. */
  static final int SHORTEST_LIMIT = 5;

  private static final int ANYWHERE = -2;

  private final Replay replay;
  private final GymNumbering numbering;
  private final Model model;
  private final BitSet starts = new BitSet();

  final long[] visits;
  final long[] stateVisits;

  /** The row that all states would share, if the table's rows were one list. */
  final double[] sharedRow;

  /** The moves of this episode so far, and a divisor of the length of all that were cut. */
  long steps;

  long limit;
  boolean terminated;
  boolean truncated;

  /** The action that is taken next, or -1 if that is not known. */
  int nextAction;

  private @Nullable Mismatch impossible;
  private @Nullable Mismatch stuck;
  private long impossibleLines;

  public MoveLog(Replay replay) {
    this.replay = replay;
    numbering = replay.numbering();
    model = replay.model();
    for (int i = 0; i < model.starts(); i++) {
      starts.set(model.start(i));
    }
    visits = new long[replay.table().length];
    stateVisits = new long[numbering.states()];
    sharedRow = Arrays.copyOf(replay.table(), replay.width());
  }

  /** Looks at a line's moves before it is tested. */
  public void before(TraceLine line, @Nullable TraceLine following) {
    for (LoggedMove move : line.moves()) {
      if (!isPossible(move)) {
        impossibleLines++;
        impossible = impossible != null ? impossible : stuck != null ? stuck : explain(line, move);
        break;
      }
    }
    if (line.kind() != LineKind.UPDATE) {
      return;
    }
    LoggedMove move = line.moves()[0];
    LoggedMove then =
        following != null && following.kind() == LineKind.UPDATE ? following.moves()[0] : null;
    steps = terminated || truncated ? 1 : steps + 1;
    visits[replay.entry(move)]++;
    stateVisits[move.state()]++;
    terminated =
        move.next() < 0
            || numbering.terminal(move.next())
            || (move.done() && leadsTo(move, Model.END));
    truncated = !terminated && (move.done() || (then != null && then.state() != move.next()));
    limit = truncated ? gcd(limit, steps) : limit;
    nextAction = truncated || then == null ? move.nextAction() : then.action();
    if (truncated
        && !move.done()
        && limit == steps
        && stuck == null
        && following != null
        && then != null
        && then.state() == move.state()) {
      stuck =
          new Mismatch(
              following.number(),
              then.state(),
              -1,
              "The state",
              numbering.stateName(then.state()),
              numbering.stateName(move.next()),
              () -> List.of("The move before it led there, and the episode was not done."));
    } else if (then != null && then.state() != move.state()) {
      stuck = null;
    }
  }

  /** Takes note of a line that has been tested. */
  public void after(TraceLine line) {
    if (line.kind() == LineKind.UPDATE) {
      sharedRow[replay.entry(line.moves()[0]) % replay.width()] = line.entry();
    } else if (line.kind() == LineKind.INITIAL) {
      Arrays.fill(visits, 0);
      Arrays.fill(stateVisits, 0);
      System.arraycopy(line.table(), 0, sharedRow, 0, sharedRow.length);
      terminated = true;
    }
  }

  /** Returns the first move that the world does not allow. */
  public @Nullable Mismatch impossible() {
    return impossible;
  }

  public long impossibleLines() {
    return impossibleLines;
  }

  static long gcd(long a, long b) {
    return b == 0 ? a : gcd(b, a % b);
  }

  boolean isStart(int state) {
    return starts.get(state);
  }

  /** Tells whether this episode is as long as those that were cut. */
  boolean atLimit() {
    return limit >= SHORTEST_LIMIT && steps % limit == 0;
  }

  private boolean isPossible(LoggedMove move) {
    if (numbering.terminal(move.state())) {
      return move.reward() == 0 && (move.next() < 0 || move.next() == move.state());
    }
    return leadsTo(
            move,
            move.next() == model.states() ? Model.END : move.next() < 0 ? ANYWHERE : move.next())
        || (move.done() && leadsTo(move, Model.END));
  }

  private boolean leadsTo(LoggedMove move, int next) {
    int s = move.state();
    int only = move.action() < 0 ? -1 : numbering.action(s, move.action());
    for (int a = Math.max(0, only); a < (only < 0 ? actions(s) : only + 1); a++) {
      for (int o = 0; o < model.outcomes(s, a); o++) {
        if ((next == ANYWHERE || model.next(s, a, o) == next)
            && pays(model.reward(s, a, o), move)) {
          return true;
        }
      }
    }
    return false;
  }

  private int actions(int state) {
    return numbering.terminal(state) ? 0 : model.actions(state);
  }

  private boolean pays(double reward, LoggedMove move) {
    // The reward may have been rounded to two decimals.
    return Math.abs(reward - move.reward()) <= 1e-6 * Math.abs(reward)
        || Math.abs(Math.rint(100 * reward) - 100 * move.reward())
            <= Math.abs(100 * reward - Math.rint(100 * reward)) + 1e-4
        || model.randomRewards().isPresent();
  }

  private Mismatch explain(TraceLine line, LoggedMove move) {
    int s = move.state();
    int only = move.action() < 0 ? -1 : numbering.action(s, move.action());
    Set<String> outcomes = new LinkedHashSet<>();
    Set<Double> rewards = new LinkedHashSet<>();
    for (int a = Math.max(0, only); a < (only < 0 ? actions(s) : only + 1); a++) {
      for (int o = 0; o < model.outcomes(s, a); o++) {
        int next = numbering.state(model.next(s, a, o));
        outcomes.add(numbering.stateName(next));
        if (next == move.next() || move.next() < 0) {
          rewards.add(model.reward(s, a, o));
        }
      }
    }
    String from =
        (move.action() < 0 ? "a move" : replay.names().actionName(s, move.action()))
            + " from "
            + numbering.stateName(s);
    List<String> why = List.of("The world has no such move: look at what is passed to the update.");
    if (outcomes.isEmpty()) {
      return new Mismatch(
          line.number(),
          s,
          move.action(),
          "The state before a move",
          numbering.stateName(s),
          "one that is not terminal",
          () -> why);
    }
    if (rewards.isEmpty()) {
      String possible = LoggedSweep.abridged(List.copyOf(outcomes), " or ");
      return new Mismatch(
          line.number(),
          s,
          move.action(),
          "The state after " + from,
          numbering.stateName(move.next()),
          possible,
          () -> why);
    }
    Object paid =
        rewards.size() == 1
            ? rewards.iterator().next()
            : LoggedSweep.abridged(rewards.stream().map(Mismatch::shown).toList(), " or ");
    return new Mismatch(
        line.number(), s, move.action(), "The reward for " + from, move.reward(), paid, () -> why);
  }
}
