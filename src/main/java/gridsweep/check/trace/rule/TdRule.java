package gridsweep.check.trace.rule;

import static gridsweep.check.trace.rule.Mismatch.operand;
import static gridsweep.check.trace.rule.Mismatch.shown;

import gridsweep.check.trace.read.TraceLine;
import gridsweep.check.trace.read.TraceLine.LoggedMove;
import gridsweep.check.trace.rule.StepSchedule.Shape;
import gridsweep.command.Numbers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One-step TD updates: TD(0), SARSA, Expected SARSA and Q-learning. */
final class TdRule extends UpdateRule {
  private static final int ENDED = -2;

  private final MoveLog moves;
  private final StepSchedule schedule;

  /** Expected SARSA's ε, or NaN for the one that is logged. */
  private final double epsilon;

  /** The values of the next state that a target may use. The usual one comes first. */
  private final double[] aheads;

  private final double[] row;
  private int choices;

  /** The last update that lowered a falling α, which is the wrong one if α comes back up. */
  private @Nullable TdUpdate lowered;

  /** The first update that only a time limit explains, and a divisor of the steps to them all. */
  private @Nullable TdUpdate excused;

  private long limit;

  /** An update, with the right target's value of the next state. */
  private record TdUpdate(TraceLine line, double old, double ahead, double alpha, int nextAction) {}

  TdRule(Parts parts, MoveLog moves, StepSchedule schedule, double epsilon) {
    super(parts);
    this.moves = moves;
    this.schedule = schedule;
    this.epsilon = epsilon;
    row = new double[replay.width()];
    aheads = new double[replay.width() + 4];
  }

  @Override
  public void test(TraceLine line) {
    LoggedMove move = line.moves()[0];
    int entry = replay.entry(move);
    schedule.advance(moves.visits[entry], moves.stateVisits[move.state()], line.stated().alpha());
    double highest = schedule.highest();
    double alpha =
        isSound() && firstWrong() == null && schedule.shape() == Shape.FALLING
            ? schedule.alpha()
            : 0;
    boolean mayBeCut = schedule.falls() && mayBeCutUnseen(line);
    findAheads(line, slip, false);
    if (reproduces(line, !mayBeCut)) {
      if (alpha > 0 && line.entry() != replay.table()[entry]) {
        lowered = schedule.highest() < highest * (1 - 1e-4) ? step(line, alpha) : null;
      }
      if (!isSound() && firstWrong() == null) {
        compareWithRight(line);
      }
    } else if (!isCutUnseen(line)) {
      if (isSound() && firstWrong() == null && lowered != null && comesBackTo(lowered, line)) {
        blame(mismatch(lowered));
      }
      miss(() -> mismatch(step(line, schedule.alpha())));
    }
  }

  /** Tells whether one of the {@link #aheads} gives the line's entry, with a possible α. */
  private boolean reproduces(TraceLine line, boolean learn) {
    LoggedMove move = line.moves()[0];
    double old = read(move.state(), replay.entry(move) % replay.width(), slip);
    double reward = slip == UpdateSlip.LAST_REWARD_LOST && moves.terminated ? 0 : move.reward();
    boolean assigned = slip == UpdateSlip.ASSIGNED_STEP || slip == UpdateSlip.OLD_OUTSIDE_ALPHA;
    double change = line.entry() - (assigned ? 0 : old);
    int fitting = 0;
    double direction = 0;
    double error = 0;
    for (int i = 0; i < choices; i++) {
      double target = slip.target(reward, gamma, aheads[i]);
      double towards =
          switch (slip) {
            case OLD_NOT_SUBTRACTED, OLD_OUTSIDE_ALPHA -> target;
            case WRONG_SIGN -> old - target;
            default -> target - old;
          };
      double allowed = precision.allowance(size(line, old, aheads[i]));
      if (!Double.isFinite(towards + line.entry())) {
        // Once a table has overflowed, nothing more can be learned from it.
        return !Double.isFinite(towards) || Math.abs(old) > Float.MAX_VALUE / 4;
      }
      boolean fits =
          slip == UpdateSlip.WHOLE_NUMBERS
              ? line.entry() == (double) (long) (old + schedule.alpha() * towards)
              : schedule.fits(change, towards, allowed);
      if (fits && (fitting == 0 || towards != direction)) {
        fitting++;
        direction = towards;
        error = allowed;
      }
    }
    if (learn && fitting == 1) {
      schedule.learn(change, direction, error);
    }
    return fitting > 0;
  }

