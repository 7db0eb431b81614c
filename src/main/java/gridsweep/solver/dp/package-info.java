/**
 * Dynamic programming.
 *
 * <p>The textbook's algorithms go one backup at a time, and each has a file of its own: {@link
 * PolicyEvaluation}, {@link ValueIteration}, {@link PolicyIteration}, {@link
 * ModifiedPolicyIteration}, {@link QIteration}, {@link RealTimeDp} and {@link FittedIteration}.
 * {@link Stepper} and {@link Sweeper} do their stepping and counting.
 *
 * <p>{@link DynamicProgramming} takes {@link Options} and returns a {@link Solution} with a proved
 * error bound. It calls a second, faster solver, which is internal. {@link Prospects} and {@link
 * PolicyChanges} answer further questions by solving models.
 */
@NullMarked
package gridsweep.solver.dp;

import org.jspecify.annotations.NullMarked;
