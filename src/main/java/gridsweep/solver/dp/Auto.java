package gridsweep.solver.dp;

import gridsweep.solver.Model;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The fastest way. A model that never ends and mixes quickly gets {@link SpanIteration}. Any other
 * gets a {@link Wavefront}, and if that is slow it takes turns with {@link ExactPolicyIteration},
 * on budgets that double, so the run costs a small multiple of the better one.
 */
final class Auto implements Approximator {
  static final String ELIMINATION = "elimination";

  /** Up to this many outcomes, the choice of method makes no difference. */
  static final int SMALL = 1_000;

  private static final long FIRST_SWEEPS = 400;
  private static final long POLISHING_SWEEPS = 20;
  private static final long MOST_SWEEPS = 200_000;
  private static final long MOST_BACKUPS = 100_000_000;
  private static final long OPERATIONS_PER_BACKUP = 2;

  private final Model model;
  private final Effort effort;
  private @Nullable SpanIteration span;
  private @Nullable Wavefront wavefront;
  private long budget;
  private boolean eliminated;

  Auto(Model model, Effort effort) {
    this.model = model;
    this.effort = effort;
    budget = FIRST_SWEEPS * Math.max(1, model.nonTerminalStates());
    if (model.totalOutcomes() > SMALL && SpanIteration.suits(model)) {
      span = new SpanIteration(model, effort);
    }
  }

  /**
   * Returns values that no backup changes by more than a share of themselves, however small.
   *
   * @param stiff whether to begin with elimination
   */
  static double[] relative(
      Model model, double[] start, double share, boolean stiff, Effort effort) {
    Auto method = new Auto(model, effort);
    method.span = null;
    method.wavefront().measureRelatively();
    method.wavefront().load(start);
    if (stiff) {
      method.wavefront().run(share, method.budget);
      method.eliminate(Bracket.budget(model));
    }
    Stage stage = Stage.PAUSED;
    while (stage == Stage.PAUSED && !method.eliminated) {
      stage = method.advance(share);
    }
    return method.values();
  }

  @Override
  public Stage advance(double target) {
    if (span != null && span.advance(target)) {
      return Stage.SETTLED;
    }
    Wavefront sweeps = wavefront();
    if (span != null) {
      sweeps.load(span.values());
      span = null;
    }
    if (sweeps.run(target, budget)) {
      return Stage.SETTLED;
    }
    eliminate(Math.max(budget * OPERATIONS_PER_BACKUP, 1 << 20));
    if (!eliminated && Extrapolation.suits(model)) {
      Extrapolation.hasten(sweeps);
    }
    budget *= 2;
    return budget > Math.max(MOST_BACKUPS, MOST_SWEEPS * model.nonTerminalStates())
        ? Stage.GAVE_UP
        : Stage.PAUSED;
  }

  /** Goes straight to exact policy iteration, from the greedy policy of some values. */
  void eliminateFrom(double[] values) {
    wavefront().load(values);
    eliminate(Long.MAX_VALUE);
  }

  /** Gives exact policy iteration a turn of so many operations. */
  void eliminate(long operations) {
    if (!eliminated && Elimination.fits(model)) {
      span = null;
      eliminated = ExactPolicyIteration.improve(model, wavefront(), operations, effort);
      // All that is left for the sweeps is to smooth the last digits.
      budget = eliminated ? POLISHING_SWEEPS * model.nonTerminalStates() : budget;
    }
  }

  @Override
  public double[] values() {
    return span != null ? span.values() : wavefront().values();
  }

  @Override
  public Optional<Residual> residual(int terms) {
    return span == null ? Optional.empty() : Optional.of(span.residual(terms));
  }

  @Override
  public String name() {
    return span != null ? "span-iteration" : eliminated ? ELIMINATION : "wavefront";
  }

  private Wavefront wavefront() {
    if (wavefront == null) {
      wavefront = new Wavefront(model, effort);
    }
    return wavefront;
  }
}