  private double size(TraceLine line, double old, double ahead) {
    double paid = schedule.highest() * Math.abs(line.moves()[0].reward());
    return Math.max(
        Math.max(Math.abs(old), Math.abs(line.entry())), Math.max(paid, Math.abs(ahead)));
  }

  private void findAheads(TraceLine line, UpdateSlip with, boolean anyAction) {
    LoggedMove move = line.moves()[0];
    choices = 0;
    boolean ignoresDone = with == UpdateSlip.DONE_IGNORED || with == UpdateSlip.OWN_STATE_ALWAYS;
    if (moves.terminated && !(ignoresDone && move.next() >= 0)) {
      aheads[choices++] = 0;
      return;
    }
    boolean own = with == UpdateSlip.OWN_STATE || with == UpdateSlip.OWN_STATE_ALWAYS;
    int next = own ? move.state() : move.next();
    boolean sampled =
        with == UpdateSlip.SARSA_TARGET
            || (method == TraceMethod.SARSA && with != UpdateSlip.MAX_FOR_POLICY);
    if (method == TraceMethod.TD0 || with == UpdateSlip.SAME_ACTION) {
      aheads[choices++] = read(next, method == TraceMethod.TD0 ? 0 : move.action(), with);
    } else if (!sampled) {
      // A program may or may not keep entries for the actions that a state lacks.
      aheads[choices++] = greedy(line, next, with, replay.numbering().terminal(next));
      if (!replay.numbering().terminal(next) && replay.model().actions(next) < row.length) {
        aheads[choices++] = greedy(line, next, with, true);
      }
    } else if (anyAction
        || moves.nextAction < 0
        || moves.terminated
        || with == UpdateSlip.OTHER_NEXT_ACTION) {
      for (int a = 0; a < row.length; a++) {
        aheads[choices++] = read(next, a, with);
      }
    } else {
      aheads[choices++] = read(next, moves.nextAction, with);
    }
    // At a time limit, a program may bootstrap or stop.
    if (moves.truncated && (move.done() || moves.limit >= MoveLog.SHORTEST_LIMIT)) {
      aheads[choices++] = 0;
    }
  }

  /** Returns a state's largest q, or Expected SARSA's mean. */
  private double greedy(TraceLine line, int state, UpdateSlip with, boolean everyNumber) {
    int count = 0;
    for (int a = 0; a < row.length; a++) {
      if (everyNumber || replay.numbering().action(state, a) >= 0) {
        row[count++] = read(state, a, with);
      }
    }
    double best = with.max(row, count);
    if (method != TraceMethod.EXPECTED_SARSA || with == UpdateSlip.MAX_FOR_POLICY) {
      return best;
    }
    double share = Double.isNaN(epsilon) ? line.stated().epsilon() : epsilon;
    return best + share * (UpdateSlip.MEAN_FOR_MAX.max(row, count) - best);
  }

  private double read(int state, int action, UpdateSlip with) {
    return with == UpdateSlip.ALIASED_ROWS
        ? moves.sharedRow[action]
        : replay.table()[state * replay.width() + action];
  }

  /**
   * Tells whether a time limit may have cut the episode just where the next one begins. SARSA's
   * next action is then not the next line's. All such cuts must come after the same number of
   * steps.
   */
  private boolean isCutUnseen(TraceLine line) {
    if (!mayBeCutUnseen(line)) {
      return false;
    }
    findAheads(line, slip, true);
    if (!reproduces(line, false)) {
      return false;
    }
    limit = MoveLog.gcd(MoveLog.gcd(limit, moves.limit), moves.steps);
    if (limit >= MoveLog.SHORTEST_LIMIT) {
      excused = excused == null && !moves.atLimit() ? step(line, schedule.alpha()) : excused;
      return true;
    }
    if (isSound() && excused != null) {
      blame(mismatch(excused));
    }
    return false;
  }

