/**
 * The exact solver: fast, and with a proved error bound. The library does not export it, and
 * docs/internals.md explains it.
 *
 * <p>{@link ExactSolver} takes a {@link Problem} through four steps.
 *
 * <ol>
 *   <li>At γ = 1, {@link EndComponentReduction} removes the loops that give the Bellman equation
 *       many solutions.
 *   <li>A method from the package {@code iteration} proposes values.
 *   <li>The package {@code proof} bounds their error, and has the method go on until the bound is
 *       small enough.
 *   <li>{@link FlatRefinement} finds further digits where the best action depends on them.
 * </ol>
 */
@NullMarked
package gridsweep.solver.exact;

import org.jspecify.annotations.NullMarked;
