package gridsweep.solver.exact.iteration;

import gridsweep.solver.Model;
import gridsweep.solver.exact.linear.SparseElimination;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The method {@code auto}. A model that never ends and mixes quickly gets {@link SpanIteration}.
 * Any other gets {@link OrderedGaussSeidel}. If that is slow, it takes turns with {@link
 * ExactPolicyIteration}. The budget doubles with each turn, so the run costs a small multiple of
 * what the better of the two needs.
 */
public final class AutoMethod implements IterativeMethod {
  public static final String ELIMINATION = "elimination";
  public static final String HIGH_PRECISION = "wide-elimination";
  private static final String SPAN = "span-iteration";
  private static final String GAUSS_SEIDEL = "wavefront";

  /** The names under which auto reports its values. */
  public static final Set<String> NAMES = Set.of(ELIMINATION, HIGH_PRECISION, SPAN, GAUSS_SEIDEL);

  /** Up to this many outcomes, a model is solved at once by any method. */
  public static final int TINY = 1_000;

  private static final long FIRST_SWEEPS = 400;
  private static final long POLISHING_SWEEPS = 20;
  private static final long MOST_SWEEPS = 200_000;
  private static final long MOST_BACKUPS = 100_000_000;
  private static final long OPERATIONS_PER_BACKUP = 2;

  private final Model model;
  private final WorkMeter meter;
  private @Nullable SpanIteration span;
  private @Nullable OrderedGaussSeidel gaussSeidel;
  private long budget;
  private boolean eliminated;

  public AutoMethod(Model model, WorkMeter meter) {
    this.model = model;
    this.meter = meter;
    budget = FIRST_SWEEPS * Math.max(1, model.nonTerminalStates());
    if (model.totalOutcomes() > TINY && SpanIteration.suits(model)) {
      span = new SpanIteration(model, meter);
    }
  }

  /**
   * Solves to a relative residual: no backup changes a value by more than this share of it.
   *
   * @param stiff whether sweeps alone are known to be too slow
   */
  public static double[] relative(
      Model model, double[] start, double share, boolean stiff, WorkMeter meter) {
    AutoMethod method = new AutoMethod(model, meter);
    method.span = null;
    method.gaussSeidel().measureRelatively();
    method.gaussSeidel().load(start);
    if (stiff) {
      method.gaussSeidel().run(share, method.budget);
      method.eliminate(ExactPolicyIteration.budget(model));
    }
    StopReason status = StopReason.PAUSED;
    while (status == StopReason.PAUSED && !method.eliminated) {
      status = method.advance(share);
    }
    return method.values();
  }

  @Override
  public StopReason advance(double target) {
    if (span != null && span.advance(target)) {
      return StopReason.SETTLED;
    }
    OrderedGaussSeidel sweeps = gaussSeidel();
    if (span != null) {
      sweeps.load(span.values());
      span = null;
    }
    if (sweeps.run(target, budget)) {
      return StopReason.SETTLED;
    }
    eliminate(Math.max(budget * OPERATIONS_PER_BACKUP, 1 << 20));
    if (!eliminated && AndersonAcceleration.suits(model)) {
      AndersonAcceleration.apply(sweeps);
    }
    budget *= 2;
    return budget > Math.max(MOST_BACKUPS, MOST_SWEEPS * model.nonTerminalStates())
        ? StopReason.GAVE_UP
        : StopReason.PAUSED;
  }

  /** Goes straight to exact policy iteration, from the greedy policy of some values. */
  public void eliminateFrom(double[] values) {
    gaussSeidel().load(values);
    eliminate(Long.MAX_VALUE);
  }

  /** Gives exact policy iteration a turn of so many operations. */
  public void eliminate(long operations) {
    if (!eliminated && SparseElimination.fits(model)) {
      span = null;
      eliminated = ExactPolicyIteration.improve(model, gaussSeidel(), operations, meter);
      // All that is left for the sweeps is to smooth the last digits.
      budget = eliminated ? POLISHING_SWEEPS * model.nonTerminalStates() : budget;
    }
  }

  @Override
  public double[] values() {
    return span != null ? span.values() : gaussSeidel().values();
  }

  @Override
  public Optional<Residual> residual(int terms) {
    return span == null ? Optional.empty() : Optional.of(span.residual(terms));
  }

  @Override
  public long sweeps() {
    return meter.sweeps();
  }

  @Override
  public String name() {
    return span != null ? SPAN : eliminated ? ELIMINATION : GAUSS_SEIDEL;
  }

  private OrderedGaussSeidel gaussSeidel() {
    if (gaussSeidel == null) {
      gaussSeidel = new OrderedGaussSeidel(model, meter);
    }
    return gaussSeidel;
  }
}