  private boolean mayBeCutUnseen(TraceLine line) {
    return (method == TraceMethod.SARSA || slip == UpdateSlip.SARSA_TARGET)
        && !moves.terminated
        && !moves.truncated
        && (moves.atLimit() || moves.isStart(line.moves()[0].next()));
  }

  /** Notes the line if this rule's slip has changed its number. */
  private void compareWithRight(TraceLine line) {
    double old = replay.table()[replay.entry(line.moves()[0])];
    double alpha = slip == UpdateSlip.OTHER_ALPHA ? line.stated().alpha() : schedule.alpha();
    findAheads(line, UpdateSlip.NONE, moves.atLimit());
    for (int i = 0; i < choices; i++) {
      double towards = line.moves()[0].reward() + replay.model().gamma() * aheads[i] - old;
      double size = size(line, old, aheads[i]);
      if (agree(line.entry(), old + alpha * towards, size)
          || (slip != UpdateSlip.OTHER_ALPHA
              && schedule.isNear(line.entry() - old, towards, precision.allowance(size)))) {
        return;
      }
    }
    blame(mismatch(step(line, alpha)));
  }

  /** Tells whether a line's α is nearer to the one before a drop than to the one after it. */
  private boolean comesBackTo(TdUpdate drop, TraceLine line) {
    TdUpdate now = step(line, 0);
    double alpha = (line.entry() - now.old()) / (target(now) - now.old());
    return Math.abs(alpha - drop.alpha()) < Math.abs(alpha - schedule.highest());
  }

  private TdUpdate step(TraceLine line, double alpha) {
    findAheads(line, UpdateSlip.NONE, false);
    LoggedMove move = line.moves()[0];
    return new TdUpdate(
        line,
        replay.table()[replay.entry(move)],
        aheads[0],
        alpha,
        moves.terminated ? ENDED : moves.nextAction);
  }

  private double target(TdUpdate step) {
    return step.line().moves()[0].reward() + replay.model().gamma() * step.ahead();
  }

  private Mismatch mismatch(TdUpdate step) {
    LoggedMove move = step.line().moves()[0];
    double expected = step.old() + step.alpha() * (target(step) - step.old());
    String sum =
        String.format(
            "%s + %s×(%s + %s×%s − %s) = %s",
            shown(step.old()),
            shown(step.alpha()),
            shown(move.reward()),
            shown(replay.model().gamma()),
            operand(step.ahead()),
            operand(step.old()),
            shown(expected));
    return new Mismatch(
        step.line().number(),
        move.state(),
        replay.actionValues() ? move.action() : -1,
        replay.label(replay.entry(move)),
        step.line().entry(),
        expected,
        () -> List.of(source(step), "old + α×(r + γ×next − old) = " + sum));
  }

  private String source(TdUpdate step) {
    int next = step.line().moves()[0].next();
    if (step.nextAction() == ENDED) {
      return "next = 0, because the episode has ended";
    }
    String state = replay.numbering().stateName(next);
    String what =
        switch (method) {
          case Q_LEARNING -> "max Q(" + state + ", ·)";
          case EXPECTED_SARSA -> "the ε-greedy mean of Q(" + state + ", ·)";
          case SARSA -> replay.label(next * replay.width() + Math.max(0, step.nextAction()));
          default -> replay.label(next);
        };
    return "next = " + what + " = " + shown(step.ahead());
  }

  @Override
  public String manner() {
    return schedule.description() + (Double.isNaN(epsilon) ? "" : ", ε " + Numbers.brief(epsilon));
  }

  @Override
  public String slipDescription() {
    return slip == UpdateSlip.OTHER_ALPHA
        ? "the step size is " + Numbers.brief(schedule.alpha())
        : super.slipDescription();
  }

  @Override
  public boolean isLoose() {
    return schedule.falls() || slip == UpdateSlip.OTHER_NEXT_ACTION;
  }
}
