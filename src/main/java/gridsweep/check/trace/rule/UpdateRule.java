package gridsweep.check.trace.rule;

import gridsweep.check.trace.read.Precision;
import gridsweep.check.trace.read.Replay;
import gridsweep.check.trace.read.TraceLine;
import gridsweep.command.Numbers;
import gridsweep.solver.ActionValues;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One guess at the rule that wrote a trace, with how well it has fitted so far. */
public abstract class UpdateRule {
  final Replay replay;
  final Precision precision;
  final TraceMethod method;
  final UpdateSlip slip;
  final double gamma;

  private long misses;
  private @Nullable Mismatch firstWrong;

  /** What a rule is made of. */
  record Parts(
      Replay replay, Precision precision, TraceMethod method, UpdateSlip slip, double gamma) {}

  UpdateRule(Parts parts) {
    replay = parts.replay();
    precision = parts.precision();
    method = parts.method();
    slip = parts.slip();
    gamma = parts.gamma();
  }

  /** Recomputes a line from the learner's table before it, and counts a miss if it differs. */
  public abstract void test(TraceLine line);

  /** Says how the method is run, such as "in place" or "α 0.1"; or "". */
  public abstract String manner();

  /** Tells whether the rule leaves so much free that fitting it is weak evidence. */
  public boolean isLoose() {
    return false;
  }

  /** Tells whether this rule's slip, which has fitted every line, accounts for a wrong one. */
  public boolean explains(Mismatch wrong) {
    return firstWrong != null && firstWrong.line() == wrong.line();
  }

  /** Returns the policy that sweeps evaluate, or null if they seek the best. */
  public @Nullable ActionValues evaluated() {
    return null;
  }

  /** Returns how many entries of the first wrong line are wrong. */
  public int wrongEntries() {
    return 1;
  }

  public final TraceMethod method() {
    return method;
  }

  public final UpdateSlip slip() {
    return slip;
  }

  public String slipDescription() {
    return slip == UpdateSlip.OTHER_GAMMA
        ? "the discount is "
            + Numbers.exact(gamma)
            + ", not "
            + Numbers.exact(replay.model().gamma())
        : slip.description();
  }

  /** Returns the number of lines that this rule does not reproduce. */
  public final long misses() {
    return misses;
  }

  /** Returns the first line that is wrong, if this rule, without its slip, is what was meant. */
  public final @Nullable Mismatch firstWrong() {
    return firstWrong;
  }

  final boolean isSound() {
    return slip == UpdateSlip.NONE;
  }

  final void miss() {
    misses++;
  }

  final void miss(Supplier<Mismatch> mismatch) {
    miss();
    if (isSound() && firstWrong == null) {
      firstWrong = mismatch.get();
    }
  }

  /** Notes a line that is wrong, unless an earlier one is known. */
  final void blame(@Nullable Mismatch mismatch) {
    if (mismatch != null && (firstWrong == null || mismatch.line() < firstWrong.line())) {
      firstWrong = mismatch;
    }
  }

  /** Tells whether two results agree, when they were worked out from numbers of this size. */
  final boolean agree(double given, double expected, double size) {
    return (Double.isFinite(given) && Double.isFinite(expected))
        ? Math.abs(given - expected) <= precision.allowance(Math.max(size, Math.abs(expected)))
        : Double.isFinite(given) == Double.isFinite(expected);
  }
}
