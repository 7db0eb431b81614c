/**
 * Dynamic programming: the textbook's sweeps, and solvers that prove their answers.
 *
 * <p>{@link DynamicProgramming} takes {@link Options} and returns a {@link Solution}. A {@link
 * Stepper} goes one backup at a time: a {@link Sweeper} with a {@link Plan}, {@link QIteration},
 * {@link RealTimeDp} or {@link FittedIteration}. {@link Prospects} and {@link PolicyChanges} answer
 * further questions by solving models.
 *
 * <p>The other classes are internal. In the order in which a solve meets them:
 *
 * <dl>
 *   <dt>Driving
 *   <dd>{@code Driver} takes a {@code Problem} to a solution, with {@code Choices} for its actions
 *       and {@code Notes} and {@code FaintValues} for its notes. {@code FixedSweeps} and {@code
 *       RealTimeDriver} do so for a number of sweeps and for a part of the states. {@code Effort}
 *       counts the work.
 *   <dt>Reducing, at γ = 1
 *   <dd>{@code Reduction} uses {@code EndlessReward}, {@code ActionGraph}, {@code Components},
 *       {@code Rewards} and {@code Submodel}.
 *   <dt>Proposing values
 *   <dd>{@code Convergence} advances an {@code Approximator}: a {@code Textbook} method or {@code
 *       Auto}. Auto chooses among {@code Wavefront} ({@code Pessimism}, {@code Ranking}, {@code
 *       Stencils}, {@code Extrapolation}), {@code SpanIteration} (dense or sparse {@code Rows}) and
 *       {@code ExactPolicyIteration} ({@code Elimination}).
 *   <dt>Proving them
 *   <dd>{@code Prover} makes a {@code Certificate} from a {@code Residual} or from each {@code
 *       Advantage}. Where that fails come {@code Bracket} ({@code Plateaus}), {@code Remainder} and
 *       {@code WideIteration} ({@code WideSystem}).
 *   <dt>Stepping
 *   <dd>{@code SweepSchedule} ({@code StateQueue}, {@code Predecessors}) orders a sweep, {@code
 *       Phases} turns policy iteration, {@code Settling} watches the changes, and {@code
 *       LeastSquares} fits {@link Features}.
 * </dl>
 */
@NullMarked
package gridsweep.solver.dp;

import org.jspecify.annotations.NullMarked;
